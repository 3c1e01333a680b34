#include "replay/state_bytes.hpp"

#include <cstring>

namespace nightjar::replay {
namespace {

/// Goes field by field, because the padding between fields is noise that would not compress.
template <class Type>
void append_bytes(const Type& value, std::vector<std::byte>& bytes) {
    if constexpr (HasFields<Type>) {
        for_each_field<Type>([&](const auto& field) { append_bytes(value.*field.member, bytes); });
    } else if constexpr (std::is_trivially_copyable_v<Type>) {
        bytes.resize(bytes.size() + sizeof(Type));
        std::memcpy(&bytes[bytes.size() - sizeof(Type)], &value, sizeof(Type));
    } else {
        append_bytes(count_of(value), bytes);
        for (const auto& item : value) {
            append_bytes(item, bytes);
        }
    }
}

/// Reads a value from the front of `bytes`, and moves past it.
template <class Type>
void take_bytes(Type& value, std::span<const std::byte>& bytes) {
    if constexpr (HasFields<Type>) {
        for_each_field<Type>([&](const auto& field) { take_bytes(value.*field.member, bytes); });
    } else if constexpr (std::is_trivially_copyable_v<Type>) {
        std::memcpy(&value, bytes.data(), sizeof(Type));
        bytes = bytes.subspan(sizeof(Type));
    } else {
        int count = 0;
        take_bytes(count, bytes);
        value.resize(count);
        for (auto& item : value) {
            take_bytes(item, bytes);
        }
    }
}

}  // namespace

std::vector<std::byte> bytes_of_state(const sim::State& state) {
    std::vector<std::byte> bytes;
    append_bytes(state, bytes);
    return bytes;
}

sim::State state_of_bytes(std::span<const std::byte> bytes) {
    sim::State state;
    take_bytes(state, bytes);
    return state;
}

}  // namespace nightjar::replay

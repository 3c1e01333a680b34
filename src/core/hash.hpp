#pragma once

#include <bit>
#include <cstdint>
#include <ranges>

#include "core/fields.hpp"

namespace nightjar {

/// Hashes values field by field. Raw bytes would include padding, which differs between copies.
class Hasher {
public:
    template <class Type>
    void add(const Type& value) {
        if constexpr (HasFields<Type>) {
            for_each_field<Type>([&](const auto& field) { add(value.*field.member); });
        } else if constexpr (std::ranges::range<Type>) {
            add(value.size());
            for (const auto& item : value) {
                add(item);
            }
        } else if constexpr (std::is_same_v<Type, float>) {
            add(std::bit_cast<std::uint32_t>(value));
        } else {
            static_assert(std::is_integral_v<Type> || std::is_enum_v<Type>);
            hash_ = Random{hash_ ^ static_cast<std::uint64_t>(value)}.next();
        }
    }

    [[nodiscard]] std::uint64_t hash() const { return hash_; }

private:
    std::uint64_t hash_ = 0;
};

template <class Type>
std::uint64_t hash_of(const Type& value) {
    Hasher hasher;
    hasher.add(value);
    return hasher.hash();
}

}  // namespace nightjar

#pragma once

// Writes any struct that has `fields_of` as JSON, and reads it back bit for bit.

#include <array>
#include <cstdint>
#include <limits>
#include <ranges>
#include <string>

#include "core/fields.hpp"
#include "json/value.hpp"

namespace nightjar::formats {

/// The shortest number that reads back exactly. Infinity and NaN, which JSON lacks, go as bits.
void write_float(std::string& text, float number);
float read_float(json::Value value, float fallback);

/// Hexadecimal digits in quotes. A JSON number is read as a double, which holds only 53 bits.
void write_bits(std::string& text, std::uint64_t bits);
std::uint64_t read_bits(json::Value value, std::uint64_t fallback);

template <class Type>
void write_exactly(std::string& text, const Type& source);

/// Whatever the text leaves out keeps its value, so a later version may add fields.
template <class Type>
void read_exactly(json::Value value, Type& target);

namespace detail {

template <class Type>
void write_struct(std::string& text, const Type& source) {
    text += '{';
    for_each_field<Type>([&](const auto& field) {
        text += text.back() == '{' ? "\"" : ",\"";
        text += field.name;
        text += "\":";
        write_exactly(text, source.*field.member);
    });
    text += '}';
}

template <class Type>
void read_struct(json::Value value, Type& target) {
    json::Words keys;
    for_each_field<Type>([&](const auto& field) { keys.push_back(field.name); });
    const json::Object object = value.object(keys);
    for_each_field<Type>(
        [&](const auto& field) { read_exactly(object[field.name], target.*field.member); });
}

template <class List>
void write_list(std::string& text, const List& source) {
    text += '[';
    for (const auto& item : source) {
        text += text.back() == '[' ? "" : ",";
        write_exactly(text, item);
    }
    text += ']';
}

template <class List>
void read_list(json::Value value, List& target) {
    const std::vector<json::Value> items = value.items();
    if constexpr (requires { target.resize(0); }) {
        target.clear();
        target.resize(items.size());
    } else if (items.size() > target.size()) {
        value.error("this list is too long");
        return;
    }
    for (std::size_t index = 0; index < items.size(); ++index) {
        // Reading into a copy also suits `std::vector<bool>`, whose items have no address.
        typename List::value_type item = target[index];
        read_exactly(items[index], item);
        target[index] = std::move(item);
    }
}

}  // namespace detail

template <class Type>
void write_exactly(std::string& text, const Type& source) {
    if constexpr (std::is_same_v<Type, Vec2>) {
        detail::write_list(text, std::array{source.x, source.y});
    } else if constexpr (HasFields<Type>) {
        detail::write_struct(text, source);
    } else if constexpr (std::ranges::range<Type>) {
        detail::write_list(text, source);
    } else if constexpr (std::is_same_v<Type, float>) {
        write_float(text, source);
    } else if constexpr (std::is_same_v<Type, bool>) {
        text += source ? "true" : "false";
    } else if constexpr (std::is_enum_v<Type>) {
        write_exactly(text, static_cast<std::underlying_type_t<Type>>(source));
    } else if constexpr (sizeof(Type) == sizeof(std::uint64_t)) {
        static_assert(std::is_integral_v<Type>);
        write_bits(text, static_cast<std::uint64_t>(source));
    } else {
        text += std::to_string(source);
    }
}

template <class Type>
void read_exactly(json::Value value, Type& target) {
    if (!value) {
        return;
    }
    if constexpr (std::is_same_v<Type, Vec2>) {
        const std::vector<json::Value> parts = value.tuple(2, "[x, y]");
        read_exactly(parts[0], target.x);
        read_exactly(parts[1], target.y);
    } else if constexpr (HasFields<Type>) {
        detail::read_struct(value, target);
    } else if constexpr (std::ranges::range<Type>) {
        detail::read_list(value, target);
    } else if constexpr (std::is_same_v<Type, float>) {
        target = read_float(value, target);
    } else if constexpr (std::is_same_v<Type, bool>) {
        target = value.flag(target);
    } else if constexpr (std::is_enum_v<Type>) {
        auto number = static_cast<std::underlying_type_t<Type>>(target);
        read_exactly(value, number);
        target = static_cast<Type>(number);
    } else if constexpr (sizeof(Type) == sizeof(std::uint64_t)) {
        target = static_cast<Type>(read_bits(value, static_cast<std::uint64_t>(target)));
    } else {
        const json::Range range{std::numeric_limits<Type>::min(), std::numeric_limits<Type>::max()};
        target = static_cast<Type>(value.whole(range, target));
    }
}

}  // namespace nightjar::formats

#pragma once

// The bounds that every number, point and enum in a `State` keeps to, whatever its level.

#include <cmath>
#include <optional>
#include <ranges>
#include <string>

#include "core/enum.hpp"
#include "sim/state.hpp"

namespace nightjar {

/// Half a year of ticks, and far enough from the end of `int` that sums cannot overflow.
constexpr int largest_number = 1'000'000'000;
/// In metres, or metres a second. The stats allow no bullet to go further or faster.
constexpr float largest_coordinate = 20'000;

/// NaN fails every comparison, and so is never in bounds.
template <class Type>
bool is_in_bounds(Type value, float furthest) {
    if constexpr (std::is_same_v<Type, Vec2>) {
        return std::abs(value.x) <= furthest && std::abs(value.y) <= furthest;
    } else if constexpr (std::is_enum_v<Type>) {
        return static_cast<int>(value) >= 0 && static_cast<int>(value) < enum_count<Type>;
    } else if constexpr (std::is_signed_v<Type>) {
        return std::abs(static_cast<double>(value)) <= largest_number;
    } else {
        return true;
    }
}

/// The path from here to the first value that is out of bounds, such as `/enemies/2/at`.
template <class Type>
std::optional<std::string> find_out_of_bounds(const Type& value,
                                              float furthest = largest_coordinate) {
    std::optional<std::string> path;
    if constexpr (std::is_same_v<Type, Bird>) {
        // Nothing stops a bird from flying far from the map, and no harm comes of it.
        furthest = largest_number;
    }
    if constexpr (HasFields<Type> && !std::is_same_v<Type, Vec2>) {
        for_each_field<Type>([&](const auto& field) {
            if (const auto rest = find_out_of_bounds(value.*field.member, furthest);
                rest && !path) {
                path = '/' + std::string(field.name) + *rest;
            }
        });
    } else if constexpr (std::ranges::range<Type>) {
        for (int index = 0; index < count_of(value) && !path; ++index) {
            if (const auto rest = find_out_of_bounds(value[index], furthest)) {
                path = '/' + std::to_string(index) + *rest;
            }
        }
    } else if (!is_in_bounds(value, furthest)) {
        path.emplace();
    }
    return path;
}

}  // namespace nightjar

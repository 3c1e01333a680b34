#include "formats/saves/state_check.hpp"

#include <cmath>
#include <optional>

#include "core/enum.hpp"
#include "sim/invariants.hpp"

namespace nightjar::formats {
namespace {

/// NaN fails every comparison, and so is never in bounds.
template <class Type>
bool is_in_bounds(Type value, float furthest) {
    if constexpr (std::is_same_v<Type, Vec2>) {
        return std::abs(value.x) <= furthest && std::abs(value.y) <= furthest;
    } else if constexpr (std::is_enum_v<Type>) {
        return static_cast<int>(value) >= 0 && static_cast<int>(value) < enum_count<Type>;
    } else if constexpr (std::is_signed_v<Type>) {
        return std::abs(static_cast<double>(value)) <= sim::largest_number;
    } else {
        return true;
    }
}

/// The path from here to the first value that is out of bounds, such as `/enemies/2/at`.
template <class Type>
std::optional<std::string> find_out_of_bounds(const Type& value,
                                              float furthest = sim::largest_coordinate) {
    std::optional<std::string> path;
    if constexpr (std::is_same_v<Type, flock::Bird>) {
        // Nothing stops a bird from flying far from the map, and no harm comes of it.
        furthest = sim::largest_number;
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

}  // namespace

std::string find_unsafe_value(const level::Level& level, const sim::State& state) {
    const std::optional<std::string> out_of_bounds = find_out_of_bounds(state);
    const std::string path = out_of_bounds
                                 ? *out_of_bounds
                                 : find_broken_invariant(level, state, sim::Completeness::whole);
    return path.empty() ? "" : "/state" + path;
}

}  // namespace nightjar::formats

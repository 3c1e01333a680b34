// Walls that are not what their author thinks.

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"

namespace nightjar {
namespace {

/// The type that a player takes a style for, where there is no doubt.
std::optional<WallType> apparent_type(WallStyle style) {
    if (style == WallStyle::wire || style == WallStyle::rails) {
        return WallType::fence;
    }
    if (style == WallStyle::sea) {
        return WallType::deep_water;
    }
    return style == WallStyle::sandbags ? std::optional(WallType::low) : std::nullopt;
}

}  // namespace

void lint_walls(Value root, const Mission& mission) {
    const Terrain& terrain = mission.level.terrain;
    const std::vector<Value> items = items_under(root, "walls");
    for (int index = 0; index < count_of(items); ++index) {
        const Wall& wall = terrain.walls[index];
        if (!overlap(wall.shape.bounds, terrain.bounds())) {
            items[index].warn("this wall is wholly outside the map; move it, or remove it");
        }
        if (const auto apparent = apparent_type(wall.style);
            apparent && !items[index].peek("type")) {
            items[index].peek("style").warn(fmt::format(
                R"(a style changes only the look, so this is a full wall; add "type": "{}")",
                wall_type_names[static_cast<int>(*apparent)]));
        }
    }
}

}  // namespace nightjar

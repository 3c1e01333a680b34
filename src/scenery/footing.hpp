#pragma once

// Which floors the walls and roofs stand on.

#include <vector>

#include "level/terrain.hpp"
#include "scenery/painter.hpp"

namespace nightjar::scenery {

/// The height of a storey in metres, which sets the length of its shadow.
constexpr float storey_height = 3;

constexpr float height_of_storeys(int storeys) {
    return storey_height * static_cast<float>(storeys);
}

/// How many metres further south or east a shadow reaches for some more storeys of height.
constexpr float reach_of_storeys(int storeys) {
    return std::max(moon_shadow.x, moon_shadow.y) * height_of_storeys(storeys);
}

/// The parts of a shape that stand on platforms.
struct Footing {
    /// What stands at storey 1 or higher, then what stands at storey 2. No entry is empty.
    std::vector<std::vector<Polygon>> raised;

    bool operator==(const Footing&) const = default;

    /// The highest floor under the shape.
    [[nodiscard]] int storey() const { return count_of(raised); }

    /// What stands at `lowest` or higher, which must be at most `storey()`.
    [[nodiscard]] const std::vector<Polygon>& part_of(const level::Shape& shape, int lowest) const {
        return lowest == 0 ? shape.outlines : raised[lowest - 1];
    }
};

struct PlacedWall : level::Wall {
    Footing footing;
    /// Whether most of the wall is under a roof, and so out of the snow.
    bool is_indoors = false;

    [[nodiscard]] float extra_reach() const {
        return reach_of_storeys(footing.storey() + storeys - 1);
    }
};

struct PlacedRoof : level::Roof {
    Footing footing;

    [[nodiscard]] float extra_reach() const { return reach_of_storeys(footing.storey()); }
};

}  // namespace nightjar::scenery

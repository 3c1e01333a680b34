#pragma once

#include <array>
#include <vector>

#include "core/region.hpp"
#include "level/terrain.hpp"

namespace nightjar::level {

/// The width of a flight of stairs in metres.
constexpr float stairs_width = 1.4F;

/// Platforms that touch, merged at one storey. A higher platform is part of the blocks below it.
struct Block {
    int storey = 1;
    std::vector<Polygon> outlines;
    Rect bounds;
    Region top;
};

/// Which floor is at each point of the map: the ground, or the top of the highest platform there.
class Floors {
public:
    explicit Floors(const Terrain& terrain);

    [[nodiscard]] bool is_flat() const { return blocks_.empty(); }

    /// From the lowest to the highest.
    [[nodiscard]] const std::vector<Block>& blocks() const { return blocks_; }

    /// The index of the highest block at a point, or `none` on the ground.
    [[nodiscard]] int block_at(Vec2 point) const;
    [[nodiscard]] int storey_at(Vec2 point) const;

    /// Where the floor is at this storey or a higher one, near an area. Nothing for the ground.
    [[nodiscard]] std::vector<Polygon> raised(int storey, Rect area) const;

    /// The part of some outlines that stands at this storey or a higher one. What only just laps
    /// over a platform's edge does not stand on it.
    [[nodiscard]] std::vector<Polygon> part_raised(std::span<const Polygon> outlines,
                                                   int storey) const;

    /// Whether a link's ends are on different floors, or a window's on one. A drop must go down.
    [[nodiscard]] bool is_usable(const Link& link) const;

    /// The link with its ends swapped if need be, so that it leads up.
    [[nodiscard]] Link upwards(Link link) const;

    /// Where a usable link meets the edge of its upper floor.
    [[nodiscard]] Vec2 edge_on(const Link& link) const;

private:
    std::vector<Block> blocks_;
    GridIndex index_;
};

}  // namespace nightjar::level

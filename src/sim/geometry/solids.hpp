#pragma once

#include <map>

#include "level/floors.hpp"
#include "level/level.hpp"
#include "sim/geometry/layer.hpp"
#include "sim/objects.hpp"

namespace nightjar::sim {

/// The radius of the hole that cutters make in a fence, in metres.
constexpr float cut_radius = 0.8F;

/// The holes in fences, as shapes.
std::vector<level::Shape> gaps_of(const RemovedObstacles& removed_obstacles);

/// The outlines of the deep water that no platform stands in, merged.
std::vector<Polygon> deep_water_of(const level::Terrain& terrain, const level::Floors& floors);

/// The tiles in which a map's geometry is built.
Grid tiles_of(const level::Terrain& terrain);

/// The obstacles that are removed in only one of two sets.
RemovedObstacles difference_of(const RemovedObstacles& first, const RemovedObstacles& second);

/// Everything that can be in the way in one layer, sorted into tiles.
class Solids {
public:
    /// The level and its floors must outlive this object.
    Solids(const level::Level& level, const level::Floors& floors, Layer layer);

    /// The outlines of the space that is left in a tile.
    [[nodiscard]] std::vector<Polygon> space_in(int tile, const RemovedObstacles& removed) const;

    /// The tiles whose space depends on any of these obstacles, in order.
    [[nodiscard]] std::vector<int> tiles_touched_by(const RemovedObstacles& obstacles) const;

private:
    struct Solid {
        level::Shape shape;
        /// The thing or turret that the solid goes with. Nothing for a wall.
        level::Target owner = {};
        bool is_fence = false;
    };

    void add(Solid solid);
    void add_walls();
    void add_things();
    void add_turrets();
    [[nodiscard]] bool includes(level::Target owner) const;
    /// No outlines if the layer leaves it out.
    [[nodiscard]] level::Shape shape_of(const Parked& parked) const;
    [[nodiscard]] bool stops(level::WallType type) const;
    [[nodiscard]] float disc_radius() const;
    [[nodiscard]] std::vector<int> tiles_near(Rect bounds) const;
    [[nodiscard]] std::vector<Polygon> outlines_in(int tile, const RemovedObstacles& removed) const;

    const level::Level& level_;
    const level::Floors& floors_;
    Layer layer_;
    Rect map_;
    Grid tiles_;
    /// How many metres from a solid it can change the space.
    float reach_;
    std::vector<Solid> solids_;
    /// The solids near each tile.
    GridIndex index_;
    std::map<level::Target, Rect> removable_bounds_;
    bool has_fences_ = false;
};

}  // namespace nightjar::sim

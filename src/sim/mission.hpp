#pragma once

#include <list>

#include "sim/geometry/world_geometry.hpp"
#include "sim/movables/movable_setup.hpp"

namespace nightjar::sim {

/// The cache of geometry drops its oldest entries beyond this many bytes.
constexpr std::size_t most_cached_bytes = 16 << 20;

/// A level and the data derived from it. Nothing that a mission returns changes during play, but it
/// keeps a cache, so each thread needs its own, or a twin.
class Mission {
public:
    explicit Mission(level::Level loaded) : Mission(std::move(loaded), nullptr) {}
    /// A mission cannot be copied, because its geometry points at its level.
    Mission(const Mission&) = delete;
    Mission& operator=(const Mission&) = delete;

    /// The same mission, for another thread. The two share the geometry that either builds. Any
    /// thread may call this, and this mission must outlive its twin.
    [[nodiscard]] std::unique_ptr<Mission> twin() const;

    [[nodiscard]] const level::EnemyType& type_of(int enemy) const {
        return level.enemies[enemy].type;
    }
    [[nodiscard]] const level::EnemyStats& stats_of(int enemy) const {
        return type_of(enemy).stats;
    }
    [[nodiscard]] const level::Brain& brain_of(int enemy) const { return level.brain_of(enemy); }

    [[nodiscard]] const level::OperativeStats& operative_stats(int operative) const {
        return level.operatives[operative].type.stats;
    }

    /// An index into `movables`, or `none` for a target that is not a rigid body.
    [[nodiscard]] int movable_of(level::Target target) const {
        if (target.is_thing()) {
            return movable_numbers_[target.index];
        }
        return target.is_enemy() ? movable_numbers_[level.things.size() + target.index] : none;
    }

    [[nodiscard]] bool has_deep_water() const { return deep_water_.has_value(); }
    [[nodiscard]] bool is_deep_water(Vec2 place) const {
        return deep_water_ && deep_water_->contains(place);
    }

    /// The geometry with some obstacles removed. Recent ones are cached, so asking again is quick.
    [[nodiscard]] WorldGeometry geometry(const RemovedObstacles& removed_obstacles) const;

    /// The geometry with each door as it is when the mission starts.
    [[nodiscard]] const WorldGeometry& starting_geometry() const { return starting_geometry_; }

    [[nodiscard]] int storey_at(Vec2 place) const { return builder_->floors.storey_at(place); }
    [[nodiscard]] const level::Floors& floors() const { return builder_->floors; }

    /// The memory that the cache of geometry may be holding.
    [[nodiscard]] std::size_t cached_bytes() const;

    const level::Level level;
    /// Bushes and crops, which hide whoever crawls in them.
    const std::vector<Polygon> thicket_outlines;
    const Region thickets;
    /// The enemies that fly, for the rules that would otherwise sift through all of them.
    const std::vector<int> flyers;
    /// The things that are doors, so that rules need not sift through all things.
    const std::vector<int> doors;
    /// For each enemy, those that it would miss: its partners, its leader and its followers.
    const std::vector<std::vector<int>> comrades;
    /// The age in ticks of the oldest trail that any enemy can follow.
    const int trail_ticks;
    /// Finds the lamps that matter to play by where they shine. By day it holds none.
    const GridIndex lamps;
    const std::vector<MovableSetup> movables;

private:
    /// With a null builder, the mission makes its own.
    Mission(level::Level loaded, std::shared_ptr<GeometryBuilder> builder);

    /// For each thing and then each enemy, its index in `movables`.
    std::vector<int> movable_numbers_;
    std::shared_ptr<GeometryBuilder> builder_;
    std::optional<Region> deep_water_;
    WorldGeometry starting_geometry_;
    /// The cache of geometry, most recently used first.
    mutable std::list<WorldGeometry> geometry_cache_;
};

}  // namespace nightjar::sim

#pragma once

#include <vector>

#include "nav/navmesh.hpp"

namespace nightjar::authoring {

/// Reachability queries on a navmesh's islands, which are its connected components. A path search
/// would be too slow to run for every corner of a large level.
class Islands {
public:
    /// The navmesh must outlive this object.
    explicit Islands(const nav::NavMesh& navmesh);

    /// The island under a point, or `none` where an operative cannot stand.
    [[nodiscard]] int island_at(Vec2 point) const;

    /// The island that someone who starts at this point ends up on, even from inside a wall.
    [[nodiscard]] int island_nearest(Vec2 point) const;

    /// In square metres.
    [[nodiscard]] double area_of(int island) const { return areas_[island]; }

    /// The nearest place in each triangle that is about as close as `reach`, or closer.
    [[nodiscard]] std::vector<nav::IslandPoint> points_near(Vec2 point, float reach) const;

    /// The islands that a line passes over, some of them more than once.
    [[nodiscard]] std::vector<int> islands_along(Segment line) const;

    [[nodiscard]] bool reaches_into(int island, Rect area) const;

private:
    const nav::NavMesh& navmesh_;
    /// By island.
    std::vector<double> areas_;
};

/// Whether two segments cross or touch. Two that lie along one line do not count.
bool segments_meet(Segment first, Segment second);

}  // namespace nightjar::authoring

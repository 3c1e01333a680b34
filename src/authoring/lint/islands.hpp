#pragma once

#include <vector>

#include "nav/navmesh.hpp"

namespace nightjar {

/// The parts of a navmesh that are cut off from each other. It answers "can they get there?"
/// without searching for a path, which is too slow to do for every corner of a large level.
class Islands {
public:
    struct Foothold {
        Vec2 at;
        int island = none;
    };

    /// The navmesh must outlive it.
    Islands(const NavMesh& navmesh, Rect map);

    /// `none` where an operative cannot stand.
    [[nodiscard]] int island_at(Vec2 point) const;

    /// The island that someone who starts at this point ends up on, even from inside a wall.
    [[nodiscard]] int island_nearest(Vec2 point) const;

    /// In square metres.
    [[nodiscard]] double area_of(int island) const { return areas_[island]; }

    /// The nearest place in each triangle that is about as close as `reach`, or closer.
    [[nodiscard]] std::vector<Foothold> footholds_near(Vec2 point, float reach) const;

    /// The islands that a line passes over, some of them more than once.
    [[nodiscard]] std::vector<int> islands_along(Segment line) const;

    [[nodiscard]] bool reaches_into(int island, Rect area) const;

private:
    void flood_from(int seed);

    const NavMesh& navmesh_;
    const Triangles& mesh_;
    GridIndex index_;
    /// For each triangle.
    std::vector<int> islands_;
    std::vector<double> areas_;
};

/// Whether two segments cross or touch. Two that lie along one line do not count.
bool segments_meet(Segment first, Segment second);

}  // namespace nightjar

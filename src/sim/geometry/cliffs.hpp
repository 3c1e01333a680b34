#pragma once

// What the edges of platforms do to movement and sight. None of it changes during play.

#include "level/floors.hpp"

namespace nightjar::sim {

/// Someone standing within this many metres of a platform's edge is seen from below.
constexpr float rim_width = 2;
/// This many metres at the foot of a platform cannot be seen from its top.
constexpr float dead_ground_width = 1.5F;

/// Thin solids along every edge, so that nobody walks off one, and along each side of stairs. With
/// `has_stairs` each flight makes a gap in the edge, and without it the flight is solid.
std::vector<std::vector<Polygon>> edge_barriers(const level::Terrain& terrain,
                                                const level::Floors& floors, bool has_stairs);

/// Regions whose borders stop lines of sight. Only leaving a region stops a line, so a line from
/// the top of a platform passes over that platform's own edge. Each `storey` is at least 1.
class Cliffs {
public:
    Cliffs(const level::Terrain& terrain, const level::Floors& floors);

    /// All but the floors at a storey or higher: a line is stopped where it meets their side.
    [[nodiscard]] const Region& below(int storey) const { return storeys_[storey - 1].below; }
    /// Those floors: a line from below is stopped where it would leave them again.
    [[nodiscard]] const Region& top(int storey) const { return storeys_[storey - 1].top; }
    /// All but the parts of those floors that are further in than the rim.
    [[nodiscard]] const Region& rim(int storey) const { return storeys_[storey - 1].rim; }

    /// A block and the dead ground round it. Whatever is climbed to reach the block is left out.
    [[nodiscard]] const std::vector<Polygon>& dead_ground(int block) const {
        return dead_grounds_[block].outlines;
    }
    [[nodiscard]] bool is_dead_ground(int block, Vec2 place) const {
        return dead_grounds_[block].region.contains(place);
    }

private:
    struct Storey {
        Region below;
        Region top;
        Region rim;
    };

    struct DeadGround {
        std::vector<Polygon> outlines;
        Region region;
    };

    std::vector<Storey> storeys_;
    std::vector<DeadGround> dead_grounds_;
};

}  // namespace nightjar::sim

#pragma once

#include "core/region.hpp"
#include "level/level.hpp"
#include "nav/navmesh.hpp"

namespace nightjar {

/// A level and what is worked out from it once. It does not change during play.
struct Mission {
    explicit Mission(Level loaded);

    [[nodiscard]] const EnemyStats& stats_of(int enemy) const {
        return level.enemies[enemy].type.stats;
    }

    [[nodiscard]] const Brain& brain_of(int enemy) const {
        return level.brains[level.enemies[enemy].type.brain];
    }

    Level level;
    /// Where bullets pass, and sight of someone standing: all but the walls.
    Region open_above;
    /// Where sight of someone crawling passes: all but the walls and low walls.
    Region open_below;
    /// Where bodies move: all but the walls, low walls and fences.
    Region floor;
    /// For operatives. It goes round enemies that cannot move.
    NavMesh navmesh;
};

}  // namespace nightjar

#pragma once

#include <map>
#include <optional>

#include "core/region.hpp"
#include "level/level.hpp"
#include "nav/navmesh.hpp"

namespace nightjar {

/// A level and what is worked out from it once. It does not change during play.
class Mission {
public:
    explicit Mission(Level loaded);

    [[nodiscard]] const EnemyType& type_of(int enemy) const { return level.enemies[enemy].type; }
    [[nodiscard]] const EnemyStats& stats_of(int enemy) const { return type_of(enemy).stats; }
    [[nodiscard]] const Brain& brain_of(int enemy) const {
        return level.brains[type_of(enemy).brain];
    }

    /// A mesh with room for the enemy, which must walk or drive to have one of its own.
    [[nodiscard]] const NavMesh& navmesh_of(int enemy) const;

    Level level;
    /// Where bullets pass, and sight of someone standing: all but the walls.
    Region open_above;
    /// Where sight of someone crawling passes: all but the walls and low walls.
    Region open_below;
    /// Where bodies move: all but the walls, low walls and fences.
    Region floor;
    /// For operatives. It goes round enemies that cannot move.
    NavMesh navmesh;
    /// The same without those enemies, if there are any, for getting through their wrecks.
    std::optional<NavMesh> cleared_navmesh;

private:
    /// By clearance, in steps.
    std::map<int, NavMesh> wider_navmeshes_;
};

}  // namespace nightjar

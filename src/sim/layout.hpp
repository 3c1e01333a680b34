#pragma once

#include <map>
#include <optional>

#include "core/region.hpp"
#include "level/level.hpp"
#include "nav/navmesh.hpp"
#include "sim/objects.hpp"

namespace nightjar {

/// Of the hole that cutters make.
constexpr float cut_radius = 0.8F;

/// Where sight and bodies can pass, for one set of open doors, wrecks and cut fences. Each part is
/// worked out when it is first needed.
class Layout {
public:
    /// The level must outlive it.
    Layout(const Level& level, Clearings clearings);

    [[nodiscard]] const Clearings& clearings() const { return clearings_; }

    /// Where bullets pass, and sight of someone standing: all but the walls.
    [[nodiscard]] const Region& open_above() const { return region(WallType::wall); }
    /// Where sight of someone crawling passes: all but the walls and low walls.
    [[nodiscard]] const Region& open_below() const { return region(WallType::low); }
    /// Where bodies move: all but the walls, low walls, fences and deep water.
    [[nodiscard]] const Region& floor() const { return region(WallType::deep_water); }

    /// For operatives. It goes round enemies that cannot move.
    [[nodiscard]] const NavMesh& navmesh() const { return navmesh(0); }
    /// The same with room for an enemy, which must walk or drive to have one of its own.
    [[nodiscard]] const NavMesh& navmesh_for(const EnemyType& type) const;

private:
    [[nodiscard]] std::vector<Polygon> solids(WallType weakest) const;
    [[nodiscard]] const Region& region(WallType weakest) const;
    [[nodiscard]] const NavMesh& navmesh(int extra_clearance) const;

    const Level& level_;
    Clearings clearings_;
    mutable std::array<std::optional<Region>, wall_type_names.size()> regions_;
    /// By clearance, in steps.
    mutable std::map<int, NavMesh> navmeshes_;
};

/// The holes in fences, as shapes.
std::vector<Shape> gaps_of(const Clearings& clearings);

}  // namespace nightjar

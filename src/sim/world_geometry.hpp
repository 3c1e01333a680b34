#pragma once

#include <map>
#include <memory>
#include <optional>

#include "core/lifetime.hpp"
#include "core/region.hpp"
#include "level/level.hpp"
#include "nav/navmesh.hpp"
#include "sim/objects.hpp"

namespace nightjar::sim {

/// The radius of the hole that cutters make in a fence, in metres.
constexpr float cut_radius = 0.8F;

/// Where sight and bodies can pass, for one set of open doors, wrecks and cut fences. Each region
/// and navmesh is built when first needed. Copies are cheap and share those parts, which last as
/// long as any copy does.
class WorldGeometry {
public:
    /// The level must outlive every copy.
    WorldGeometry(const level::Level& level, RemovedObstacles removed_obstacles);

    [[nodiscard]] const RemovedObstacles& removed_obstacles() const LIFETIME_BOUND {
        return parts_->removed_obstacles;
    }

    /// Where bullets pass, and sight of someone standing: all but the walls.
    [[nodiscard]] const Region& open_above() const LIFETIME_BOUND;
    /// Where sight of someone crawling passes: all but the walls and low walls.
    [[nodiscard]] const Region& open_below() const LIFETIME_BOUND;
    /// Where bodies move: all but the walls, low walls, fences and deep water.
    [[nodiscard]] const Region& floor() const LIFETIME_BOUND;

    /// The operatives' mesh, which also goes round enemies that cannot move.
    [[nodiscard]] const nav::NavMesh& navmesh() const LIFETIME_BOUND { return navmesh(0); }
    /// The navmesh with clearance for an enemy. One that neither walks nor drives gets `navmesh()`.
    [[nodiscard]] const nav::NavMesh& navmesh_for(const level::EnemyType& type) const
        LIFETIME_BOUND;

private:
    using WallFilter = bool (*)(level::WallType);

    struct Parts {
        const level::Level& level;
        RemovedObstacles removed_obstacles;
        std::optional<Region> open_above = {};
        std::optional<Region> open_below = {};
        std::optional<Region> floor = {};
        /// The meshes built so far, keyed by extra clearance in steps of `clearance_step`.
        std::map<int, nav::NavMesh> navmeshes = {};
    };

    [[nodiscard]] std::vector<Polygon> solids(WallFilter blocks) const;
    [[nodiscard]] std::vector<Polygon> space(WallFilter blocks) const;
    [[nodiscard]] const nav::NavMesh& navmesh(int extra_clearance) const;

    std::shared_ptr<Parts> parts_;
};

/// The holes in fences, as shapes.
std::vector<level::Shape> gaps_of(const RemovedObstacles& removed_obstacles);

}  // namespace nightjar::sim

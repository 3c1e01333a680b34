#pragma once

#include "authoring/lint/islands.hpp"
#include "sim/mission.hpp"

namespace nightjar::authoring {

/// Where the squad can go and what it can get at, while one set of doors is open.
class SquadReach {
public:
    /// Every captive who can be reached counts as freed.
    SquadReach(const sim::Mission& mission, const sim::RemovedObstacles& removed_obstacles);

    [[nodiscard]] bool is_free(int operative) const { return is_free_[operative]; }
    [[nodiscard]] bool can_enter(int operative, Rect area) const;
    [[nodiscard]] bool can_touch(const level::ThingSetup& thing) const;

    /// Whether a shot or a blast could get at it. That is always so for an enemy that moves.
    [[nodiscard]] bool can_harm(level::Target target) const;

    /// The switches and generators on a circuit that the squad would need, to change whether it has
    /// power, but cannot get at. Empty if it can change that.
    [[nodiscard]] std::vector<int> sources_out_of_reach(int circuit) const;

private:
    [[nodiscard]] bool is_on(int island) const;
    [[nodiscard]] bool can_untie(const level::OperativeSetup& captive) const;
    [[nodiscard]] bool has_line_of_fire(const level::ThingSetup& target, float range) const;

    const level::Level& level_;
    sim::WorldGeometry geometry_;
    Islands islands_;
    /// For each operative.
    std::vector<std::vector<int>> islands_reached_;
    std::vector<bool> is_free_;
};

/// For each operative, the islands of a navmesh that they can get to, by any links.
std::vector<std::vector<int>> islands_reached(const sim::Mission& mission,
                                              const nav::NavMesh& mesh);

/// Every door open, and all that can be moved, or destroyed without leaving a wreck, gone.
sim::RemovedObstacles everything_cleared(const level::Level& level);

/// What is out of the way once the squad has used every key and switch that it can reach, then
/// those behind the doors that they open, and so on. A doubtful door is assumed to open.
sim::RemovedObstacles removable_obstacles(const sim::Mission& mission);

}  // namespace nightjar::authoring

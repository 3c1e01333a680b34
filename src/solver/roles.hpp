#pragma once

#include "solver/subgoals.hpp"

namespace nightjar::solver {

/// The least distance between operatives. Any nearer, and a move order would pick another spot.
constexpr float room_between_operatives = 0.8F;

/// One operative's part in a subgoal.
struct SquadRole {
    int operative = none;
    /// Walking distances to the operative's goal, in metres: from each cell, and from their
    /// position.
    std::vector<float> distances;
    float distance = no_path;
    bool does_the_task = false;
    /// The operative has no goal, and need only keep out of sight.
    bool is_bystander = false;
};

/// A role for each free operative, nearest the goal first and bystanders last. With `leave_room`,
/// those in front go deep into an area, so that they do not block the way in.
std::vector<SquadRole> roles_in(const sim::Mission& mission, const WalkGrid& grid,
                                const sim::State& state, const Subgoal& subgoal, bool leave_room);

}  // namespace nightjar::solver

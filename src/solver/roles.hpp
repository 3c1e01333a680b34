#pragma once

#include "solver/errands.hpp"

namespace nightjar {

/// Any nearer to another of the squad, and an order to move would pick a different spot.
constexpr float room_between_operatives = 0.8F;

/// One operative's share of an errand.
struct SquadRole {
    int operative = none;
    /// The metres on foot to where they are wanted: from each cell, and from where they stand.
    std::vector<float> distances;
    float distance = no_way;
    bool does_the_task = false;
    /// They are wanted nowhere, and need only keep out of sight.
    bool is_bystander = false;
};

/// One for each free operative: those in front first, and bystanders last. With `leave_room`, those
/// in front go deep into an area, so that they do not block the way in.
std::vector<SquadRole> roles_in(const Mission& mission, const Lattice& lattice, const State& state,
                                const Errand& errand, bool leave_room);

}  // namespace nightjar

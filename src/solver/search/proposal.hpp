#pragma once

#include "solver/search/plan_recording.hpp"

namespace nightjar::solver {

/// A use of some task, and where its operatives stand to begin it.
struct Proposal {
    std::vector<sim::Order> orders;
    /// Only their starts, options and mobilities are known.
    std::vector<Actor> actors;
    /// How long to keep it up, if it turns out to be a chat, or a stand where a trigger looks.
    int ticks_to_hold = 0;
};

/// Plays a proposal in the real simulation, after the plan so far and from the moment of `runs`.
/// Gives nothing if an order is refused, someone is seen, or it goes on too long.
std::optional<Manoeuvre> play_proposal(Workspace& workspace, Plan plan, Runs runs,
                                       Proposal proposal);

/// The manoeuvre that every plan begins with, in which the squad only stops what it is doing. Gives
/// nothing if someone is seen meanwhile.
std::optional<Manoeuvre> opening_from(Workspace& workspace, const Runs& runs);

}  // namespace nightjar::solver

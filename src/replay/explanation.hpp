#pragma once

#include <optional>

#include "replay/cause_tracker.hpp"
#include "replay/history.hpp"

namespace nightjar::replay {

/// The answer to "why was I seen?".
struct Explanation {
    /// The state just before the sighting or the death.
    sim::State moment;
    /// The enemy who saw the operative. `none` for a death with no sighting, as in a blast.
    int watcher = none;
    int operative = none;
    /// A sentence about the part of the cone that the operative was in. Empty with no watcher.
    std::string zone;
    /// The causes, oldest first. The sighting, or the death that followed it, is last.
    std::vector<CausalLink> chain;

    /// A tick far enough before the first link for the player to do something else.
    [[nodiscard]] int tick_to_rewind_to() const;
};

/// Explains the last time before `now` that the squad was discovered, or else that an operative
/// died. Simulates the half minute before that again.
std::optional<Explanation> explain(const History& history, int now,
                                   CauseTracker::Namer name = level::title_of);

/// Whether `explain` would find anything. Quick, since it simulates nothing.
bool can_explain(const History& history, int now);

}  // namespace nightjar::replay

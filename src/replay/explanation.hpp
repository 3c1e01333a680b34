#pragma once

#include <optional>

#include "replay/causes.hpp"
#include "replay/history.hpp"

namespace nightjar {

/// The answer to "why was I seen?".
struct Explanation {
    /// The world as it was then.
    State moment;
    /// For a death that nobody saw coming, as in a blast, there is no watcher.
    int watcher = none;
    int operative = none;
    /// A sentence about the part of the cone that they were in. Empty with no watcher.
    std::string zone;
    /// Oldest first. The sighting, or the death that followed it, is last.
    std::vector<Link> chain;

    /// Far enough before the first link to do something else.
    [[nodiscard]] int tick_to_rewind_to() const;
};

/// Of the last time before `now` that the squad was discovered, or else that one of them died.
/// It runs the half minute before that again.
std::optional<Explanation> explain(const History& history, int now);

/// Whether there is anything to explain. This is quick.
bool can_explain(const History& history, int now);

}  // namespace nightjar

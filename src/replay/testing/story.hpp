#pragma once

// A scenario's story: what it expects to happen, and not to happen, whatever the times.

#include <array>

#include "formats/scenarios/scenario.hpp"

namespace nightjar::replay {

/// How far either side of its recorded time an exported test expects an event. Another release may
/// round differently, and move it by a few ticks.
constexpr double recorded_leeway_seconds = 0.25;

/// An exported test has a `never` for each of these that did not happen.
inline constexpr std::array setbacks_of_a_story{formats::EventKind::seen, formats::EventKind::alarm,
                                                formats::EventKind::lost};

/// Whether only the `end` event can meet an expectation.
bool is_about_the_end(const formats::Expectation& expectation);

/// Follows a run, and checks its events against the story. Copies are cheap. `actor` and `end`
/// expectations are about moments, and are no part of it.
class StoryTracker {
public:
    /// The scenario must outlive every copy.
    explicit StoryTracker(const formats::Scenario& scenario);

    /// Returns false for an event that the story rules out. An exported test lists every milestone,
    /// and so rules out any other.
    bool accept(const sim::Event& event);

    /// How many expectations have had all the events that they need.
    [[nodiscard]] int fulfilled() const;
    /// The first expectation that needs more events, or null.
    [[nodiscard]] const formats::Expectation* missing() const;

private:
    [[nodiscard]] bool is_fulfilled(int index) const;

    const formats::Scenario* scenario_;
    bool lists_every_milestone_;
    /// For each expectation, how many events have matched.
    std::vector<int> counts_;
};

}  // namespace nightjar::replay

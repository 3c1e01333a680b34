#pragma once

#include "formats/scenarios/scenario.hpp"
#include "sim/mission.hpp"

namespace nightjar::replay {

/// An expectation that a run did not meet.
struct UnmetExpectation {
    /// When the run could no longer meet it.
    int tick = 0;
    /// Points into the scenario.
    const formats::Expectation* expectation = nullptr;
    /// The event that should not have happened, or not then. Nothing if one was missing.
    std::optional<formats::EventRecord> culprit;
    /// What was expected, and what happened instead, in lines that are indented.
    std::string text;
};

/// A whole run of a scenario, judged.
struct Verdict {
    sim::Events events;
    formats::EventLog log;
    /// Earliest first.
    std::vector<UnmetExpectation> unmet;
    /// About expectations that passed only because the run was over before their time.
    std::vector<files::Diagnostic> warnings;
};

/// The scenario's orders must have been scheduled.
Verdict judge(const sim::Mission& mission, const formats::Scenario& scenario);

}  // namespace nightjar::replay

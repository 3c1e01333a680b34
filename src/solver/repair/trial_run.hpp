#pragma once

#include "replay/testing/notice_watcher.hpp"
#include "replay/testing/story.hpp"
#include "sim/mission.hpp"

namespace nightjar::solver {

/// A sign that a run is going wrong, though the story allows it, such as a refused order.
struct Mishap {
    int tick = 0;
    int operative = none;
    /// In groups of orders got past.
    float cost = 0;
};

/// A run in the real simulation, watched for all that goes against a scenario's story. Nothing here
/// knows of any one mechanic.
struct TrialRun {
    /// The scenario must outlive every copy.
    TrialRun(const sim::Mission& mission, const formats::Scenario& scenario);

    void tick(const sim::Mission& mission, std::span<const sim::Order> orders,
              const sim::Difficulty& difficulty);

    sim::State state;
    replay::StoryTracker story;
    replay::NoticeWatcher watcher;
    std::vector<Mishap> mishaps;
    std::optional<sim::OrderRefused> first_refused;
    /// The first event that the story rules out.
    std::optional<sim::Event> setback;
};

}  // namespace nightjar::solver

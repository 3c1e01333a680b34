#pragma once

#include "replay/mission_worker.hpp"
#include "ui/hud/plan_preview.hpp"

namespace nightjar::app {

/// Keeps the picture of the squad's plans up to date. While time runs, everyone moves and each
/// route has to be planned afresh, which can take longer than a frame. So that is done on another
/// thread.
class PlanTracker {
public:
    /// The mission must outlive the tracker.
    explicit PlanTracker(const sim::Mission& mission) : mission_(mission), worker_(mission) {}

    /// Call once a frame while time runs, with the state that is shown.
    void follow(const sim::State& state);

    /// Call in a pause, and when the state has jumped.
    void forget();

    /// Null after `forget`. Otherwise a few frames old at most, on a machine that keeps up.
    [[nodiscard]] const ui::SquadPlans* plans() const { return plans_ ? &*plans_ : nullptr; }

private:
    const sim::Mission& mission_;
    replay::MissionWorker<ui::SquadPlans> worker_;
    std::optional<ui::SquadPlans> plans_;
};

}  // namespace nightjar::app

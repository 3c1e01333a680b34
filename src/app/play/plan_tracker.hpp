#pragma once

#include <future>

#include "ui/hud/plan_preview.hpp"

namespace nightjar::app {

/// Keeps the picture of the squad's plans up to date. While time runs, everyone moves and each
/// route has to be planned afresh, which can take longer than a frame. So that is done on another
/// thread.
class PlanTracker {
public:
    /// The mission must outlive the tracker.
    explicit PlanTracker(const sim::Mission& mission) : original_(mission) {}

    /// Call once a frame while time runs, with the state that is shown.
    void follow(const sim::State& state);

    /// Call in a pause, and when the state has jumped.
    void forget();

    /// Null after `forget`. Otherwise a few frames old at most, on a machine that keeps up.
    [[nodiscard]] const ui::SquadPlans* plans() const { return plans_ ? &*plans_ : nullptr; }

private:
    const sim::Mission& original_;
    /// Only a running job touches it.
    std::unique_ptr<sim::Mission> mission_;
    std::optional<ui::SquadPlans> plans_;
    bool is_job_wanted_ = false;
    /// Declared last, so that its destructor waits for the job while the other members still exist.
    std::future<ui::SquadPlans> job_;
};

}  // namespace nightjar::app

#include "app/play/plan_tracker.hpp"

#include "core/parallel.hpp"
#include "platform/process.hpp"
#include "replay/playback.hpp"

namespace nightjar::app {

void PlanTracker::follow(const sim::State& state) {
    const auto has_steps = [](const sim::Operative& operative) {
        return !operative.plan.empty() || operative.task.is_active();
    };
    if (std::ranges::none_of(state.operatives, has_steps)) {
        forget();
        plans_.emplace();
        return;
    }
    if (job_.valid() && !is_running(job_)) {
        ui::SquadPlans finished = job_.get();
        if (is_job_wanted_) {
            plans_ = std::move(finished);
        }
    }
    if (!plans_) {
        // The routes are still cached, from the pause that has just ended.
        plans_ = ui::plans_in(original_, state);
    }
    if (!job_.valid()) {
        is_job_wanted_ = true;
        job_ = std::async(std::launch::async, [this, copy = replay::without_birds(state)] {
            platform::yield_to_frames();
            if (!mission_) {
                mission_ = original_.twin();
            }
            return ui::plans_in(*mission_, copy);
        });
    }
}

void PlanTracker::forget() {
    plans_.reset();
    is_job_wanted_ = false;
}

}  // namespace nightjar::app

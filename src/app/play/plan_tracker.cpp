#include "app/play/plan_tracker.hpp"

#include "platform/process.hpp"
#include "replay/playback.hpp"

namespace nightjar::app {

void PlanTracker::follow(const sim::State& state) {
    if (std::ranges::none_of(state.operatives, ui::has_steps_to_show)) {
        forget();
        plans_.emplace();
        return;
    }
    if (std::optional<ui::SquadPlans> finished = worker_.take_result()) {
        plans_ = std::move(finished);
    }
    if (!plans_) {
        // The routes are still cached, from the pause that has just ended.
        plans_ = ui::plans_in(mission_, state);
    }
    if (!worker_.is_busy()) {
        worker_.start([copy = replay::without_birds(state)](const sim::Mission& twin,
                                                            const std::stop_token&) {
            platform::yield_to_frames();
            return ui::plans_in(twin, copy);
        });
    }
}

void PlanTracker::forget() {
    plans_.reset();
    worker_.cancel();
}

}  // namespace nightjar::app

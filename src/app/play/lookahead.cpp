#include "app/play/lookahead.hpp"

#include "core/parallel.hpp"
#include "core/ticks.hpp"
#include "platform/process.hpp"
#include "replay/playback.hpp"
#include "sim/warm_up.hpp"

namespace nightjar::app {
namespace {

/// So each tick is run twice in advance, the second time at least a second early.
constexpr int ticks_looked_ahead = 2 * ticks_per_second;
constexpr int ticks_between_lookaheads = ticks_per_second;

}  // namespace

void Lookahead::update(const replay::Session& session) {
    const sim::State& state = session.state();
    const std::size_t orders = session.history().script().orders.size() + session.pending().size();
    const bool is_fresh = start_tick_ != none && orders == orders_given_ &&
                          state.tick >= start_tick_ &&
                          state.tick < start_tick_ + ticks_between_lookaheads;
    if (is_fresh || is_running(job_) || state.outcome != sim::Outcome::playing) {
        return;
    }
    start_tick_ = state.tick;
    orders_given_ = orders;
    job_ = std::async(std::launch::async, &Lookahead::run_ahead, this, replay::without_birds(state),
                      session.pending());
}

void Lookahead::wait() const {
    if (job_.valid()) {
        job_.wait();
    }
}

void Lookahead::run_ahead(sim::State state, const std::vector<sim::Order>& orders) {
    platform::yield_to_frames();
    if (!mission_) {
        mission_ = original_.twin();
    }
    sim::Events ignored;
    tick(*mission_, state, orders, ignored);
    for (int step = 1; step < ticks_looked_ahead && !stop_.stop_requested(); ++step) {
        tick(*mission_, state, {}, ignored);
    }
    // The next order cannot be foreseen, but the navmesh that it will need can.
    if (!stop_.stop_requested() && warmed_up_for_ != state.removed_obstacles) {
        warmed_up_for_ = state.removed_obstacles;
        warm_up(*mission_, state);
    }
}

}  // namespace nightjar::app

#include "app/play/lookahead.hpp"

#include "core/ticks.hpp"
#include "platform/process.hpp"
#include "replay/playback.hpp"
#include "sim/warm_up.hpp"

namespace nightjar::app {
namespace {

/// So each tick is run twice in advance, the second time at least a second early.
constexpr int ticks_looked_ahead = 2 * ticks_per_second;
constexpr int ticks_between_lookaheads = ticks_per_second;

void run_ahead(const sim::Mission& mission, sim::State& state,
               const std::vector<sim::Order>& orders, const std::stop_token& stop) {
    sim::Events ignored;
    tick(mission, state, orders, ignored);
    for (int step = 1; step < ticks_looked_ahead && !stop.stop_requested(); ++step) {
        tick(mission, state, {}, ignored);
    }
}

}  // namespace

void Lookahead::update(const replay::Session& session) {
    if (std::optional<sim::RemovedObstacles> warmed = worker_.take_result()) {
        warmed_up_for_ = std::move(warmed);
    }
    const sim::State& state = session.state();
    const std::size_t orders = session.history().script().orders.size() + session.pending().size();
    const bool is_fresh = start_tick_ != none && orders == orders_given_ &&
                          state.tick >= start_tick_ &&
                          state.tick < start_tick_ + ticks_between_lookaheads;
    if (is_fresh || worker_.is_busy() || state.outcome != sim::Outcome::playing) {
        return;
    }
    start_tick_ = state.tick;
    orders_given_ = orders;
    worker_.start([start = replay::without_birds(state), pending = session.pending(),
                   warmed = warmed_up_for_](const sim::Mission& twin, const std::stop_token& stop) {
        platform::yield_to_frames();
        sim::State ahead = start;
        run_ahead(twin, ahead, pending, stop);
        // The next order cannot be foreseen, but the navmesh that it will need can.
        if (!stop.stop_requested() && warmed != ahead.removed_obstacles) {
            warm_up(twin, ahead);
        }
        return ahead.removed_obstacles;
    });
}

}  // namespace nightjar::app

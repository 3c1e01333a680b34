#include "replay/testing/waiting_run.hpp"

#include "core/ticks.hpp"
#include "replay/testing/notice_watcher.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::replay {
namespace {

/// Long enough for a crawl across a large map.
constexpr int longest_look_ahead = 600 * ticks_per_second;

/// Sets the tick of an order and of those that follow on from it. Returns the last of those ticks.
int set_tick(formats::WrittenOrders& orders, int first, int tick) {
    orders[first].tick = tick;
    for (formats::WrittenOrder& later : std::span(orders).subspan(first + 1)) {
        if (later.order.who != orders[first].order.who) {
            continue;
        }
        if (later.cue != formats::Cue::given) {
            break;
        }
        later.tick = tick += later.delay_ticks;
    }
    return tick;
}

bool has_refused(const sim::Events& events, int operative) {
    return std::ranges::any_of(events, [operative](const sim::Event& event) {
        const auto* refusal = event.as<sim::OrderRefused>();
        return refusal != nullptr && refusal->order.who == operative;
    });
}

bool is_in_a_cone(const sim::State& state, int operative) {
    return std::ranges::any_of(state.enemies, [operative](const sim::Enemy& enemy) {
        return enemy.is_active() && enemy.senses.glimpsed == operative;
    });
}

bool is_noticed(const sim::State& state, int operative) {
    return std::ranges::any_of(state.enemies, [operative](const sim::Enemy& enemy) {
        return enemy.is_active() && std::ranges::binary_search(enemy.senses.seen, operative);
    });
}

}  // namespace

WaitingRun::WaitingRun(const sim::Mission& mission, formats::Scenario& scenario)
    : mission_(mission),
      scenario_(scenario),
      state_(without_birds(starting_state(mission, scenario))),
      to_give_(state_.operatives.size()),
      log_start_(state_.operatives.size()) {
    formats::WrittenOrders& orders = scenario.written_orders;
    for (formats::WrittenOrder& written : orders) {
        written.tick = written.cue == formats::Cue::time ? written.tick : none;
    }
    for (int index = 0; index < count_of(orders); ++index) {
        const formats::WrittenOrder& written = orders[index];
        std::vector<int>& to_give = to_give_[written.order.who];
        if (written.cue == formats::Cue::time) {
            set_tick(orders, index, written.tick);
        } else if (written.cue == formats::Cue::given && to_give.empty()) {
            set_tick(orders, index, state_.tick + written.delay_ticks);
        }
        to_give.push_back(index);
    }
    std::ranges::for_each(to_give_, std::ranges::reverse);
    scenario.orders = timed_orders_of(orders);
}

int WaitingRun::waiting_order_of(int operative) const {
    const std::vector<int>& to_give = to_give_[operative];
    return !to_give.empty() && scenario_.written_orders[to_give.back()].tick == none
               ? to_give.back()
               : none;
}

std::span<const formats::EventRecord> WaitingRun::events_since_order_to(int operative) const {
    return std::span(log_).subspan(log_start_[operative]);
}

bool WaitingRun::would_go_unnoticed(int order) const {
    formats::WrittenOrders written = scenario_.written_orders;
    const int who = written[order].order.who;
    const int last_given = set_tick(written, order, state_.tick);
    const formats::Script script{scenario_.difficulty, scenario_.difficulty_changes,
                                 timed_orders_of(written)};
    sim::State state = state_;
    const sim::Operative& self = state.operatives[who];
    NoticeWatcher watcher;
    // An order that ends in a cone is followed until that has either passed or noticed them.
    while (state.tick <= last_given || !is_idle(self) || !self.plan.empty() ||
           is_in_a_cone(state, who)) {
        sim::Events events;
        tick_with(mission_, state, script, events);
        if (std::ranges::count(watcher.observe(events), who) > 0 || is_noticed(state, who) ||
            has_refused(events, who) || !self.alive()) {
            return false;
        }
        if (state.outcome != sim::Outcome::playing ||
            state.tick > last_given + longest_look_ahead) {
            break;
        }
    }
    return true;
}

void WaitingRun::give(int order) {
    set_tick(scenario_.written_orders, order, state_.tick);
    scenario_.orders = timed_orders_of(scenario_.written_orders);
}

void WaitingRun::tick() {
    for (const sim::Order& order : formats::orders_at(scenario_.orders, state_.tick)) {
        log_start_[order.who] = count_of(log_);
    }
    sim::Events events;
    tick_with(mission_, state_, scenario_, events);
    for (const sim::Event& event : events) {
        log_.push_back(formats::record_of(mission_.level, event));
    }
    const auto is_given = [this](int order) {
        const int tick = scenario_.written_orders[order].tick;
        return tick != none && tick < state_.tick;
    };
    for (std::vector<int>& to_give : to_give_) {
        while (!to_give.empty() && is_given(to_give.back())) {
            to_give.pop_back();
        }
    }
}

}  // namespace nightjar::replay

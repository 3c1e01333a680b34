#include "replay/testing/plan_export.hpp"

#include <ranges>
#include <utility>

#include "core/ticks.hpp"
#include "replay/testing/expectations.hpp"
#include "replay/testing/waiting_run.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::replay {
namespace {

/// An event longer than this before an order is not taken for its reason.
constexpr int longest_reaction = 8 * ticks_per_second;
/// A plan that has to wait longer under other rules needs time to do so.
constexpr int spare_time_factor = 2;

/// Makes each order that came before its operative had finished follow on from the last. The rest
/// are left waiting, with `Cue::ready` for now.
formats::WrittenOrders with_follow_ons(const sim::Mission& mission, const formats::Scenario& test) {
    formats::WrittenOrders written;
    sim::State state = without_birds(starting_state(mission, test));
    std::vector<int> last_given(state.operatives.size(), none);
    for (sim::Events events; !has_ended(test, state); events.clear()) {
        for (const sim::Order& order : formats::orders_at(test.orders, state.tick)) {
            const sim::Operative& self = state.operatives[order.who];
            const int last = std::exchange(last_given[order.who], state.tick);
            const bool follows_on = last == state.tick || !has_finished(self) || !is_idle(self);
            written.push_back(
                {.order = order,
                 .cue = follows_on ? formats::Cue::given : formats::Cue::ready,
                 .delay_ticks = follows_on
                                    ? state.tick - std::max(last, test.start ? test.start->tick : 0)
                                    : 0});
        }
        tick_with(mission, state, test, events);
    }
    return written;
}

/// Something that a player would wait for: a change in the site, an enemy or a flock, or what
/// another operative does.
bool is_worth_waiting_for(const formats::EventRecord& event, const std::string& operative) {
    using enum formats::EventKind;
    constexpr std::array kinds{state, did, arrived, thing, power, blast, died, flock, blinded};
    return event.who != operative && event.by != operative &&
           std::ranges::count(kinds, event.kind) > 0;
}

/// Watches one operative wait, and keeps the cues that would explain it.
class CueFinder {
public:
    /// Call once a tick, up to and including `due`, the tick at which the order was recorded.
    void look(const WaitingRun& run, const formats::Scenario& plan, int order, int due) {
        const int now = run.state().tick;
        const int who = plan.written_orders[order].order.who;
        if (!has_finished(run.state().operatives[who])) {
            return;
        }
        if (ready_ == none) {
            ready_ = next_look_ = now;
            is_worth_looking_ = !sim::is_posture(plan.written_orders[order].order.kind) ||
                                has_follow_on(plan.written_orders, order);
        } else {
            look_for_event(run.events_since_order_to(who), now, plan.level.operatives[who].id);
        }
        if (is_worth_looking_ && unseen_ == none && now >= next_look_) {
            unseen_ = run.would_go_unnoticed(order) ? now : none;
            next_look_ = now + ticks_between_looks;
        }
        if (now == due && unseen_ != none && unseen_ < now && !run.would_go_unnoticed(order)) {
            unseen_ = none;
        }
    }

    /// Chooses the cue that came last.
    void write_cue(formats::WrittenOrder& written, int due) const {
        int cue_tick = ready_;
        if (event_tick_ != none && event_tick_ >= unseen_ &&
            due - event_tick_ <= longest_reaction) {
            written.cue = formats::Cue::event;
            written.event = event_;
            cue_tick = event_tick_;
        } else if (unseen_ != none) {
            written.cue = formats::Cue::unseen;
            cue_tick = unseen_;
        }
        written.delay_ticks = due - cue_tick;
    }

private:
    static bool has_follow_on(const formats::WrittenOrders& orders, int order) {
        const auto next = std::find_if(
            orders.begin() + order + 1, orders.end(),
            [&](const auto& later) { return later.order.who == orders[order].order.who; });
        return next != orders.end() && next->cue == formats::Cue::given;
    }

    void look_for_event(std::span<const formats::EventRecord> events, int now,
                        const std::string& operative) {
        for (const formats::EventRecord& event : std::views::reverse(events)) {
            if (event.tick < now - 1) {
                return;
            }
            if (!is_worth_waiting_for(event, operative)) {
                continue;
            }
            event_ = pattern_of(event);
            event_tick_ = now;
            const auto times = std::ranges::count_if(
                events, [this](const formats::EventRecord& one) { return matches(event_, one); });
            event_.count = times > 1 ? std::optional(static_cast<int>(times)) : std::nullopt;
            return;
        }
    }

    // The tick at which each cue came, or `none`.
    int ready_ = none;
    int unseen_ = none;
    int event_tick_ = none;
    formats::Expectation event_;
    bool is_worth_looking_ = false;
    int next_look_ = 0;
};

/// An unfinished attempt is judged by where everyone is at its end, so that time stays.
void take_out_times(formats::Scenario& plan) {
    std::vector<formats::Expectation> timeless;
    for (const formats::Expectation& expectation : plan.expectations) {
        const auto is_the_same = [&](const formats::Expectation& kept) {
            return kept.kind == expectation.kind && kept.fields == expectation.fields;
        };
        if (std::ranges::none_of(timeless, is_the_same)) {
            timeless.push_back(expectation.kind == formats::EventKind::actor
                                   ? expectation
                                   : without_time(expectation));
        }
    }
    if (std::ranges::count(timeless, formats::EventKind::actor, &formats::Expectation::kind) == 0) {
        plan.ticks = (plan.ticks / ticks_per_second + 1) * ticks_per_second * spare_time_factor;
    }
    plan.expectations = std::move(timeless);
}

}  // namespace

formats::Scenario plan_of(formats::Scenario test, const std::stop_token& stop) {
    const sim::Mission mission(test.level);
    const std::vector<formats::TimedOrder> recorded = test.orders;
    test.written_orders = with_follow_ons(mission, test);
    test.is_strict = true;

    WaitingRun run(mission, test);
    std::vector<CueFinder> finders(test.level.operatives.size());
    for (; !run.is_over() && !stop.stop_requested(); run.tick()) {
        for (int who = 0; who < count_of(finders); ++who) {
            const int order = run.waiting_order_of(who);
            if (order == none) {
                continue;
            }
            const int due = recorded[order].tick;
            finders[who].look(run, test, order, due);
            if (run.state().tick == due) {
                std::exchange(finders[who], {}).write_cue(test.written_orders[order], due);
                run.give(order);
            }
        }
    }
    take_out_times(test);
    return test;
}

}  // namespace nightjar::replay

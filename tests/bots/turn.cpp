#include "bots/turn.hpp"

#include "core/ticks.hpp"
#include "formats/scenarios/order_format.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::bots {
namespace {

/// How soon an order that was refused, or fell short, is given again.
constexpr int ticks_between_repeats = 3 * ticks_per_second / 10;
constexpr int ticks_to_heed_refusal = ticks_per_second;

/// Whether two orders differ at most in their pace.
bool is_same_order(const sim::Order& first, const sim::Order& second) {
    return first.who == second.who && first.kind == second.kind && first.target == second.target &&
           first.point == second.point;
}

bool is_a_switch_running_out(const level::Level& level, const sim::State& state) {
    for (int index = 0; index < count_of(state.things); ++index) {
        if (state.things[index].ticks_left > 0 &&
            level.things[index].is(level::ThingKind::power_source)) {
            return true;
        }
    }
    return false;
}

}  // namespace

void OrderLog::note(const sim::Events& events, int tick) {
    std::erase_if(refused, [tick](const formats::TimedOrder& old) {
        return tick > old.tick + ticks_to_heed_refusal;
    });
    for (const sim::Event& event : events) {
        if (const auto* refusal = event.as<sim::OrderRefused>()) {
            refused.push_back({tick, refusal->order});
        }
    }
}

Turn::Turn(const sim::Mission& played, const sim::State& now, OrderLog& log)
    : mission(played),
      state(now),
      geometry(sim::geometry_of(played, now)),
      reserved(now.operatives.size()),
      is_hurried(is_a_switch_running_out(played.level, now)),
      log_(log),
      claimed_(now.operatives.size()) {}

std::vector<int> Turn::unclaimed() const {
    std::vector<int> squad;
    for (int who = 0; who < count_of(claimed_); ++who) {
        if (!claimed_[who] && !state.operatives[who].captive) {
            squad.push_back(who);
        }
    }
    return squad;
}

int Turn::who_has(level::Ability ability) const {
    for (const int who : unclaimed()) {
        if (mission.level.operatives[who].type.has(ability)) {
            return who;
        }
    }
    return none;
}

bool Turn::is_doing(const sim::Order& task) const {
    return is_same_order(state.operatives[task.who].task.order, task);
}

bool Turn::was_sent_to(int who, Vec2 place) const {
    const sim::Order& last = log_.given[who].order;
    return last.kind == level::OrderKind::move && last.point == place;
}

bool Turn::can_do(const sim::Order& task, float longest_walk) const {
    if (std::ranges::any_of(log_.refused, [&](const formats::TimedOrder& refused) {
            return is_same_order(refused.order, task);
        })) {
        return false;
    }
    const sim::OrderCheck check = sim::check_order({mission, state, task});
    return !check.refusal && length_of(check.approach) <= longest_walk;
}

void Turn::command(sim::Order order, Pace order_pace) {
    claim(order.who);
    order.run = order_pace == Pace::run;
    order = formats::without_unused_members(order);
    formats::TimedOrder& last = log_.given[order.who];
    const sim::Operative& self = state.operatives[order.who];
    const bool is_at_work = self.task.ticks_worked > 0 && is_doing(order);
    const bool is_repeat = last.order == order &&
                           (!sim::is_idle(self) || state.tick < last.tick + ticks_between_repeats);
    set_crawling(order.who, order_pace == Pace::crawl);
    if (!is_at_work && !is_repeat) {
        last = {state.tick, order};
        give(order);
    }
}

void Turn::send(int who, Vec2 place, Pace order_pace) {
    command({.who = who, .kind = level::OrderKind::move, .point = place}, order_pace);
}

void Turn::hold(int who) {
    claim(who);
    if (!sim::is_idle(state.operatives[who])) {
        log_.given[who] = {state.tick, {.who = who, .kind = level::OrderKind::steer}};
        give(log_.given[who].order);
    }
}

void Turn::lie_low(int who) {
    hold(who);
    set_crawling(who, true);
}

void Turn::set_crawling(int who, bool crawling) {
    const sim::Operative& self = state.operatives[who];
    if (self.will_crawl() != crawling && !self.is_aboard() && self.load == none) {
        give({.who = who, .kind = crawling ? level::OrderKind::crawl : level::OrderKind::stand});
    }
}

void Turn::give(const sim::Order& order) {
    orders_.push_back(formats::without_unused_members(order));
}

}  // namespace nightjar::bots

#include "app/play/commander.hpp"

#include <utility>

#include "app/play/picking.hpp"
#include "formats/scenarios/order_format.hpp"
#include "presentation/orders.hpp"
#include "sim/movables/crew.hpp"
#include "sim/squad/doorways.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/tasks.hpp"
#include "ui/input/toolbar.hpp"

namespace nightjar::app {

Commander::Commander(replay::Session& session) : session_(session) {
    reset();
}

void Commander::reset() {
    // After a quickload, the player expects the same operatives to be selected.
    const std::vector<sim::Operative>& operatives = session_.state().operatives;
    std::vector<int> group = std::move(selection_.group);
    std::erase_if(group, [&](int operative) { return operatives[operative].captive; });
    const int first =
        find_index(operatives, [](const sim::Operative& one) { return !one.captive; });
    if (group.empty() && first != none) {
        group = {first};
    }
    selection_ = {.group = std::move(group), .pinned = selection_.pinned};
    last_orders_.clear();
    steering_ = {};
    is_steering_at_a_run_ = false;
}

void Commander::set_group(std::vector<int> group) {
    if (group == selection_.group) {
        return;
    }
    // Stop the old group now, since releasing the keys will only reach the new one.
    steer({}, false);
    selection_.group = std::move(group);
    selection_.armed.reset();
}

void Commander::select(int operative, bool adding) {
    const std::vector<sim::Operative>& operatives = session_.state().operatives;
    if (operative >= count_of(operatives) || operatives[operative].captive) {
        return;
    }
    std::vector<int> group = adding ? selection_.group : std::vector<int>{};
    if (std::erase(group, operative) == 0 || group.empty()) {
        group.push_back(operative);
    }
    set_group(std::move(group));
}

int Commander::next_operative() const {
    const std::vector<sim::Operative>& operatives = session_.state().operatives;
    for (int step = 1; step <= count_of(operatives); ++step) {
        const int index = (selection_.leader() + step) % count_of(operatives);
        if (!operatives[index].captive) {
            return index;
        }
    }
    return none;
}

void Commander::select_within(Rect area, bool adding) {
    const std::vector<sim::Operative>& operatives = session_.state().operatives;
    std::vector<int> group = adding ? selection_.group : std::vector<int>{};
    for (int index = 0; index < count_of(operatives); ++index) {
        if (!operatives[index].captive && std::ranges::count(group, index) == 0 &&
            contains(grown(area, level::operative_radius), operatives[index].at)) {
            group.push_back(index);
        }
    }
    if (!group.empty()) {
        set_group(std::move(group));
    }
}

void Commander::choose_task(level::OrderKind kind) {
    if (selection_.leader() == none) {
        return;
    }
    if (sim::rules_of(kind).aim == sim::Aim::nothing) {
        disarm();
        session_.give(in_turn({selection_.leader(), kind}));
    } else {
        selection_.armed = selection_.armed == kind ? std::nullopt : std::optional(kind);
    }
}

void Commander::choose_tool(ui::Action action) {
    const int leader = selection_.leader();
    if (leader == none) {
        return;
    }
    const sim::State state = state_with_plans();
    const level::OrderKind carrying =
        presentation::task_of(level::Ability::carry, state, leader, is_planning_);
    for (const ui::Tool& tool : ui::tools_of(session_.mission(), state, leader, is_planning_)) {
        // Whoever can carry a body has no button to drag one, but the key still works.
        if (tool.action == action || (action == ui::Action::drag && tool.task == carrying)) {
            choose_task(tool.task);
            return;
        }
    }
}

void Commander::choose_next_tool(const ui::KeyLabels& keys) {
    if (selection_.leader() == none) {
        return;
    }
    const std::vector<ui::Tool> tools = tools_on_pistol_key(
        ui::tools_of(session_.mission(), state_with_plans(), selection_.leader(), is_planning_),
        keys);
    const int next =
        1 + find_index(tools, [this](const ui::Tool& one) { return one.task == selection_.armed; });
    // Even a task that needs no aiming is only armed here, since the player may be passing it.
    selection_.armed = next < count_of(tools) ? std::optional(tools[next].task) : std::nullopt;
}

bool Commander::disarm() {
    return std::exchange(selection_.armed, std::nullopt).has_value();
}

sim::State Commander::state_with_plans() const {
    return is_planning_ ? session_.shown_state() : session_.state();
}

sim::Order Commander::in_turn(sim::Order order) const {
    const auto keeps_them_busy = [&](const sim::Order& earlier) {
        return earlier.who == order.who && earlier.kind != level::OrderKind::steer &&
               !sim::is_posture(earlier.kind);
    };
    order.is_queued = order.is_queued ||
                      (is_planning_ && std::ranges::any_of(session_.pending(), keeps_them_busy));
    return order;
}

std::vector<int> Commander::movers() const {
    const auto is_aboard = [&](int one) { return session_.state().operatives[one].is_aboard(); };
    if (std::ranges::none_of(selection_.group, is_aboard)) {
        return selection_.group;
    }
    const sim::State state = state_with_plans();
    std::vector<int> group;
    for (const int operative : selection_.group) {
        const int driver = driver_for(session_.mission(), state, operative);
        const bool rides =
            driver != none && ui::offers_leaving(session_.mission(), state, operative, true);
        if (const int mover = rides ? driver : operative; std::ranges::count(group, mover) == 0) {
            group.push_back(mover);
        }
    }
    return group;
}

std::vector<sim::Order> Commander::orders_for(const sim::Order& intent) const {
    const auto uses = [&](level::ThingKind kind) {
        return intent.kind == level::OrderKind::use &&
               session_.mission().level.things[intent.target.index].is(kind);
    };
    const bool is_to_board = uses(level::ThingKind::vehicle);
    if (intent.kind != level::OrderKind::move && !uses(level::ThingKind::hideout) && !is_to_board) {
        const bool lacks_target =
            sim::rules_of(intent.kind).aim == sim::Aim::target && intent.target.is_nothing();
        return lacks_target ? std::vector<sim::Order>{}
                            : std::vector{formats::without_unused_members(in_turn(intent))};
    }
    // The nearest operative takes the place itself, so that nobody has to pass anybody.
    const std::vector<sim::Operative>& operatives = session_.state().operatives;
    std::vector<int> group = movers();
    if (is_to_board) {
        std::erase_if(group,
                      [&](int one) { return one != intent.who && operatives[one].is_aboard(); });
    } else {
        std::ranges::stable_sort(
            group, {}, [&](int one) { return distance(operatives[one].at, intent.point); });
    }
    std::vector<sim::Order> orders;
    for (const int operative : group) {
        sim::Order theirs = intent;
        theirs.who = operative;
        orders.push_back(formats::without_unused_members(in_turn(theirs)));
    }
    return orders;
}

int Commander::click(Vec2 place, bool run, bool adding) {
    const sim::Mission& mission = session_.mission();
    const sim::State& state = session_.state();
    last_orders_.clear();
    const std::optional<sim::Order> order =
        intent_at(mission, state_with_plans(), selection_, place, run);
    if (!order) {
        if (const int operative = operative_at(state, place); operative != none) {
            select(operative, adding);
        }
        return none;
    }
    if (order->kind == level::OrderKind::push && !selection_.armed) {
        selection_.armed = order->kind;
        selection_.crate = order->target;
        return none;
    }
    last_orders_ = orders_for(*order);
    session_.give(last_orders_);
    if (!is_task(order->kind) || last_orders_.empty()) {
        return last_orders_.empty() ? none : order->who;
    }
    const sim::Order task = last_orders_.front();
    const sim::OrderCheck order_check = sim::check_order({mission, state, task});
    if (last_orders_.size() == 1 && order_check.approach.size() <= 1 && !task.is_queued) {
        // With no walk to hurry, a double-click must not repeat the task.
        last_orders_.clear();
    }
    // One shot is seldom enough, and a refused order needs another try.
    const bool is_accepted = !order_check.refusal || task.is_queued ||
                             (order_check.refusal == level::Refusal::no_path &&
                              sim::door_opening_for({mission, state, task}));
    if (task.kind != level::OrderKind::shoot && is_accepted) {
        disarm();
    }
    return is_accepted ? task.who : none;
}

void Commander::hurry() {
    if (is_planning_ && !last_orders_.empty()) {
        session_.undo();
    }
    for (sim::Order& order : last_orders_) {
        order.run = true;
    }
    session_.give(last_orders_);
}

void Commander::toggle_crawl() {
    if (selection_.leader() == none) {
        return;
    }
    const sim::State shown = session_.shown_state();
    const sim::Operative& leader = shown.operatives[selection_.leader()];
    const auto can_leave = [&](int operative) {
        return ui::offers_leaving(session_.mission(), shown, operative, is_planning_);
    };
    const bool is_to_leave = can_leave(selection_.leader());
    bool will_be_crawling = leader.will_crawl();
    for (const sim::Order& step : leader.plan) {
        if (is_planning_ && sim::is_posture(step.kind)) {
            will_be_crawling = step.kind == level::OrderKind::crawl;
        }
    }
    const level::OrderKind posture =
        will_be_crawling ? level::OrderKind::stand : level::OrderKind::crawl;
    std::vector<sim::Order> step;
    for (const int operative : selection_.group) {
        if (can_leave(operative) == is_to_leave) {
            sim::Order order =
                in_turn({operative, is_to_leave ? level::OrderKind::leave : posture});
            // In a plan, a passenger too gets out where the drive ends.
            order.is_queued = order.is_queued || (is_to_leave && is_planning_);
            step.push_back(order);
        }
    }
    session_.give(step);
}

bool Commander::steer(Vec2 direction, bool run) {
    run = run && direction != Vec2{};
    if (direction == steering_ && run == is_steering_at_a_run_) {
        return false;
    }
    steering_ = direction;
    is_steering_at_a_run_ = run;
    for (const int operative : movers()) {
        session_.give({operative, level::OrderKind::steer, direction, run});
    }
    return true;
}

}  // namespace nightjar::app

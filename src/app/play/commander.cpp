#include "app/play/commander.hpp"

#include <utility>

#include "app/play/picking.hpp"
#include "formats/scenarios/order_format.hpp"
#include "presentation/orders.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/tasks.hpp"

namespace nightjar {

Commander::Commander(Session& session) : session_(session) {
    reset();
}

void Commander::reset() {
    // After a quickload, the player expects the same operatives to be selected.
    const std::vector<Operative>& operatives = session_.state().operatives;
    std::vector<int> group = std::move(selection_.group);
    std::erase_if(group, [&](int operative) { return operatives[operative].captive; });
    const int first = find_index(operatives, [](const Operative& one) { return !one.captive; });
    if (group.empty() && first != none) {
        group = {first};
    }
    selection_ = {.group = std::move(group)};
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
    const std::vector<Operative>& operatives = session_.state().operatives;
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
    const std::vector<Operative>& operatives = session_.state().operatives;
    for (int step = 1; step <= count_of(operatives); ++step) {
        const int index = (selection_.leader() + step) % count_of(operatives);
        if (!operatives[index].captive) {
            return index;
        }
    }
    return none;
}

void Commander::select_within(Rect area, bool adding) {
    const std::vector<Operative>& operatives = session_.state().operatives;
    std::vector<int> group = adding ? selection_.group : std::vector<int>{};
    for (int index = 0; index < count_of(operatives); ++index) {
        if (!operatives[index].captive && std::ranges::count(group, index) == 0 &&
            contains(grown(area, operative_radius), operatives[index].at)) {
            group.push_back(index);
        }
    }
    if (!group.empty()) {
        set_group(std::move(group));
    }
}

void Commander::choose_task(OrderKind kind) {
    if (selection_.leader() == none) {
        return;
    }
    if (rules_of(kind).aim == Aim::nothing) {
        disarm();
        session_.give(in_turn({selection_.leader(), kind}));
    } else {
        selection_.armed = selection_.armed == kind ? std::nullopt : std::optional(kind);
    }
}

void Commander::choose_ability(int slot) {
    const int leader = selection_.leader();
    if (leader == none) {
        return;
    }
    const std::vector<Ability>& abilities =
        session_.mission().level.operatives[leader].type.abilities;
    if (slot < count_of(abilities)) {
        choose_task(task_of(abilities[slot], session_.state(), leader));
    }
}

bool Commander::disarm() {
    return std::exchange(selection_.armed, std::nullopt).has_value();
}

Order Commander::in_turn(Order order) const {
    const auto keeps_them_busy = [&](const Order& earlier) {
        return earlier.who == order.who && earlier.kind != OrderKind::steer &&
               !is_posture(earlier.kind);
    };
    order.is_queued = is_planning_ && std::ranges::any_of(session_.pending(), keeps_them_busy);
    return order;
}

std::vector<Order> Commander::orders_for(const Order& intent) const {
    const bool is_to_hide =
        intent.kind == OrderKind::use &&
        session_.mission().level.things[intent.target.index].is(ThingKind::hideout);
    if (intent.kind != OrderKind::move && !is_to_hide) {
        const bool lacks_target =
            rules_of(intent.kind).aim == Aim::target && intent.target.is_nothing();
        return lacks_target ? std::vector<Order>{}
                            : std::vector{without_unused_members(in_turn(intent))};
    }
    // The nearest operative takes the place itself, so that nobody has to pass anybody.
    const std::vector<Operative>& operatives = session_.state().operatives;
    std::vector<int> group = selection_.group;
    std::ranges::stable_sort(group, {},
                             [&](int one) { return distance(operatives[one].at, intent.point); });
    std::vector<Order> orders;
    for (const int operative : group) {
        Order theirs = intent;
        theirs.who = operative;
        orders.push_back(without_unused_members(in_turn(theirs)));
    }
    return orders;
}

void Commander::click(Vec2 place, bool run, bool adding) {
    const Mission& mission = session_.mission();
    const State& state = session_.state();
    last_orders_.clear();
    const std::optional<Order> order = intent_at(mission, state, selection_, place, run);
    if (!order) {
        if (const int operative = operative_at(state, place); operative != none) {
            select(operative, adding);
        }
        return;
    }
    last_orders_ = orders_for(*order);
    for (const Order& given : last_orders_) {
        session_.give(given);
    }
    if (!is_task(order->kind) || last_orders_.empty()) {
        return;
    }
    const Order task = last_orders_.front();
    const OrderCheck order_check = check_order({mission, state, task});
    if (last_orders_.size() == 1 && order_check.approach.size() <= 1 && !task.is_queued) {
        // With no walk to hurry, a double-click must not repeat the task.
        last_orders_.clear();
    }
    // One shot is seldom enough, and a refused order needs another try.
    if (task.kind != OrderKind::shoot && (!order_check.refusal || task.is_queued)) {
        disarm();
    }
}

void Commander::hurry() {
    for (int left = is_planning_ ? count_of(last_orders_) : 0; left > 0; --left) {
        session_.undo();
    }
    for (Order order : last_orders_) {
        order.run = true;
        session_.give(order);
    }
}

void Commander::inspect(Vec2 place) {
    constexpr float marker_radius = 0.8F;
    if (disarm()) {
        return;
    }
    std::optional<Vec2>& marker = selection_.marker;
    if (const int enemy = enemy_at(session_.mission(), session_.state(), place); enemy != none) {
        selection_.focus = selection_.focus == enemy ? none : enemy;
    } else {
        selection_.focus = none;
        const bool is_on_marker = marker && distance(*marker, place) < marker_radius;
        marker = is_on_marker ? std::nullopt : std::optional(place);
    }
}

void Commander::inspect_next_enemy(Rect area) {
    const std::vector<Enemy>& enemies = session_.state().enemies;
    std::vector<int> in_view;
    for (int index = 0; index < count_of(enemies); ++index) {
        if (enemies[index].is_present() && contains(area, enemies[index].at)) {
            in_view.push_back(index);
        }
    }
    std::ranges::stable_sort(in_view, {},
                             [&](int one) { return distance(enemies[one].at, area.centre()); });
    const int next = find_index(in_view, [this](int one) { return one == selection_.focus; }) + 1;
    selection_.focus = next < count_of(in_view) ? in_view[next] : none;
    selection_.marker.reset();
}

void Commander::toggle_crawl() {
    if (selection_.leader() == none) {
        return;
    }
    const State shown = session_.shown_state();
    const Operative& leader = shown.operatives[selection_.leader()];
    bool will_be_crawling = leader.crawling;
    for (const Order& step : leader.plan) {
        if (is_planning_ && is_posture(step.kind)) {
            will_be_crawling = step.kind == OrderKind::crawl;
        }
    }
    for (const int operative : selection_.group) {
        session_.give(in_turn({operative, will_be_crawling ? OrderKind::stand : OrderKind::crawl}));
    }
}

bool Commander::steer(Vec2 direction, bool run) {
    run = run && direction != Vec2{};
    if (direction == steering_ && run == is_steering_at_a_run_) {
        return false;
    }
    steering_ = direction;
    is_steering_at_a_run_ = run;
    for (const int operative : selection_.group) {
        session_.give({operative, OrderKind::steer, direction, run});
    }
    return true;
}

}  // namespace nightjar

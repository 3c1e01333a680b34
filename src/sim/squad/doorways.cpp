#include "sim/squad/doorways.hpp"

#include <algorithm>

#include "sim/paths.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/squad/tasks.hpp"

namespace nightjar::sim {
namespace {

Order opening_of(int door, int operative, bool run) {
    return {.who = operative,
            .kind = level::OrderKind::use,
            .run = run,
            .target = level::Target::thing(door),
            .opens_doors = true};
}

/// The whole way to where an order is carried out. Empty if there is none.
nav::Path whole_way(const OrderContext& request) {
    const auto& [mission, state, order] = request;
    if (is_task(order.kind)) {
        return check_order(request).approach;
    }
    const nav::Path path = operative_path(mission, state, order.who, order.point);
    return path.empty() || is_cut_off(mission, state, order.who, path.back(), order.point)
               ? nav::Path{}
               : path;
}

int first_shut_door_on(const Mission& mission, const State& state, nav::Path way) {
    constexpr float stride = 0.05F;
    for (Vec2 next = way.empty() ? Vec2{} : way.front(); !way.empty();) {
        next = nav::advance_along(way, next, stride);
        for (const int door : mission.doors) {
            const level::Shape& body = mission.level.things[door].body;
            if (!state.things[door].on && !state.things[door].gone &&
                contains(grown(body.bounds, stride), next) &&
                (contains(body, next) || distance(nearest_on_outline(body, next), next) < stride)) {
                return door;
            }
        }
    }
    return none;
}

}  // namespace

bool is_cut_off(const Mission& mission, const State& state, int operative, Vec2 end, Vec2 place) {
    constexpr float near_enough = 2.5F;
    const WorldGeometry geometry = geometry_of(mission, state);
    const Region& floor = geometry.floor(medium_of(mission, state, operative));
    return floor.contains(place) &&
           (distance(end, place) > near_enough || floor.first_exit({end, place}));
}

bool lacks_a_way(const OrderContext& request) {
    return is_task(request.order.kind)
               ? check_order(request).refusal == level::Refusal::no_path
               : request.order.kind == level::OrderKind::move && whole_way(request).empty();
}

std::optional<State> with_doors_open(const Mission& mission, const State& state, int operative) {
    std::optional<State> opened;
    for (const int door : mission.doors) {
        if (state.things[door].on ||
            rules_of(level::OrderKind::use)
                .check({mission, state, opening_of(door, operative, false)})) {
            continue;
        }
        State& copy = opened ? *opened : opened.emplace(state);
        std::vector<int>& removed = copy.removed_obstacles.things;
        removed.insert(std::ranges::upper_bound(removed, door), door);
        copy.things[door].on = true;
    }
    return opened;
}

std::optional<Order> door_opening_for(const OrderContext& request) {
    const auto& [mission, state, order] = request;
    const bool may_open = is_task(order.kind)
                              ? rules_of(order.kind).reach == Reach::touch
                              : order.kind == level::OrderKind::move && order.opens_doors;
    const std::optional<State> opened = may_open && !request.self().is_aboard()
                                            ? with_doors_open(mission, state, order.who)
                                            : std::nullopt;
    const int door =
        opened ? first_shut_door_on(mission, state, whole_way({mission, *opened, order})) : none;
    if (door == none) {
        return std::nullopt;
    }
    const Order opening = opening_of(door, order.who, order.run);
    return check_order({mission, state, opening}).refusal ? std::nullopt : std::optional(opening);
}

bool open_the_way(const World& world, const Order& order) {
    std::vector<Order>& plan = world.state.operatives[order.who].plan;
    const std::optional<Order> opening = door_opening_for({world.mission, world.state, order});
    if (!opening || count_of(plan) >= longest_plan) {
        return false;
    }
    plan.insert(plan.begin(), order)->is_queued = true;
    begin_task(world, *opening);
    return true;
}

}  // namespace nightjar::sim

#include "sim/squad/operatives.hpp"

#include "sim/abilities/carry.hpp"
#include "sim/birds/moods.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/vehicles.hpp"
#include "sim/squad/doorways.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/squad/walking.hpp"

namespace nightjar::sim {
namespace {

/// A path that ends more than this many metres from its destination has fallen short.
constexpr float falling_short = 1;

void steer(Operative& operative, const Order& order) {
    const bool is_release = order.point == Vec2{};
    // Letting go of the keys just after giving a task does not call it off.
    if (is_release && operative.task.is_active() && operative.steering != Vec2{}) {
        operative.steering = {};
        return;
    }
    stop(operative);
    operative.steering = normalised(order.point);
    if (!is_release) {
        set_off(operative, order.run);
    }
}

/// Those aboard keep their seats, and only the first of them can move.
void apply_order_aboard(const World& world, const Order& order) {
    Operative& operative = world.state.operatives[order.who];
    if (is_posture(order.kind)) {
        world.report(OrderRefused{order, level::Refusal::is_aboard});
    } else if (driver_for(world.mission, world.state, order.who) != order.who) {
        if (order.kind == level::OrderKind::move || order.point != Vec2{}) {
            world.report(OrderRefused{order, level::Refusal::is_a_passenger});
        }
    } else if (order.kind == level::OrderKind::steer) {
        steer(operative, order);
    } else {
        stop(operative);
        set_off(operative, order.run);
        drive_to(world, order.who, order.point);
    }
}

/// A passenger's plan waits until the drive is over.
bool is_ready_for_more(const World& world, int operative) {
    const int driver = driver_for(world.mission, world.state, operative);
    return is_idle(world.state.operatives[operative]) &&
           (driver == none || world.state.operatives[driver].path.empty());
}

void begin_move(const World& world, const Order& order) {
    Operative& operative = world.state.operatives[order.who];
    stop(operative);
    set_off(operative, order.run);
    operative.path = path_to_free_spot(world.mission, world.state, order.who, order.point);
    const Vec2 end = operative.path.empty() ? order.point : operative.path.back();
    const bool is_opening = order.opens_doors &&
                            is_cut_off(world.mission, world.state, order.who, end, order.point) &&
                            open_the_way(world, order);
    if (!is_opening && distance(end, order.point) > falling_short) {
        operative.task = {order};
    }
    call_tame_flocks(world, order.point);
}

/// A walk that has found no way to its place counts as a refused step.
void stop_plan_if_cut_off(const World& world, int index) {
    Operative& operative = world.state.operatives[index];
    const Order& order = operative.task.order;
    if (order.kind == level::OrderKind::move &&
        is_cut_off(world.mission, world.state, index, operative.at, order.point)) {
        world.report(OrderRefused{order, level::Refusal::no_path});
        operative.plan.clear();
        operative.task = {};
    }
}

void apply_order(const World& world, const Order& order) {
    Operative& operative = world.state.operatives[order.who];
    if (operative.is_aboard() && !is_task(order.kind) && order.kind != level::OrderKind::place) {
        apply_order_aboard(world, order);
        return;
    }
    switch (order.kind) {
        case level::OrderKind::move:
            begin_move(world, order);
            break;
        case level::OrderKind::steer:
            steer(operative, order);
            break;
        case level::OrderKind::crawl:
            put_down(world, order.who);
            operative.wants_to_crawl() = !operative.has_hands_full();
            operative.running = false;
            break;
        case level::OrderKind::stand:
            operative.wants_to_crawl() = false;
            break;
        case level::OrderKind::place:
            if (operative.is_aboard()) {
                leave_vehicle(world, order.who, order.point);
            }
            stop(operative);
            operative.velocity = {};
            operative.climb = {};
            operative.hideout = none;
            operative.at = ground_at(world.geometry(), order.point,
                                     medium_of(world.mission, world.state, order.who));
            break;
        default:
            begin_task(world, order);
            break;
    }
}

}  // namespace

Vec2 ground_at(const WorldGeometry& geometry, Vec2 point, Medium medium) {
    return geometry.floor(medium).contains(point)
               ? point
               : geometry.navmesh(medium).nearest_ground(point).value_or(point);
}

Operative starting_operative(const Mission& mission, const State& state, int index) {
    const level::OperativeSetup& setup = mission.level.operatives[index];
    const level::OperativeStats& stats = setup.type.stats;
    Operative operative;
    const bool is_in_water =
        setup.type.has(level::Ability::dive) && mission.is_deep_water(setup.at);
    operative.at = ground_at(geometry_of(mission, state), setup.at,
                             is_in_water ? Medium::amphibious : Medium::land);
    operative.crawling = is_in_water;
    operative.swim.depth = is_in_water ? Swim::Depth::surface : Swim::Depth::dry;
    operative.facing = setup.facing;
    operative.health = stats.health;
    operative.captive = setup.captive;
    operative.supplies = {.rounds = static_cast<int>(stats.rounds),
                          .rifle_rounds = static_cast<int>(stats.rifle_rounds),
                          .charges = static_cast<int>(stats.charges),
                          .grain = static_cast<int>(stats.grain),
                          .uniforms = static_cast<int>(stats.uniforms),
                          .traps = static_cast<int>(stats.traps),
                          .harpoons = static_cast<int>(stats.harpoons)};
    return operative;
}

void stop(Operative& operative) {
    halt(operative);
    operative.steering = {};
    operative.task = {};
}

void apply_orders(const World& world, std::span<const Order> orders) {
    for (const Order& order : orders) {
        if (world.state.outcome != Outcome::playing) {
            return;
        }
        Operative& operative = world.state.operatives[order.who];
        if (operative.captive) {
            world.report(OrderRefused{order, level::Refusal::tied_up});
        } else if (!order.is_queued) {
            if (!is_posture(order.kind)) {
                operative.plan.clear();
            }
            apply_order(world, order);
        } else if (count_of(operative.plan) < longest_plan) {
            operative.plan.push_back(order);
        } else {
            world.report(OrderRefused{order, level::Refusal::plan_is_full});
        }
    }
}

void follow_plans(const World& world) {
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        Operative& operative = world.state.operatives[index];
        while (!operative.plan.empty() && is_ready_for_more(world, index) &&
               world.state.outcome == Outcome::playing) {
            stop_plan_if_cut_off(world, index);
            if (operative.plan.empty()) {
                break;
            }
            const Order next = operative.plan.front();
            operative.plan.erase(operative.plan.begin());
            apply_order(world, next);
        }
    }
}

Activity activity_of(const Operative& operative) {
    if (!operative.alive()) {
        return Activity::dead;
    }
    if (!operative.is_at_large()) {
        return operative.captive ? Activity::captive : Activity::hidden;
    }
    if (operative.climb.is_under_way()) {
        return Activity::climb;
    }
    if (operative.is_aboard()) {
        return Activity::aboard;
    }
    if (operative.is_swimming()) {
        return operative.is_under_water() ? Activity::dive : Activity::swim;
    }
    if (operative.task.order.kind == level::OrderKind::push && operative.task.ticks_worked > 0) {
        return Activity::push;
    }
    if (operative.has_hands_full()) {
        return Activity::carry;
    }
    if (operative.crawling) {
        return Activity::crawl;
    }
    if (operative.path.empty() && operative.steering == Vec2{}) {
        return Activity::stand;
    }
    return operative.running ? Activity::run : Activity::walk;
}

}  // namespace nightjar::sim

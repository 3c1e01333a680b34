#include "sim/squad/operatives.hpp"

#include "sim/abilities/carry.hpp"
#include "sim/birds/moods.hpp"
#include "sim/squad/plans.hpp"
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

void apply_order(const World& world, const Order& order) {
    Operative& operative = world.state.operatives[order.who];
    switch (order.kind) {
        case level::OrderKind::move:
            stop(operative);
            set_off(operative, order.run);
            operative.path = path_to_free_spot(world.mission, world.state, order.who, order.point);
            if (!operative.path.empty() &&
                distance(operative.path.back(), order.point) > falling_short) {
                operative.task = {order};
            }
            call_tame_flocks(world, order.point);
            break;
        case level::OrderKind::steer:
            steer(operative, order);
            break;
        case level::OrderKind::crawl:
            put_down_body(world, order.who);
            operative.wants_to_crawl() = true;
            operative.running = false;
            break;
        case level::OrderKind::stand:
            operative.wants_to_crawl() = false;
            break;
        case level::OrderKind::place:
            stop(operative);
            operative.velocity = {};
            operative.climb = {};
            operative.hideout = none;
            operative.at = ground_at(world.geometry(), order.point);
            break;
        default:
            begin_task(world, order);
            break;
    }
}

}  // namespace

Vec2 ground_at(const WorldGeometry& geometry, Vec2 point) {
    return geometry.floor().contains(point)
               ? point
               : geometry.navmesh().nearest_ground(point).value_or(point);
}

Operative starting_operative(const Mission& mission, const State& state, int index) {
    const level::OperativeSetup& setup = mission.level.operatives[index];
    const level::OperativeStats& stats = setup.type.stats;
    Operative operative;
    operative.at = ground_at(geometry_of(mission, state), setup.at);
    operative.facing = setup.facing;
    operative.health = stats.health;
    operative.captive = setup.captive;
    operative.supplies = {.rounds = static_cast<int>(stats.rounds),
                          .rifle_rounds = static_cast<int>(stats.rifle_rounds),
                          .charges = static_cast<int>(stats.charges),
                          .grain = static_cast<int>(stats.grain),
                          .uniforms = static_cast<int>(stats.uniforms),
                          .traps = static_cast<int>(stats.traps)};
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
    for (Operative& operative : world.state.operatives) {
        while (!operative.plan.empty() && is_idle(operative) &&
               world.state.outcome == Outcome::playing) {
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
    if (operative.carrying != none) {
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

#include "sim/operatives.hpp"

#include "core/ticks.hpp"
#include "sim/paths.hpp"
#include "sim/pistol.hpp"

namespace nightjar {
namespace {

/// Degrees a second. Facing is only for show: an operative can set off in any direction at once.
constexpr float turn_rate = 900;
constexpr int ticks_before_giving_up = ticks_per_second;
/// Moving at less than this share of the wanted speed counts as being blocked.
constexpr float blocked_share = 0.1F;

void stop(Operative& operative) {
    operative.path.clear();
    operative.steering = {};
    operative.running = false;
    operative.blocked_ticks = 0;
}

void set_off(Operative& operative, bool run) {
    stop(operative);
    operative.running = run;
    if (run) {
        operative.crawling = false;
    }
}

void apply_order(const World& world, const Order& order) {
    Operative& operative = world.state.operatives[order.who];
    switch (order.kind) {
        case OrderKind::move:
            set_off(operative, order.run);
            operative.path = operative_path(world.mission, world.state, operative.at, order.point);
            break;
        case OrderKind::steer:
            set_off(operative, order.run && order.point != Vec2{});
            operative.steering = normalised(order.point);
            break;
        case OrderKind::crawl:
            operative.crawling = true;
            operative.running = false;
            break;
        case OrderKind::stand:
            operative.crawling = false;
            break;
        case OrderKind::place:
            place(world.mission, operative, order.point);
            break;
        case OrderKind::shoot:
            shoot(world, order.who, order.target);
            break;
    }
}

float speed_of(const Operative& operative, const OperativeStats& stats) {
    if (operative.crawling) {
        return stats.crawl_speed;
    }
    return operative.running ? stats.run_speed : stats.walk_speed;
}

void follow_path(const World& world, int index, float speed) {
    Operative& operative = world.state.operatives[index];
    const bool blocked = length(operative.velocity) < blocked_share * speed;
    operative.blocked_ticks = blocked ? operative.blocked_ticks + 1 : 0;

    const Vec2 next = advance_along(operative.path, operative.at, speed * seconds_per_tick);
    operative.velocity = (next - operative.at) / seconds_per_tick;
    if (operative.path.empty()) {
        world.report({.kind = EventKind::arrived, .who = world.operative_id(index), .at = next});
    }
    if (operative.path.empty() || operative.blocked_ticks > ticks_before_giving_up) {
        stop(operative);
    }
}

}  // namespace

void place(const Mission& mission, Operative& operative, Vec2 point) {
    stop(operative);
    operative.velocity = {};
    operative.at = point;
    if (!mission.floor.contains(point)) {
        operative.at = mission.navmesh.nearest_ground(point).value_or(point);
    }
}

void apply_orders(const World& world, std::span<const Order> orders) {
    for (const Order& order : orders) {
        if (world.state.outcome == Outcome::playing) {
            apply_order(world, order);
        }
    }
}

void steer_operatives(const World& world) {
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        Operative& operative = world.state.operatives[index];
        if (world.state.outcome != Outcome::playing) {
            stop(operative);
        }
        const float speed = speed_of(operative, world.mission.level.operatives[index].type.stats);
        if (operative.path.empty()) {
            operative.velocity = operative.steering * speed;
        } else {
            follow_path(world, index, speed);
        }
        const float heading = heading_of(operative.velocity, operative.facing);
        operative.facing = turn_towards(operative.facing, heading, turn_rate * seconds_per_tick);
    }
}

std::string_view activity_of(const Operative& operative) {
    if (!operative.alive()) {
        return "dead";
    }
    if (operative.crawling) {
        return "crawl";
    }
    if (operative.path.empty() && operative.steering == Vec2{}) {
        return "stand";
    }
    return operative.running ? "run" : "walk";
}

}  // namespace nightjar

#include "sim/abilities/push.hpp"

#include "core/ticks.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/senses/noise.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::sim {
namespace {

/// Metres from a crate to the centre of whoever has hold of it.
constexpr float holding_gap = level::operative_radius + 0.08F;
/// A crate is there once it is this many metres off. It is stuck if straining gains less than this.
constexpr float near_enough_for_a_crate = 0.05F;
constexpr float least_push = 0.15F;
constexpr int ticks_of_straining = ticks_per_second / 2;
constexpr int ticks_between_scrapes = ticks_per_second / 2;
/// How squarely someone on the keys must walk into a crate to push it.
constexpr float least_squareness = 0.75F;

int crate_of(const OrderContext& request) {
    return request.mission.movable_of(request.order.target);
}

Vec2 way_to_go(const OrderContext& request) {
    return request.order.point - request.state.movables[crate_of(request)].pose.at;
}

Vec2 back_of(const Mission& mission, const State& state, int crate, Vec2 way, float margin) {
    const Vec2 centre = state.movables[crate].pose.at;
    const Segment inwards{centre - normalised(way) * (mission.movables[crate].hull().reach() + 1),
                          centre};
    return lerp(inwards.from, inwards.to,
                hull_now(mission, state, crate).first_touch(inwards, margin).value_or(0));
}

/// A crate is pushed from behind. With no way to stand there it is pulled, so none is ever stuck.
Vec2 aim_at_crate(const OrderContext& request, Vec2 from) {
    const auto& [mission, state, order] = request;
    const Vec2 stance = back_of(mission, state, crate_of(request), way_to_go(request), holding_gap);
    const WorldGeometry geometry = request.geometry();
    const std::optional<nav::IslandPoint> start =
        geometry.navmesh().nearest_on({}, request.self().footing());
    const auto behind =
        start ? geometry.navmesh().nearest_on(std::array{start->island}, stance) : std::nullopt;
    return behind && distance(behind->at, stance) < holding_gap / 2 &&
                   request.self().task.ticks_worked == 0
               ? back_of(mission, state, crate_of(request), way_to_go(request), level::standoff)
               : side_of_thing(mission, state, order.target.index, from);
}

std::optional<level::Refusal> check_push(const OrderContext& request) {
    const level::Target target = request.order.target;
    return refusal_if(!target.is_thing() ||
                          !request.mission.level.things[target.index].is(level::ThingKind::crate),
                      level::Refusal::cannot_be_pushed);
}

bool is_push_over(const OrderContext& request) {
    return length(way_to_go(request)) < near_enough_for_a_crate ||
           request.state.movables[crate_of(request)].driving.blocked_ticks > ticks_of_straining;
}

void let_go_of_crate(const World& world, const Order& order) {
    world.state.movables[world.mission.movable_of(order.target)].velocity = {};
}

void push(const World& world, int operative, int index) {
    constexpr float closing_rate = 6;
    Operative& self = world.state.operatives[operative];
    Movable& crate = world.state.movables[index];
    const bool is_ordered = self.task.is_active();
    const float speed = world.mission.level.operatives[operative].type.hauling_speed();
    const Vec2 way = is_ordered ? self.task.order.point - crate.pose.at : self.steering;
    const Vec2 wanted = limited(way / seconds_per_tick, speed);

    Driving& effort = crate.driving;
    const bool makes_headway =
        self.task.ticks_worked <= 1 || length(way) < effort.least_left - least_push;
    effort.least_left = makes_headway ? length(way) : effort.least_left;
    effort.blocked_ticks = makes_headway ? 0 : effort.blocked_ticks + 1;
    const bool is_stuck = dot(crate.velocity, wanted) <= 0;
    crate.velocity = wanted;
    crate.wake();

    const bool is_behind = dot(normalised(self.at - crate.pose.at), normalised(way)) < -0.3F;
    const Vec2 hold =
        is_behind ? back_of(world.mission, world.state, index, way, holding_gap)
                  : hull_now(world.mission, world.state, index).nearest_to(self.at, holding_gap);
    self.velocity =
        wanted + (is_ordered ? limited((hold - self.at) * closing_rate, speed) : Vec2{});
    self.facing = heading_of(crate.pose.at - self.at, self.facing);
    self.crawling = self.running = false;
    if (world.state.tick % ticks_between_scrapes == 0 && !is_stuck) {
        const level::Target who = level::Target::operative(operative);
        const level::ThingStats& stats =
            world.mission.level.things[world.mission.movables[index].owner.index].type.stats;
        world.report(SoundPlayed{who, "scrape", crate.pose.at});
        make_noise(world, {who, crate.pose.at, stats.noise, NoiseMade::Cause::scrape});
    }
}

}  // namespace

int crate_pushed_by(const Mission& mission, const State& state, int operative) {
    const Operative& self = state.operatives[operative];
    if (self.task.is_active()) {
        const bool is_at_it =
            self.task.order.kind == level::OrderKind::push && self.task.ticks_worked > 0;
        return is_at_it ? mission.movable_of(self.task.order.target) : none;
    }
    if (self.steering == Vec2{} || self.crawling || self.has_hands_full() || self.is_aboard() ||
        !is_able(mission.level.operatives[operative].type, level::OrderKind::push)) {
        return none;
    }
    const int index = movable_at(mission, state, self.at, holding_gap);
    if (index == none || check_push({mission, state, {.target = mission.movables[index].owner}})) {
        return none;
    }
    const Vec2 contact = hull_now(mission, state, index).nearest_to(self.at);
    return dot(normalised(contact - self.at), self.steering) > least_squareness ? index : none;
}

void push_crates(const World& world) {
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        if (const int crate = crate_pushed_by(world.mission, world.state, index); crate != none) {
            push(world, index, crate);
        }
    }
}

template <>
TaskRules task_rules<level::OrderKind::push>() {
    return {.enabled_by = &level::OperativeStats::drag_speed,
            .aim = Aim::target_and_place,
            .reach = Reach::touch,
            .seconds = 0.1F,
            .aim_at = aim_at_crate,
            .check = check_push,
            .is_over = is_push_over,
            .perform = let_go_of_crate};
}

}  // namespace nightjar::sim

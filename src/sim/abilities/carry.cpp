#include "sim/abilities/carry.hpp"

#include <utility>

#include "sim/movables/motion.hpp"
#include "sim/movement.hpp"
#include "sim/senses/clues.hpp"
#include "sim/squad/uses.hpp"

namespace nightjar::sim {
namespace {

/// Where an operative would set a barrel down: ahead of them if there is room, or else to a side.
std::optional<Pose> place_for_load(const Mission& mission, const State& state, int operative) {
    constexpr float room = 0.05F;
    const Operative& self = state.operatives[operative];
    const Hull& shape =
        mission.movables[mission.movable_of(level::Target::thing(self.load))].hull();
    const WorldGeometry geometry = geometry_of(mission, state);
    const Region& floor = geometry.region(hull_floor(Medium::land, Layer::Omits::nothing));
    const std::vector<physics::Body> people = bodies_of(mission, state);
    const std::vector<physics::RigidBody> loose = loose_bodies(mission, state);
    for (const float turn : {0.0F, 40.0F, -40.0F, 80.0F, -80.0F, 130.0F, -130.0F, 180.0F}) {
        const float heading = wrap_heading(self.facing + turn);
        const Pose pose{self.at + direction_of(heading) *
                                      (level::operative_radius + shape.half_size.y + 2 * room),
                        heading};
        const PlacedHull hull(shape, pose);
        const auto is_in_the_way = [&](const physics::Body& other) {
            return other.kind != physics::Body::Kind::absent &&
                   hull.gap_to(other.at) < other.radius;
        };
        const auto overlaps = [&](const physics::RigidBody& other) {
            return hull.gap_to(other.placed()) < room;
        };
        if (floor.contains(pose.at) && !geometry.floor().first_exit({self.at, pose.at}) &&
            hull.gap_to(floor, room) >= room && std::ranges::none_of(people, is_in_the_way) &&
            std::ranges::none_of(loose, overlaps)) {
            return pose;
        }
    }
    return std::nullopt;
}

std::optional<level::Refusal> check_lifting(const OrderContext& request) {
    const level::Target target = request.order.target;
    if (!target.is_thing()) {
        return check_body(request);
    }
    if (!request.mission.level.things[target.index].is_portable()) {
        return level::Refusal::too_heavy;
    }
    if (request.state.things[target.index].gone) {
        return level::Refusal::thing_is_gone;
    }
    return refusal_if(!request.state.movables[request.mission.movable_of(target)].is_solid(),
                      level::Refusal::body_is_carried);
}

std::optional<level::Refusal> check_carrying(const OrderContext& request) {
    if (request.self().load != none) {
        return refusal_if(!place_for_load(request.mission, request.state, request.order.who),
                          level::Refusal::no_room);
    }
    return refusal_if(request.self().carrying == none, level::Refusal::not_carrying);
}

void pick_up(const World& world, const Order& order) {
    Operative& self = world.state.operatives[order.who];
    self.crawling = self.running = false;
    if (order.target.is_thing()) {
        self.load = order.target.index;
        Movable& load = world.state.movables[world.mission.movable_of(order.target)];
        load = {};
        load.status = Movable::Status::absent;
        load.pose = {self.at, self.facing};
    } else {
        self.carrying = order.target.index;
        world.state.enemies[self.carrying].remains = Remains::carried;
    }
}

void drop(const World& world, const Order& order) {
    put_down(world, order.who);
}

/// A body may go straight into the nearest hideout.
std::vector<Use> offer_lifts(const OrderContext& request, Random& random) {
    const std::vector<level::ThingSetup>& things = request.mission.level.things;
    const std::vector<int> hideouts = indices_where(
        things, [](const level::ThingSetup& one) { return one.is(level::ThingKind::hideout); });
    std::vector<Use> uses = plain_uses(request, random);
    for (Use& use : uses) {
        const level::Target load = use.orders.front().target;
        if (load.is_enemy() && !hideouts.empty() && random.below(2) == 0) {
            const int nearest = std::ranges::min(hideouts, {}, [&](int hideout) {
                return distance(things[hideout].at, request.state.enemies[load.index].at);
            });
            follow_with(use, level::OrderKind::use, level::Target::thing(nearest));
        }
    }
    return uses;
}

std::vector<Use> offer_drops(const OrderContext& request, Random& /*random*/) {
    Use use{{request.order}};
    const int body = request.self().carrying;
    if (body != none && !request.state.enemies[body].is_eliminated()) {
        follow_with(use, level::OrderKind::tie, level::Target::enemy(body));
    }
    return {use};
}

}  // namespace

std::optional<level::Refusal> check_body(const OrderContext& request) {
    const level::Target target = request.order.target;
    if (!target.is_enemy()) {
        return level::Refusal::no_body;
    }
    if (request.state.enemies[target.index].remains == Remains::carried) {
        return level::Refusal::body_is_carried;
    }
    return refusal_if(!is_body_on_ground(request.mission, request.state, target.index),
                      level::Refusal::no_body);
}

void put_down(const World& world, int operative) {
    Operative& self = world.state.operatives[operative];
    if (const auto pose = self.load == none
                              ? std::nullopt
                              : place_for_load(world.mission, world.state, operative)) {
        Movable& load = world.state.movables[world.mission.movable_of(
            level::Target::thing(std::exchange(self.load, none)))];
        load.pose = *pose;
        load.wake();
        world.report(SoundPlayed{level::Target::operative(operative), "barrel_down", pose->at});
    }
    if (self.carrying != none) {
        Enemy& body = world.state.enemies[std::exchange(self.carrying, none)];
        body.remains = Remains::lying;
        body.at = self.at;
        body.facing = wrap_heading(self.facing + half_turn / 2);
    }
}

template <>
TaskRules task_rules<level::OrderKind::carry>() {
    return {.ability = level::Ability::carry,
            .enabled_by = &level::OperativeStats::drag_speed,
            .aim = Aim::target,
            .reach = Reach::touch,
            .seconds = 0.6F,
            .check = check_lifting,
            .perform = pick_up,
            .offer = offer_lifts};
}

template <>
TaskRules task_rules<level::OrderKind::drop>() {
    return {.ability = level::Ability::carry,
            .enabled_by = &level::OperativeStats::drag_speed,
            .seconds = 0.3F,
            .is_one_handed = true,
            .check = check_carrying,
            .perform = drop,
            .offer = offer_drops};
}

}  // namespace nightjar::sim

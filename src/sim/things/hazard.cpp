#include "sim/things/hazard.hpp"

#include "sim/combat/damage.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/senses/noise.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/site/things.hpp"

namespace nightjar::sim {
namespace {

/// The speed of a runaway, and how quickly it gains and loses that, in metres and seconds.
constexpr float rolling_speed = 5;
constexpr float rolling_acceleration = 7;
constexpr float held_up_speed = 0.1F;
constexpr float crushing_damage = 1000;

std::optional<level::Refusal> check_hazard(const OrderContext& request, int thing) {
    return refusal_if(!can_be_let_go(request.mission, request.state, thing),
                      level::Refusal::cannot_be_let_go);
}

void land_load(const World& world, int thing) {
    const level::ThingSetup& setup = world.mission.level.things[thing];
    const Thing& state = world.state.things[thing];
    if (!state.on || setup.type.stats.span == 0 ||
        world.state.tick - state.changed != ticks_of_falling) {
        return;
    }
    const level::Target load = level::Target::thing(thing);
    const Vec2 at = setup.load_at();
    const auto crush_if_under = [&](level::Target victim, Vec2 place) {
        if (distance(at, place) <= setup.type.stats.crush_radius &&
            world.mission.storey_at(at) == world.mission.storey_at(place) &&
            is_in_sight(world.geometry(), at, place, Subject::air)) {
            apply_damage(world, victim,
                         {load, crushing_damage, heading_of(place - at), Attack::Kind::accident});
        }
    };
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        const Enemy& enemy = world.state.enemies[index];
        if ((enemy.is_present() || (enemy.is_down() && enemy.remains == Remains::lying)) &&
            world.mission.type_of(index).movement != level::Movement::fly) {
            crush_if_under(level::Target::enemy(index), enemy.at);
        }
    }
    for (int index = 0; index < count_of(world.state.operatives); ++index) {
        const Operative& operative = world.state.operatives[index];
        if (operative.alive() && operative.hideout == none && world.state.outcome != Outcome::won) {
            crush_if_under(level::Target::operative(index), operative.at);
        }
    }
    world.report(SoundPlayed{load, "load_fall", at});
    world.report(Crashed{load, at});
    make_noise(world, {load, at, setup.type.stats.noise, NoiseMade::Cause::crash});
}

}  // namespace

bool can_be_let_go(const Mission& mission, const State& state, int thing) {
    const level::ThingSetup& setup = mission.level.things[thing];
    const bool is_hazard = setup.is(level::ThingKind::hazard);
    if (state.things[thing].on || state.things[thing].gone ||
        !(is_hazard || setup.is(level::ThingKind::vehicle))) {
        return false;
    }
    const int movable = mission.movable_of(level::Target::thing(thing));
    if (movable == none) {
        return is_hazard && setup.type.stats.span > 0;
    }
    const Movable& body = state.movables[movable];
    return setup.type.stats.roll > 0 && body.status == Movable::Status::unmoved &&
           body.crew.empty();
}

void let_go(const World& world, int operative, int thing) {
    set_thing(world, thing, true, level::Target::operative(operative));
    const level::ThingSetup& setup = world.mission.level.things[thing];
    const level::Target owner = level::Target::thing(thing);
    if (const int movable = world.mission.movable_of(owner); movable != none) {
        world.state.movables[movable].metres_to_roll = setup.type.stats.roll;
        // With its engine off, a lorry rolls in silence.
        if (setup.is(level::ThingKind::hazard)) {
            world.report(SoundPlayed{owner, "logs", setup.at});
            make_noise(world,
                       {owner, setup.at + direction_of(setup.facing) * (setup.type.stats.roll / 2),
                        setup.type.stats.noise, NoiseMade::Cause::crash});
        }
    }
}

void roll_on(const World& world, int movable) {
    Movable& body = world.state.movables[movable];
    const float rolled = length(body.velocity);
    const float speed =
        std::min(rolling_speed, std::sqrt(rolling_acceleration * body.metres_to_roll));
    body.velocity += limited(direction_of(body.pose.facing) * speed - body.velocity,
                             rolling_acceleration * seconds_per_tick);
    body.spin = approach(body.spin, 0, half_turn * seconds_per_tick);
    // A runaway that is held up must still come to rest in the end.
    body.metres_to_roll = std::max(
        body.metres_to_roll -
            (rolled < held_up_speed ? speed / 2 : length(body.velocity)) * seconds_per_tick,
        0.0F);
    body.wake();
}

template <>
ThingRules thing_rules<level::ThingKind::hazard>() {
    return {.check_use = check_hazard,
            .use = let_go,
            .on_tick = land_load,
            .turned_on = ThingChange::released,
            .turned_off = ThingChange::released};
}

}  // namespace nightjar::sim

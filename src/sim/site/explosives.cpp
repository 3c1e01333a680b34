#include "sim/site/explosives.hpp"

#include "sim/combat/damage.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/impacts.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/senses/noise.hpp"
#include "sim/things/alarm.hpp"
#include "sim/things/door.hpp"

namespace nightjar::sim {
namespace {

/// Enough damage to destroy an armoured machine.
constexpr float blast_damage = 1000;
/// A blast is heard this many times as far as it kills.
constexpr float loudness = 8;

}  // namespace

void explode(const World& world, level::Target by, Vec2 at, float radius) {
    const State& state = world.state;
    world.report(Exploded{by, at, radius});
    const auto strike_at = [&](level::Target victim, Vec2 place) {
        apply_damage(world, victim,
                     {by, blast_damage, heading_of(place - at), Attack::Kind::blast});
    };
    const auto strike_if_near = [&](level::Target victim, Vec2 place) {
        if (distance(at, place) <= radius &&
            world.mission.storey_at(at) == world.mission.storey_at(place) &&
            is_in_sight(world.geometry(), exposed_place(world.mission, state, at, place), place,
                        Subject::air)) {
            strike_at(victim, place);
        }
    };
    for (int index = 0; index < count_of(state.operatives); ++index) {
        const Operative& operative = state.operatives[index];
        if (operative.alive() && operative.hideout == none &&
            !is_enclosed(world.mission, state, index) && state.outcome != Outcome::won) {
            strike_if_near(level::Target::operative(index), operative.at);
        }
    }
    for (int index = 0; index < count_of(state.enemies); ++index) {
        const Enemy& enemy = state.enemies[index];
        if ((enemy.is_present() || (enemy.is_down() && enemy.remains != Remains::hidden)) &&
            world.mission.type_of(index).movement != level::Movement::fly) {
            strike_if_near(level::Target::enemy(index), enemy.at);
        }
    }
    for (int index = 0; index < count_of(state.things); ++index) {
        const level::ThingSetup& setup = world.mission.level.things[index];
        if (setup.is_destructible() && !state.things[index].gone) {
            // Nothing can come between a blast and a door that has shut on it.
            !setup.hull() && contains(setup.body, at)
                ? strike_at(level::Target::thing(index), at)
                : strike_if_near(level::Target::thing(index),
                                 side_of_thing(world.mission, state, index, at));
        }
    }
    throw_movables(world, at, radius);
    make_noise(world, {by, at, loudness * radius, NoiseMade::Cause::blast},
               {.kind = Noise::Kind::danger});
    ring_alarms(world, by, at, at);
}

}  // namespace nightjar::sim

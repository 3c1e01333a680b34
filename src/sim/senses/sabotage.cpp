#include "sim/senses/sabotage.hpp"

#include <ranges>

#include "sim/senses/eyesight.hpp"
#include "sim/senses/noise.hpp"
#include "sim/site/things.hpp"
#include "sim/things/lamp.hpp"
#include "sim/things/power_source.hpp"

namespace nightjar::sim {
namespace {

/// Metres from an enemy's centre to a switch that it can work.
constexpr float mending_reach = 1.5F;

bool is_same_sabotage(const Sabotage& one, const Sabotage& other) {
    return one.thing == other.thing && one.at == other.at;
}

/// A bullet or a blast stops a thing after perception, and is noticed in the next tick.
bool has_just_changed(const State& state, int thing) {
    return state.tick - state.things[thing].changed <= 1;
}

/// The lamps that go dark with a thing: itself, or those that are switched on in its circuit.
bool goes_out_with(const World& world, const level::Lamp& lamp, int thing) {
    const level::ThingSetup& setup = world.mission.level.things[thing];
    if (!world.mission.level.terrain.is_dark() || setup.lamp != none) {
        return lamp.thing == thing;
    }
    return setup.circuit != none && lamp.circuit == setup.circuit &&
           (lamp.thing == none || world.state.things[lamp.thing].on);
}

/// Whether the enemy hears a source of power stop, or stands in a light as it goes out.
bool feels_it_stop(const World& world, int enemy, int thing) {
    if (!has_just_changed(world.state, thing)) {
        return false;
    }
    const level::ThingSetup& setup = world.mission.level.things[thing];
    const Vec2 at = world.state.enemies[enemy].at;
    const WorldGeometry geometry = world.geometry();
    const auto lit_him = [&](const level::Lamp& lamp) {
        return goes_out_with(world, lamp, thing) && would_light(geometry, lamp, at);
    };
    return (setup.lamp == none && reaches(geometry, setup.side_facing(at),
                                          world.mission.stats_of(enemy).sabotage_hearing, at)) ||
           std::ranges::any_of(world.mission.level.terrain.lamps, lit_him);
}

bool notices(const World& world, int enemy, std::span<const Segment> cover,
             const Sabotage& sabotage) {
    const level::Level& level = world.mission.level;
    // A dead lamp does not take him across the whole site.
    if (distance(world.state.enemies[enemy].memory.anchor, sabotage.at) >
        world.mission.stats_of(enemy).leash) {
        return false;
    }
    const auto is_in_cone = [&](Vec2 place) {
        return sees_high(world.mission, world.state, cover, enemy, place, Look::in_cone);
    };
    if (is_in_cone(place_to_mend(level, sabotage, world.state.enemies[enemy].at))) {
        return true;
    }
    if (sabotage.thing == none) {
        return false;
    }
    const level::ThingSetup& setup = level.things[sabotage.thing];
    const auto is_seen_dark = [&](const level::Lamp& lamp) {
        return goes_out_with(world, lamp, sabotage.thing) && is_in_cone(lamp.at);
    };
    const auto is_seen_dead = [&](int index) {
        const level::EnemySetup& machine = level.enemies[index];
        return setup.circuit != none && machine.circuit == setup.circuit &&
               world.state.enemies[index].duty != Duty::absent && is_in_cone(machine.at);
    };
    const auto machines = std::views::iota(0, count_of(level.enemies));
    return feels_it_stop(world, enemy, sabotage.thing) ||
           (setup.lamp == none && (std::ranges::any_of(level.terrain.lamps, is_seen_dark) ||
                                   std::ranges::any_of(machines, is_seen_dead)));
}

/// A lamp with no power would be dark anyway, and by day nobody looks at one.
bool is_missed_when_off(const level::Level& level, const State& state,
                        const level::ThingSetup& thing) {
    return thing.is(level::ThingKind::power_source) ||
           (thing.lamp != none && level.terrain.is_dark() && is_powered(state, thing.circuit));
}

}  // namespace

std::vector<Sabotage> sabotage_on_site(const Mission& mission, const State& state) {
    std::vector<Sabotage> found;
    for (int index = 0; index < count_of(state.things); ++index) {
        const level::ThingSetup& setup = mission.level.things[index];
        if (setup.starts_on && !state.things[index].on &&
            is_missed_when_off(mission.level, state, setup)) {
            found.push_back({index, setup.at});
        }
    }
    for (const Vec2 cut : state.removed_obstacles.cuts) {
        found.push_back({none, cut});
    }
    return found;
}

void look_for_sabotage(const World& world, int enemy, std::span<const Segment> cover,
                       std::span<const Sabotage> on_site) {
    if (world.mission.stats_of(enemy).sabotage_hearing == 0) {
        return;
    }
    std::vector<Sabotage>& known = world.state.enemies[enemy].knowledge.sabotage;
    std::erase_if(known, [&](const Sabotage& one) {
        return one.thing != none && world.state.things[one.thing].on;
    });
    for (const Sabotage& sabotage : on_site) {
        const auto is_it = [&](const Sabotage& one) { return is_same_sabotage(one, sabotage); };
        if (std::ranges::none_of(known, is_it) && notices(world, enemy, cover, sabotage)) {
            known.push_back(sabotage);
            world.report(Noticed{level::Target::enemy(enemy), Noticed::What::sabotage,
                                 sabotage.target(), sabotage.at});
        }
    }
}

Vec2 place_to_mend(const level::Level& level, const Sabotage& sabotage, Vec2 from) {
    return sabotage.thing == none ? sabotage.at : level.things[sabotage.thing].side_facing(from);
}

void see_to_sabotage(const World& world, int enemy) {
    Enemy& self = world.state.enemies[enemy];
    const int index = self.knowledge.unchecked_sabotage();
    if (index == none) {
        return;
    }
    Sabotage& sabotage = self.knowledge.sabotage[index];
    sabotage.is_checked = true;
    const Vec2 place = place_to_mend(world.mission.level, sabotage, self.at);
    if (sabotage.thing != none && !world.state.things[sabotage.thing].gone &&
        !world.state.things[sabotage.thing].on && distance(self.at, place) < mending_reach &&
        !world.geometry().floor().first_exit({self.at, place})) {
        set_thing(world, sabotage.thing, true, level::Target::enemy(enemy));
    }
}

}  // namespace nightjar::sim

#include "sim/senses/sabotage.hpp"

#include "sim/senses/eyesight.hpp"
#include "sim/senses/noise.hpp"
#include "sim/site/things.hpp"

namespace nightjar::sim {
namespace {

/// Metres from an enemy's centre to a switch that it can work.
constexpr float mending_reach = 1.5F;

bool is_same_sabotage(const Sabotage& one, const Sabotage& other) {
    return one.thing == other.thing && one.at == other.at;
}

/// Whether the enemy hears a source stop, or stands in the light of a lamp that goes out with it.
bool feels_power_stop(const World& world, int enemy, int thing) {
    const level::ThingSetup& source = world.mission.level.things[thing];
    const Vec2 at = world.state.enemies[enemy].at;
    const WorldGeometry geometry = world.geometry();
    const auto lit_him = [&](const level::Lamp& lamp) {
        return source.circuit != none && lamp.circuit == source.circuit &&
               distance(lamp.at, at) < lamp.radius &&
               vision::line_is_clear(geometry.open_above(), at, lamp.at);
    };
    // A bullet or a blast stops a source after perception, and is noticed in the next tick.
    return world.state.tick - world.state.things[thing].changed <= 1 &&
           (reaches(geometry, source.side_facing(at),
                    world.mission.stats_of(enemy).sabotage_hearing, at) ||
            std::ranges::any_of(world.mission.level.terrain.lamps, lit_him));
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
    const int circuit = level.things[sabotage.thing].circuit;
    const auto is_seen_dead = [&](const auto& item) {
        return circuit != none && item.circuit == circuit && is_in_cone(item.at);
    };
    return feels_power_stop(world, enemy, sabotage.thing) ||
           std::ranges::any_of(level.terrain.lamps, is_seen_dead) ||
           std::ranges::any_of(level.enemies, is_seen_dead);
}

}  // namespace

std::vector<Sabotage> sabotage_on_site(const Mission& mission, const State& state) {
    std::vector<Sabotage> found;
    for (int index = 0; index < count_of(state.things); ++index) {
        const level::ThingSetup& setup = mission.level.things[index];
        if (setup.is(level::ThingKind::power_source) && setup.starts_on &&
            !state.things[index].on) {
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

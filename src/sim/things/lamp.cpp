#include "sim/things/lamp.hpp"

#include "core/angle.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/site/thing_rules.hpp"
#include "sim/site/things.hpp"
#include "sim/things/power_source.hpp"

namespace nightjar::sim {
namespace {

/// A stone that is aimed within this many metres of a lamp hits it.
constexpr float stone_accuracy = 0.7F;

}  // namespace

bool is_shining(const level::Terrain& terrain, const State& state, const level::Lamp& lamp) {
    return terrain.is_dark() && is_powered(state, lamp.circuit) &&
           (lamp.thing == none || state.things[lamp.thing].on);
}

bool would_light(const WorldGeometry& geometry, const level::Lamp& lamp, Vec2 place) {
    return distance(lamp.at, place) <= lamp.radius &&
           geometry.floors().storey_at(place) <= geometry.floors().storey_at(lamp.at) &&
           is_in_sight(geometry, lamp.at, place, Subject::air);
}

std::vector<Polygon> area_lit_by(const WorldGeometry& geometry, const level::Lamp& lamp) {
    return seen_area(geometry, {lamp.at, 0, full_turn, lamp.radius}, Subject::air, {},
                     geometry.floors().storey_at(lamp.at));
}

bool is_lit(const Mission& mission, const State& state, Vec2 place) {
    const level::Terrain& terrain = mission.level.terrain;
    bool is_found = false;
    mission.lamps.visit_in({place, place}, [&](int index) {
        const level::Lamp& lamp = terrain.lamps[index];
        is_found = is_found || (is_shining(terrain, state, lamp) &&
                                would_light(geometry_of(mission, state), lamp, place));
    });
    return is_found;
}

int lamp_struck_at(const Mission& mission, const State& state, Vec2 place) {
    const level::Terrain& terrain = mission.level.terrain;
    int struck = none;
    float gap = stone_accuracy;
    for (const int index : mission.lamps.items_in(square_around(place, stone_accuracy))) {
        const level::Lamp& lamp = terrain.lamps[index];
        if (distance(lamp.at, place) < gap && is_shining(terrain, state, lamp) &&
            would_light(geometry_of(mission, state), lamp, place)) {
            gap = distance(lamp.at, place);
            struck = lamp.thing;
        }
    }
    return struck;
}

template <>
ThingRules thing_rules<level::ThingKind::lamp>() {
    return {.use = toggle_thing};
}

}  // namespace nightjar::sim

// Vehicles, crates and hazards that could not do what they are for.

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/squad/reach.hpp"
#include "sim/tick.hpp"

namespace nightjar::authoring {
namespace {

/// Metres by which an author may place a body into a wall, as it is eased out when it first moves.
constexpr float tolerated_overlap = 0.1F;

/// Empty if the body has room.
std::string why_no_room(const sim::Mission& mission, const sim::State& start, int index) {
    const sim::MovableSetup& setup = mission.movables[index];
    const Region& floor =
        mission.starting_geometry().region(hull_floor(setup.medium, sim::Layer::Omits::movables));
    const PlacedHull hull = hull_now(mission, start, index);
    const bool is_boat = setup.medium == sim::Medium::water;
    // A car's centre is moved out of a wall, and has a warning of its own.
    if (!floor.contains(start.movables[index].pose.at)) {
        return is_boat
                   ? R"(is not afloat, and will not move; put it in a wall of type "deep_water")"
                   : fmt::format("is {}; put it on open ground",
                                 whereabouts(mission, start.movables[index].pose.at, setup.owner));
    }
    if (const float gap = hull.gap_to(floor, 0); gap < -tolerated_overlap) {
        return fmt::format("reaches {:.1f} m into {}; move it or turn it", -gap,
                           is_boat ? "the bank or a wall" : "a wall or deep water");
    }
    for (int other = 0; other < index; ++other) {
        // Another car may have driven off by the time that an absent one comes.
        const bool is_in_the_way =
            start.movables[index].is_solid() || mission.movables[other].owner.is_thing();
        if (start.movables[other].is_solid() && is_in_the_way &&
            hull.gap_to(hull_now(mission, start, other)) < -tolerated_overlap) {
            return fmt::format(R"(overlaps "{}"; move them apart)",
                               json::excerpt(id_of(mission.level, mission.movables[other].owner)));
        }
    }
    return {};
}

/// Empty if somebody could get from the bank into this boat.
std::string why_out_of_reach(const sim::Mission& mission, const sim::State& start, int boat) {
    const PlacedHull hull = hull_now(mission, start, boat);
    const auto is_near_a_bank = [&](Vec2 corner) {
        const std::optional<Vec2> bank =
            mission.starting_geometry().navmesh().nearest_ground(corner);
        return bank && hull.gap_to(*bank) <= sim::arm_length + sim::stride_aboard;
    };
    return squad_has(mission.level, level::Ability::dive) ||
                   std::ranges::any_of(hull.outline(), is_near_a_bank)
               ? ""
               : "is too far from the bank to board; move it within 1.5 m, or add a diver";
}

void lint_hazard(json::Value item, const sim::Mission& mission, const level::ThingSetup& hazard) {
    if (hazard.hull() ? hazard.type.stats.roll == 0 : hazard.type.stats.span == 0) {
        item.warn(fmt::format(R"("{}" can never be let go; give it a "{}" above 0)",
                              json::excerpt(hazard.id), hazard.hull() ? "roll" : "span"));
    } else if (!hazard.hull() && !mission.starting_geometry().floor().contains(hazard.load_at())) {
        item.warn(fmt::format(
            R"(the load of "{}" hangs at {}, where nobody can stand; change its "facing" or its "span")",
            json::excerpt(hazard.id), json::to_json(hazard.load_at())));
    }
}

}  // namespace

std::string whereabouts(const sim::Mission& mission, Vec2 place, level::Target self) {
    for (int index = 0; index < count_of(mission.level.things); ++index) {
        const level::ThingSetup& thing = mission.level.things[index];
        if (thing.hull() && level::Target::thing(index) != self && contains(thing.body, place)) {
            return fmt::format(R"(inside "{}")", json::excerpt(thing.id));
        }
    }
    return mission.is_deep_water(place) ? "in deep water" : "inside a wall";
}

void lint_movables(json::Value root, const sim::Mission& mission) {
    const std::vector<json::Value> things = items_under(root, "things");
    const std::vector<json::Value> enemies = items_under(root, "enemies");
    for (int index = 0; index < count_of(things); ++index) {
        if (mission.level.things[index].is(level::ThingKind::hazard)) {
            lint_hazard(things[index], mission, mission.level.things[index]);
        }
    }
    if (mission.movables.empty()) {
        return;
    }
    const sim::State start = starting_state(mission);
    for (int index = 0; index < count_of(mission.movables); ++index) {
        const level::Target owner = mission.movables[index].owner;
        std::string why = why_no_room(mission, start, index);
        if (why.empty() && mission.movables[index].medium == sim::Medium::water) {
            why = why_out_of_reach(mission, start, index);
        }
        const bool comes_later =
            owner.is_enemy() && mission.level.enemies[owner.index].starts_absent;
        if (!why.empty() && (start.movables[index].is_solid() || comes_later)) {
            (owner.is_thing() ? things : enemies)[owner.index].peek("at").warn(
                fmt::format("\"{}\" {}", json::excerpt(id_of(mission.level, owner)), why));
        }
    }
}

}  // namespace nightjar::authoring

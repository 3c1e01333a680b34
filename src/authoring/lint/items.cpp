// Mistakes that show in a single wall, operative, enemy or thing.

#include <numeric>

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "authoring/lint/scripted_things.hpp"
#include "core/text.hpp"
#include "json/text.hpp"
#include "vision/sight.hpp"

namespace nightjar::authoring {
namespace {

/// The type that a player takes a style for, where there is no doubt.
std::optional<level::WallType> apparent_type(level::WallStyle style) {
    if (style == level::WallStyle::wire || style == level::WallStyle::rails) {
        return level::WallType::fence;
    }
    if (style == level::WallStyle::sea) {
        return level::WallType::deep_water;
    }
    if (style == level::WallStyle::window) {
        return level::WallType::window;
    }
    constexpr std::array low_styles{level::WallStyle::sandbags, level::WallStyle::table,
                                    level::WallStyle::bed, level::WallStyle::sofa,
                                    level::WallStyle::stove};
    return std::ranges::count(low_styles, style) > 0 ? std::optional(level::WallType::low)
                                                     : std::nullopt;
}

void lint_walls(json::Value root, const sim::Mission& mission) {
    const level::Terrain& terrain = mission.level.terrain;
    const std::vector<json::Value> items = items_under(root, "walls");
    for (int index = 0; index < count_of(items); ++index) {
        const level::Wall& wall = terrain.walls[index];
        if (!overlap(wall.shape.bounds, terrain.bounds())) {
            items[index].warn("this wall is wholly outside the map; move it, or remove it");
        }
        if (const auto apparent = apparent_type(wall.style);
            apparent && !items[index].peek("type")) {
            items[index].peek("style").warn(fmt::format(
                R"(a style changes only the look, so this is a full wall; add "type": "{}")",
                name_of(*apparent)));
        }
    }
}

void lint_operatives(json::Value root, const sim::Mission& mission) {
    const std::vector<json::Value> items = items_under(root, "operatives");
    for (int index = 0; index < count_of(items); ++index) {
        const level::OperativeSetup& setup = mission.level.operatives[index];
        const sim::Medium medium =
            setup.type.has(level::Ability::dive) ? sim::Medium::amphibious : sim::Medium::land;
        if (!mission.starting_geometry().floor(medium).contains(setup.at)) {
            const bool must_swim = mission.level.format > 1 && mission.is_deep_water(setup.at);
            items[index].peek("at").warn(fmt::format(
                "\"{}\" starts {}, and will be moved out of it; start them on open ground{}",
                json::excerpt(setup.id),
                whereabouts(mission, setup.at, level::Target::operative(index)),
                must_swim && medium == sim::Medium::land ? R"(, or give them "type": "diver")"
                                                         : ""));
        }
    }
}

void lint_enemies(json::Value root, const sim::Mission& mission) {
    const std::vector<json::Value> items = items_under(root, "enemies");
    for (int index = 0; index < count_of(items); ++index) {
        const level::EnemySetup& setup = mission.level.enemies[index];
        if (setup.type.movement != level::Movement::fly &&
            !vision::vantage_point(
                mission.starting_geometry().open_below(mission.storey_at(setup.at)), setup.at)) {
            items[index].peek("at").warn(
                fmt::format("\"{}\" is {}, {}; put it on open ground", json::excerpt(setup.id),
                            whereabouts(mission, setup.at, level::Target::enemy(index)),
                            setup.type.is_ground_mover() ? "and will be moved out of it"
                                                         : "which blocks its view"));
        }
    }
}

void lint_things(json::Value root, const sim::Mission& mission) {
    const level::Level& level = mission.level;
    const std::vector<json::Value> items = items_under(root, "things");
    sim::RemovedObstacles no_things;
    no_things.things.resize(items.size());
    std::iota(no_things.things.begin(), no_things.things.end(), 0);
    const sim::WorldGeometry bare = mission.geometry(no_things);
    for (int index = 0; index < count_of(items); ++index) {
        const level::ThingSetup& thing = level.things[index];
        if (!thing.is(level::ThingKind::door) && !thing.hull() &&
            !vision::vantage_point(bare.floor(), thing.at)) {
            items[index].peek("at").warn(
                fmt::format("\"{}\" is {}; put it on open ground", json::excerpt(thing.id),
                            whereabouts(mission, thing.at, level::Target::thing(index))));
        }
        if (thing.zone && !overlap(thing.zone->bounds, level.terrain.bounds())) {
            items[index].peek("zone").warn(
                "this zone is wholly outside the map; move it, or remove it");
        }
    }
}

void lint_circuits(json::Value root, const level::Level& level) {
    json::Words supplied;
    for (const level::ThingSetup& thing : level.things) {
        if (thing.is(level::ThingKind::power_source) && thing.circuit != none) {
            supplied.push_back(level.circuits[thing.circuit]);
        }
    }
    const ScriptedThings scripted(level);
    for (int circuit = 0; circuit < count_of(level.circuits); ++circuit) {
        if (scripted.circuits_set[circuit]) {
            supplied.push_back(level.circuits[circuit]);
        }
    }
    for (const char* list : {"things", "enemies", "lamps"}) {
        for (const json::Value item : items_under(root, list)) {
            const std::string name = item.peek("circuit").text();
            const auto is_it = [&](std::string_view one) { return same_word(one, name); };
            if (item.peek("circuit") && std::ranges::none_of(supplied, is_it)) {
                const std::string_view closest = closest_word(name, supplied);
                item.peek("circuit").warn(fmt::format(
                    "circuit \"{}\" has no switch or generator; {}", json::excerpt(name),
                    closest.empty() ? R"(add a "switch" with this "circuit" to "things")"
                                    : fmt::format("did you mean \"{}\"?", json::excerpt(closest))));
            }
        }
    }
}

}  // namespace

void lint_items(json::Value root, const sim::Mission& mission) {
    lint_walls(root, mission);
    lint_operatives(root, mission);
    lint_enemies(root, mission);
    lint_routes(root, mission);
    lint_triggers(root, mission);
    lint_things(root, mission);
    lint_movables(root, mission);
    lint_circuits(root, mission.level);
}

}  // namespace nightjar::authoring

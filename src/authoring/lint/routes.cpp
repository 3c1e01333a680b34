// Routes that cannot be followed.

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "authoring/lint/scripted_things.hpp"
#include "json/text.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/paths.hpp"

namespace nightjar::authoring {
namespace {

/// Every action that goes somewhere has a speed.
bool ever_moves(const level::Brain& brain) {
    const auto moves = [](const level::Call& call) {
        return std::ranges::count(sim::action_table()[call.row].parameters, "speed",
                                  &sim::Parameter::name) > 0;
    };
    return std::ranges::any_of(brain.states, [&](const level::BrainState& state) {
        return std::ranges::any_of(state.on_tick, moves);
    });
}

/// The map as it starts, but with every door open that a trigger may open.
sim::WorldGeometry geometry_once_opened(const sim::Mission& mission) {
    const ScriptedThings scripted(mission.level);
    sim::RemovedObstacles removed = mission.starting_geometry().removed_obstacles();
    for (const int door : mission.doors) {
        if (scripted.turned_on[door] && !starts_on(mission.level, mission.level.things[door])) {
            removed.things.push_back(door);
        }
    }
    std::ranges::sort(removed.things);
    return mission.geometry(removed);
}

void lint_waypoints(json::Value written, const level::Route& route, const sim::Mission& mission,
                    const sim::WorldGeometry& geometry, int enemy) {
    const level::EnemySetup& setup = mission.level.enemies[enemy];
    const std::vector<json::Value> points = written.items();
    for (int point = 0; point < count_of(points); ++point) {
        const Vec2 waypoint = route.points[point].at;
        const Vec2 nearest =
            enemy_path(mission, geometry.removed_obstacles(), enemy, setup.at, waypoint).back();
        // One that is merely close to a wall is as good as reached.
        const bool is_cut_off =
            distance(nearest, waypoint) > setup.type.stats.body_radius + 0.5F ||
            (setup.type.is_ground_mover() && geometry.floor().first_exit({nearest, waypoint}));
        if (is_cut_off) {
            points[point].warn(
                fmt::format("this waypoint is unreachable for \"{}\", which will stop at {}; move "
                            "it, or open a way to it",
                            json::excerpt(setup.id), json::to_json(nearest)));
        }
    }
}

void lint_fixed_enemy(json::Value enemy, const sim::Mission& mission, int index) {
    const std::string id = json::excerpt(mission.level.enemies[index].id);
    for (const char* key : {"route", "wary_route"}) {
        enemy.peek(key).warn(fmt::format(
            "\"{}\" cannot move, so its route does nothing; remove it, or change the type", id));
    }
    if (ever_moves(mission.brain_of(index))) {
        enemy.warn(fmt::format(
            R"(the brain of "{}" moves, but its type's "movement" is "fixed"; change the brain or the type)",
            id));
    }
}

void lint_given_routes(json::Value written, const level::Trigger& trigger,
                       const sim::Mission& mission, const sim::WorldGeometry& geometry) {
    const std::vector<json::Value> items = items_under(written, "do");
    // The actions of the keys "text" and "checkpoint" come first.
    const auto calls = std::span(trigger.actions).last(items.size());
    for (int index = 0; index < count_of(items); ++index) {
        if (const level::Call& call = calls[index];
            sim::action_table()[call.row].name == "set_route") {
            lint_waypoints(items[index].peek("route"),
                           mission.level.routes[call.arguments[1].indices.front()], mission,
                           geometry, call.arguments[0].target().index);
        }
    }
}

}  // namespace

void lint_routes(json::Value root, const sim::Mission& mission) {
    const level::Level& level = mission.level;
    const sim::WorldGeometry geometry = geometry_once_opened(mission);
    const std::vector<json::Value> enemies = items_under(root, "enemies");
    for (int index = 0; index < count_of(enemies); ++index) {
        const level::EnemySetup& setup = level.enemies[index];
        if (setup.type.movement == level::Movement::fixed) {
            lint_fixed_enemy(enemies[index], mission, index);
        } else {
            lint_waypoints(enemies[index].peek("route"), setup.route, mission, geometry, index);
            lint_waypoints(enemies[index].peek("wary_route"), setup.wary_route, mission, geometry,
                           index);
        }
    }
    const std::vector<json::Value> triggers = items_under(root, "triggers");
    for (int index = 0; index < count_of(triggers); ++index) {
        lint_given_routes(triggers[index], level.triggers[index], mission, geometry);
    }
}

}  // namespace nightjar::authoring

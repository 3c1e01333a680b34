// Where operatives and enemies start, and where enemies are sent.

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "json/text.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/paths.hpp"
#include "vision/sight.hpp"

namespace nightjar {
namespace {

void lint_operatives(Value root, const Mission& mission) {
    const std::vector<Value> items = items_under(root, "operatives");
    for (int index = 0; index < count_of(items); ++index) {
        const OperativeSetup& setup = mission.level.operatives[index];
        if (!mission.starting_layout().floor().contains(setup.at)) {
            items[index].peek("at").warn(
                fmt::format("\"{}\" starts inside a wall, and will be moved out of it; start them "
                            "on open ground",
                            excerpt(setup.id)));
        }
    }
}

/// Every action that goes somewhere has a speed.
bool ever_moves(const Brain& brain) {
    const auto moves = [](const Call& call) {
        return std::ranges::count(action_table()[call.row].parameters, "speed", &Parameter::name) >
               0;
    };
    return std::ranges::any_of(brain.states, [&](const BrainState& state) {
        return std::ranges::any_of(state.on_tick, moves);
    });
}

void lint_route(Value enemy, const Mission& mission, int index) {
    const EnemySetup& setup = mission.level.enemies[index];
    if (setup.type.movement == Movement::fixed) {
        enemy.peek("route").warn(fmt::format(
            "\"{}\" cannot move, so its route does nothing; remove it, or change the type",
            excerpt(setup.id)));
        if (ever_moves(mission.brain_of(index))) {
            enemy.warn(fmt::format(
                R"(the brain of "{}" moves, but its type's "movement" is "fixed"; change the brain or the type)",
                excerpt(setup.id)));
        }
        return;
    }
    const std::vector<Value> points = items_under(enemy, "route");
    for (int point = 0; point < count_of(points); ++point) {
        const Vec2 waypoint = setup.route[point];
        const Vec2 nearest =
            enemy_path(mission, mission.starting_layout().clearings(), index, setup.at, waypoint)
                .back();
        // One that is merely close to a wall is as good as reached.
        const bool is_cut_off = distance(nearest, waypoint) > setup.type.stats.body_radius + 0.5F ||
                                (setup.type.is_ground_mover() &&
                                 mission.starting_layout().floor().first_exit({nearest, waypoint}));
        if (is_cut_off) {
            points[point].warn(
                fmt::format("this waypoint is unreachable for \"{}\", which will stop at {}; move "
                            "it, or open a way to it",
                            excerpt(setup.id), to_json(nearest)));
        }
    }
}

void lint_enemies(Value root, const Mission& mission) {
    const std::vector<Value> items = items_under(root, "enemies");
    for (int index = 0; index < count_of(items); ++index) {
        const EnemySetup& setup = mission.level.enemies[index];
        if (setup.type.movement != Movement::fly &&
            !vantage_point(mission.starting_layout().open_below(), setup.at)) {
            items[index].peek("at").warn(
                fmt::format("\"{}\" is inside a wall, {}; put it on open ground", excerpt(setup.id),
                            setup.type.is_ground_mover() ? "and will be moved out of it"
                                                         : "which blocks its view"));
        }
        lint_route(items[index], mission, index);
    }
}

}  // namespace

void lint_actors(Value root, const Mission& mission) {
    lint_operatives(root, mission);
    lint_enemies(root, mission);
}

}  // namespace nightjar

#include "formats/check.hpp"

#include <fmt/core.h>

#include "formats/brain_format.hpp"
#include "formats/json_text.hpp"
#include "formats/level_format.hpp"
#include "formats/scenario.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/paths.hpp"
#include "vision/sight.hpp"

namespace nightjar {
namespace {

std::vector<Value> items_of(Value root, std::string_view key) {
    return root.peek(key).items();
}

/// Tries the middle of the area and points across it, since a wall may cover part.
bool can_reach(const NavMesh& navmesh, Vec2 from, Rect area) {
    constexpr int steps = 4;
    for (int sample = 0; sample < (steps + 1) * (steps + 1); ++sample) {
        const int column = (sample + steps / 2) % (steps + 1);
        const int row = (sample / (steps + 1) + steps / 2) % (steps + 1);
        const Vec2 offset{area.size().x * static_cast<float>(column),
                          area.size().y * static_cast<float>(row)};
        const Path path = navmesh.path_towards(from, area.low + offset / steps);
        if (!path.empty() && contains(area, path.back())) {
            return true;
        }
    }
    return false;
}

/// The type that a player takes a style for, where there is no doubt.
std::optional<WallType> apparent_type(WallStyle style) {
    if (style == WallStyle::wire || style == WallStyle::rails) {
        return WallType::fence;
    }
    return style == WallStyle::sandbags ? std::optional(WallType::low) : std::nullopt;
}

void lint_walls(Value root, const Terrain& terrain) {
    const std::vector<Value> items = items_of(root, "walls");
    for (int index = 0; index < count_of(items); ++index) {
        const Wall& wall = terrain.walls[index];
        if (!overlap(wall.shape.bounds, terrain.bounds())) {
            items[index].warn("this wall is wholly outside the map");
        }
        if (const auto apparent = apparent_type(wall.style);
            apparent && !items[index].peek("type")) {
            items[index].peek("style").warn(fmt::format(
                R"(a style changes only the look, so this is a full wall; add "type": "{}")",
                wall_type_names[static_cast<int>(*apparent)]));
        }
    }
}

void lint_operatives(Value root, const Mission& mission) {
    const std::vector<Value> items = items_of(root, "operatives");
    for (int index = 0; index < count_of(items); ++index) {
        const OperativeSetup& setup = mission.level.operatives[index];
        if (!mission.floor.contains(setup.at)) {
            items[index].peek("at").warn(fmt::format(
                "\"{}\" starts inside a wall, and will be moved out of it", excerpt(setup.id)));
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
        enemy.peek("route").warn(
            fmt::format("\"{}\" cannot move, so its route does nothing", excerpt(setup.id)));
        if (ever_moves(mission.brain_of(index))) {
            enemy.warn(
                fmt::format(R"(the brain of "{}" moves, but its type's "movement" is "fixed")",
                            excerpt(setup.id)));
        }
        return;
    }
    const std::vector<Value> points = items_of(enemy, "route");
    for (int point = 0; point < count_of(points); ++point) {
        const Vec2 waypoint = setup.route[point];
        const Vec2 nearest = enemy_path(mission, index, setup.at, waypoint).back();
        // One that is merely close to a wall is as good as reached.
        const bool is_cut_off =
            distance(nearest, waypoint) > setup.type.stats.body_radius + 0.5F ||
            (setup.type.is_ground_mover() && mission.floor.first_exit({nearest, waypoint}));
        if (is_cut_off) {
            points[point].warn(
                fmt::format("this waypoint is unreachable for \"{}\", which will stop at {}",
                            excerpt(setup.id), to_json(nearest)));
        }
    }
}

void lint_enemies(Value root, const Mission& mission) {
    const std::vector<Value> items = items_of(root, "enemies");
    for (int index = 0; index < count_of(items); ++index) {
        const EnemySetup& setup = mission.level.enemies[index];
        if (setup.type.movement != Movement::fly && !vantage_point(mission.open_below, setup.at)) {
            items[index].peek("at").warn(
                fmt::format("\"{}\" is inside a wall, {}", excerpt(setup.id),
                            setup.type.is_ground_mover() ? "and will be moved out of it"
                                                         : "which blocks its view"));
        }
        lint_route(items[index], mission, index);
    }
}

void lint_objectives(Value root, const Mission& mission) {
    const std::vector<Value> items = items_of(root, "objectives");
    if (!items.empty() && mission.level.operatives.empty()) {
        root.peek("objectives").warn("there is no operative to reach these objectives");
    }
    for (int index = 0; index < count_of(items); ++index) {
        const Objective& objective = mission.level.objectives[index];
        for (const OperativeSetup& operative : mission.level.operatives) {
            if (!can_reach(mission.navmesh, operative.at, objective.area)) {
                items[index].warn(fmt::format("objective \"{}\" is unreachable for \"{}\"",
                                              excerpt(objective.id), excerpt(operative.id)));
            }
        }
    }
}

void lint_level(Value root, const Mission& mission) {
    lint_walls(root, mission.level.terrain);
    lint_operatives(root, mission);
    lint_enemies(root, mission);
    lint_objectives(root, mission);
}

}  // namespace

void check_document(const JsonDocument& document, const Library& library) {
    const Value root(document);
    switch (kind_of(root)) {
        case FileKind::scenario:
            (void)read_scenario(document, library);
            break;
        case FileKind::brain:
            if (check_format(root)) {
                (void)read_brain(document.file, root, library);
            }
            break;
        case FileKind::level:
            if (Level level = read_level(root, library); document.diagnostics->error_count() == 0) {
                lint_level(root, Mission(std::move(level)));
            }
            break;
    }
}

}  // namespace nightjar

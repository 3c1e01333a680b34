#include "formats/check.hpp"

#include <numeric>

#include <fmt/core.h>

#include "core/text.hpp"
#include "formats/brain_format.hpp"
#include "formats/json_text.hpp"
#include "formats/level_format.hpp"
#include "formats/scenario.hpp"
#include "sim/ai/catalogue.hpp"
#include "sim/paths.hpp"
#include "sim/story/failure.hpp"
#include "sim/tick.hpp"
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
    if (style == WallStyle::sea) {
        return WallType::deep_water;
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
        if (!mission.starting_layout().floor().contains(setup.at)) {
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
        const Vec2 nearest =
            enemy_path(mission, mission.starting_layout().clearings(), index, setup.at, waypoint)
                .back();
        // One that is merely close to a wall is as good as reached.
        const bool is_cut_off = distance(nearest, waypoint) > setup.type.stats.body_radius + 0.5F ||
                                (setup.type.is_ground_mover() &&
                                 mission.starting_layout().floor().first_exit({nearest, waypoint}));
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
        if (setup.type.movement != Movement::fly &&
            !vantage_point(mission.starting_layout().open_below(), setup.at)) {
            items[index].peek("at").warn(
                fmt::format("\"{}\" is inside a wall, {}", excerpt(setup.id),
                            setup.type.is_ground_mover() ? "and will be moved out of it"
                                                         : "which blocks its view"));
        }
        lint_route(items[index], mission, index);
    }
}

/// The ground as it would be with every door open and all that can be blown away gone. If anyone
/// has cutters, fences are no bar either.
NavMesh most_open_navmesh(Level level) {
    const auto can_cut = [](const OperativeSetup& one) { return one.type.has(Ability::cut); };
    if (std::ranges::any_of(level.operatives, can_cut)) {
        std::erase_if(level.terrain.walls,
                      [](const Wall& wall) { return wall.type == WallType::fence; });
    }
    std::erase_if(level.things, [](const ThingSetup& thing) { return !thing.type.leaves_wreck; });
    return Layout(level, {}).navmesh();
}

void lint_objectives(Value root, const Level& level) {
    const std::vector<Value> items = items_of(root, "objectives");
    if (items.empty()) {
        return;
    }
    if (std::ranges::all_of(level.operatives, &OperativeSetup::captive)) {
        root.peek("objectives").warn("there is no operative free to reach these objectives");
    } else if (std::ranges::all_of(level.objectives, &Objective::is_optional)) {
        root.peek("objectives").warn("every objective is optional, so the level is never won");
    }
    const NavMesh navmesh = most_open_navmesh(level);
    for (int index = 0; index < count_of(items); ++index) {
        const Objective& objective = level.objectives[index];
        for (int who = 0; who < count_of(level.operatives) && objective.area; ++who) {
            const bool must_go = objective.targets.empty() ||
                                 std::ranges::count(objective.targets, Target::operative(who)) > 0;
            if (must_go && !can_reach(navmesh, level.operatives[who].at, *objective.area)) {
                items[index].warn(fmt::format("objective \"{}\" is unreachable for \"{}\"",
                                              excerpt(objective.id),
                                              excerpt(level.operatives[who].id)));
            }
        }
    }
}

void lint_means(Value root, const Mission& mission) {
    const std::vector<Value> items = items_of(root, "objectives");
    const State state = starting_state(mission);
    for (int index = 0; index < count_of(items); ++index) {
        const std::string why = why_impossible(mission, state, mission.level.objectives[index]);
        if (!why.empty()) {
            items[index].warn("this objective fails at once: " + why);
        }
    }
}

void lint_things(Value root, const Level& level) {
    const std::vector<Value> items = items_of(root, "things");
    Clearings no_things;
    no_things.things.resize(items.size());
    std::iota(no_things.things.begin(), no_things.things.end(), 0);
    const Layout bare(level, no_things);
    for (int index = 0; index < count_of(items); ++index) {
        const ThingSetup& thing = level.things[index];
        if (!thing.is(ThingKind::door) && !vantage_point(bare.floor(), thing.at)) {
            items[index].peek("at").warn(fmt::format("\"{}\" is inside a wall", excerpt(thing.id)));
        }
        if (thing.zone && !overlap(thing.zone->bounds, level.terrain.bounds())) {
            items[index].peek("zone").warn("this zone is wholly outside the map");
        }
    }
}

void lint_circuits(Value root, const Level& level) {
    Words supplied;
    for (const ThingSetup& thing : level.things) {
        if (thing.is(ThingKind::power_source) && thing.circuit != none) {
            supplied.push_back(level.circuits[thing.circuit]);
        }
    }
    for (const char* list : {"things", "enemies", "lamps"}) {
        for (const Value item : items_of(root, list)) {
            const std::string name = item.peek("circuit").text();
            const auto is_it = [&](std::string_view one) { return same_word(one, name); };
            if (item.peek("circuit") && std::ranges::none_of(supplied, is_it)) {
                const std::string_view closest = closest_word(name, supplied);
                item.peek("circuit").warn(fmt::format(
                    "circuit \"{}\" has no switch or generator{}", excerpt(name),
                    closest.empty() ? ""
                                    : fmt::format("; did you mean \"{}\"?", excerpt(closest))));
            }
        }
    }
}

void lint_level(Value root, const Mission& mission) {
    lint_walls(root, mission.level.terrain);
    lint_operatives(root, mission);
    lint_enemies(root, mission);
    lint_things(root, mission.level);
    lint_circuits(root, mission.level);
    lint_objectives(root, mission.level);
    lint_means(root, mission);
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

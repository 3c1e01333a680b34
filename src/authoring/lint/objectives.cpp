// Objectives that cannot be done, and the doors that are to blame.

#include <fmt/format.h>

#include "authoring/lint/lint.hpp"
#include "authoring/lint/scripted_things.hpp"
#include "authoring/lint/squad_reach.hpp"
#include "json/text.hpp"
#include "presentation/sentences.hpp"
#include "sim/story/failure.hpp"
#include "sim/story/triggers.hpp"
#include "sim/tick.hpp"

namespace nightjar::authoring {
namespace {

/// The warning for a door that can never open. Empty if it has no key, and so is meant to stay
/// shut.
std::string why_shut(const level::Level& level, const SquadReach& range,
                     const level::ThingSetup& door) {
    const int opener =
        door.circuit == none ? door.key : range.sources_out_of_reach(door.circuit).front();
    if (opener == none) {
        return {};
    }
    return fmt::format(
        R"("{0}" can never be opened: its {1} "{2}" is behind it, or otherwise out of reach; )"
        R"(move "{2}" to the squad's side)",
        json::excerpt(door.id), door.circuit == none ? "key" : "switch",
        json::excerpt(level.things[opener].id));
}

/// Warns only of doors that the squad can reach, as those beyond may be shut only because of them.
void warn_of_shut_doors(json::Value root, const level::Level& level, const SquadReach& range,
                        const sim::RemovedObstacles& removed_obstacles) {
    const std::vector<json::Value> items = items_under(root, "things");
    for (int index = 0; index < count_of(items); ++index) {
        const level::ThingSetup& door = level.things[index];
        if (!door.is(level::ThingKind::door) ||
            std::ranges::binary_search(removed_obstacles.things, index) || !range.can_touch(door)) {
            continue;
        }
        if (const std::string why = why_shut(level, range, door); !why.empty()) {
            items[index].warn(why);
        }
    }
}

bool can_switch(const level::Level& level, const SquadReach& range, const ScriptedThings& scripted,
                int index, bool on) {
    const level::ThingSetup& thing = level.things[index];
    if (on == starts_on(level, thing) || (on ? scripted.turned_on : scripted.turned_off)[index]) {
        return true;
    }
    if (thing.is(level::ThingKind::door) && thing.circuit != none) {
        return range.sources_out_of_reach(thing.circuit).empty();
    }
    const bool has_key = !thing.locked || scripted.unlocked[index] ||
                         (thing.key != none && range.can_touch(level.things[thing.key]));
    return has_key && range.can_touch(thing);
}

bool can_deal_with(const level::Level& level, const SquadReach& range,
                   const ScriptedThings& scripted, const level::Objective& objective,
                   level::Target target) {
    switch (objective.kind) {
        case level::ObjectiveKind::take:
            return range.can_touch(level.things[target.index]);
        case level::ObjectiveKind::destroy:
        case level::ObjectiveKind::eliminate:
            return range.can_harm(target);
        case level::ObjectiveKind::switch_:
            return can_switch(level, range, scripted, target.index, objective.wants_on);
        case level::ObjectiveKind::rescue:
        case level::ObjectiveKind::escort:
        case level::ObjectiveKind::reach:
            break;
    }
    return range.is_free(target.index);
}

/// `ashore` is the reach of those who cannot swim.
void warn_if_unreachable(json::Value item, const level::Level& level, const SquadReach& range,
                         const SquadReach& ashore, const ScriptedThings& scripted,
                         const level::Objective& objective) {
    for (const level::Target target : objective.targets) {
        if (!can_deal_with(level, range, scripted, objective, target)) {
            item.warn(fmt::format(R"(objective "{}" is unreachable: nobody can get at "{}"; )"
                                  "move that, or open a way to it",
                                  json::excerpt(objective.id),
                                  json::excerpt(id_of(level, target))));
        }
    }
    for (int who = 0; who < count_of(level.operatives) && objective.area; ++who) {
        const bool must_go =
            objective.targets.empty() ||
            std::ranges::count(objective.targets, level::Target::operative(who)) > 0;
        const SquadReach& own =
            level.operatives[who].type.has(level::Ability::dive) ? range : ashore;
        if (must_go && range.is_free(who) && !own.can_enter(who, *objective.area)) {
            item.warn(fmt::format(
                R"(objective "{}" is unreachable for "{}"; move its "rect", or open a way to it)",
                json::excerpt(objective.id), json::excerpt(level.operatives[who].id)));
        }
    }
}

/// The mission without the fences that the squad can cut and any water that it `crosses`, if any.
std::optional<sim::Mission> without_passable_walls(const level::Level& level, bool crosses) {
    const bool cuts = squad_has(level, level::Ability::cut);
    const auto is_passable = [&](const level::Wall& wall) {
        return (cuts && wall.type == level::WallType::fence) ||
               (crosses && wall.type == level::WallType::deep_water);
    };
    if (std::ranges::none_of(level.terrain.walls, is_passable)) {
        return std::nullopt;
    }
    level::Level open = level;
    std::erase_if(open.terrain.walls, is_passable);
    return std::optional<sim::Mission>(std::in_place, std::move(open));
}

}  // namespace

void lint_objectives(json::Value root, const sim::Mission& mission) {
    const level::Level& level = mission.level;
    const std::vector<json::Value> items = items_under(root, "objectives");
    if (std::ranges::all_of(level.operatives, &level::OperativeSetup::captive)) {
        if (!items.empty()) {
            root.peek("objectives")
                .warn(R"(there is no operative free to reach these objectives; add one to )"
                      R"("operatives")");
        }
        return;
    }
    if (!items.empty() && std::ranges::all_of(level.objectives, &level::Objective::is_optional) &&
        sim::trigger_calls(level, "win").empty()) {
        root.peek("objectives")
            .warn(R"(every objective is optional, so the level is never won; remove "optional" )"
                  "from one");
    }

    const sim::State start = starting_state(mission);
    const bool has_boat = std::ranges::any_of(level.things, &level::ThingSetup::floats);
    const bool only_swims = !has_boat && squad_has(level, level::Ability::dive);
    const std::optional<sim::Mission> opened =
        without_passable_walls(level, has_boat || only_swims);
    const sim::Mission& ground = opened ? *opened : mission;
    const sim::RemovedObstacles removed_obstacles = removable_obstacles(ground);
    const SquadReach range(ground, removed_obstacles);
    const std::optional<sim::Mission> dry =
        only_swims ? without_passable_walls(level, false) : std::nullopt;
    std::optional<SquadReach> ashore;
    if (only_swims) {
        ashore.emplace(dry ? *dry : mission, removed_obstacles);
    }
    const ScriptedThings scripted(level);
    warn_of_shut_doors(root, ground.level, range, removed_obstacles);
    for (int index = 0; index < count_of(items); ++index) {
        const level::Objective& objective = level.objectives[index];
        if (const std::optional<sim::Failure> why = why_impossible(mission, start, objective)) {
            items[index].warn(fmt::format(
                "this objective fails at once: {} Give the squad a charge or rounds to do it with",
                presentation::describe(level, *why)));
        } else {
            warn_if_unreachable(items[index], ground.level, range, ashore ? *ashore : range,
                                scripted, objective);
        }
    }
}

}  // namespace nightjar::authoring

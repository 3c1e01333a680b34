#include "solver/subgoals.hpp"

#include <fmt/format.h>

#include "sim/squad/reach.hpp"
#include "sim/story/objectives.hpp"

namespace nightjar::solver {
namespace {

/// Goals are this many metres inside an area or a reach, in case an operative stops short.
constexpr float metres_inside = 0.05F;

std::vector<int> free_operatives(const sim::State& state) {
    std::vector<int> operatives;
    for (int index = 0; index < count_of(state.operatives); ++index) {
        if (!state.operatives[index].captive) {
            operatives.push_back(index);
        }
    }
    return operatives;
}

/// Adds a subgoal for each operative who could use or free the target.
void add_task(const sim::Mission& mission, const sim::State& state, level::Target target,
              int objective, std::vector<Subgoal>& subgoals) {
    const level::OrderKind kind =
        target.is_operative() ? level::OrderKind::free : level::OrderKind::use;
    for (const int operative : free_operatives(state)) {
        const sim::Order order{.who = operative, .kind = kind, .target = target};
        const bool is_listed = std::ranges::any_of(subgoals, [&](const Subgoal& other) {
            return other.task && other.task->who == operative && other.task->target == target;
        });
        if (!is_listed && !sim::rules_of(kind).check({mission, state, order})) {
            subgoals.push_back({.operatives = {operative}, .task = order, .objective = objective});
        }
    }
}

void add_objective(const sim::Mission& mission, const sim::State& state, int index,
                   std::vector<Subgoal>& subgoals) {
    const level::Objective& objective = mission.level.objectives[index];
    Subgoal gathering{.operatives = {}, .area = objective.area, .objective = index};
    if (objective.kind == level::ObjectiveKind::reach) {
        gathering.operatives = free_operatives(state);
    }
    bool is_ready = objective.area.has_value();
    for (const level::Target target : objective.targets) {
        if (target.is_operative() && !state.operatives[target.index].captive) {
            gathering.operatives.push_back(target.index);
        } else if (!is_target_done(state, objective, target)) {
            add_task(mission, state, target, index, subgoals);
            is_ready = false;
        }
    }
    if (is_ready && !gathering.operatives.empty()) {
        subgoals.push_back(gathering);
    }
}

bool may_open_a_way(const level::Level& level, const sim::State& state, int thing) {
    const level::ThingSetup& setup = level.things[thing];
    if (setup.is(level::ThingKind::door)) {
        return !state.things[thing].on;
    }
    if (setup.is(level::ThingKind::power_source)) {
        return setup.circuit != none;
    }
    return std::ranges::count(level.things, thing, &level::ThingSetup::key) > 0;
}

Vec2 destination_of(const sim::Mission& mission, const sim::State& state, const Subgoal& subgoal) {
    return subgoal.task ? place_of(mission, state, subgoal.task->target) : subgoal.area->centre();
}

}  // namespace

std::vector<int> needed_objectives(const level::Level& level) {
    std::vector<int> needed;
    // An objective can only come after earlier ones.
    for (int index = count_of(level.objectives) - 1; index >= 0; --index) {
        const auto waits_for_it = [&](int later) {
            return std::ranges::count(level.objectives[later].after, index) > 0;
        };
        if (!level.objectives[index].is_optional || std::ranges::any_of(needed, waits_for_it)) {
            needed.push_back(index);
        }
    }
    std::ranges::reverse(needed);
    return needed;
}

bool needs_force(const level::Objective& objective) {
    return objective.kind == level::ObjectiveKind::destroy ||
           objective.kind == level::ObjectiveKind::eliminate;
}

bool depends_on_force(const level::Level& level, int objective) {
    std::vector<bool> depends;
    for (const level::Objective& one : level.objectives) {
        const auto is_forced = [&](int earlier) -> bool { return depends[earlier]; };
        depends.push_back(needs_force(one) || std::ranges::any_of(one.after, is_forced));
    }
    return depends[objective];
}

std::vector<Subgoal> subgoals_from(const sim::Mission& mission, const sim::State& state) {
    const level::Level& level = mission.level;
    std::vector<Subgoal> subgoals;
    for (const int index : needed_objectives(level)) {
        if (state.objectives[index] == sim::Progress::open &&
            !needs_force(level.objectives[index])) {
            add_objective(mission, state, index, subgoals);
        }
    }
    const std::optional<Vec2> goal =
        subgoals.empty() ? std::nullopt
                         : std::optional(destination_of(mission, state, subgoals[0]));
    for (int thing = 0; thing < count_of(level.things); ++thing) {
        if (may_open_a_way(level, state, thing)) {
            add_task(mission, state, level::Target::thing(thing), none, subgoals);
        }
    }
    for (int operative = 0; operative < count_of(state.operatives); ++operative) {
        add_task(mission, state, level::Target::operative(operative), none, subgoals);
    }
    std::ranges::stable_sort(subgoals, {}, [&](const Subgoal& subgoal) {
        const Vec2 place = destination_of(mission, state, subgoal);
        const float there = distance(state.operatives[subgoal.operatives[0]].at, place);
        return subgoal.objective == none ? std::pair(count_of(level.objectives),
                                                     there + distance(place, goal.value_or(place)))
                                         : std::pair(subgoal.objective, there);
    });
    return subgoals;
}

bool can_do_from(const sim::Mission& mission, const sim::State& state, const Subgoal& subgoal,
                 Vec2 place) {
    if (subgoal.area) {
        return contains(grown(*subgoal.area, -metres_inside), place);
    }
    // A door will not shut on whoever is working it.
    const level::Target target = subgoal.task->target;
    if (target.is_thing() && mission.level.things[target.index].is(level::ThingKind::door)) {
        const level::Shape& door = mission.level.things[target.index].body;
        if (contains(door, place) || distance(place, nearest_on_outline(door, place)) <
                                         level::operative_radius - metres_inside) {
            return false;
        }
    }
    return sim::is_in_reach({mission, state, *subgoal.task}, place, -metres_inside);
}

std::string describe(const level::Level& level, const Subgoal& subgoal) {
    const std::string who = subgoal.operatives.size() > 1
                                ? "the squad"
                                : level.operatives[subgoal.operatives.front()].id;
    if (subgoal.task) {
        return fmt::format(R"({} to {} "{}")", who, name_of(subgoal.task->kind),
                           id_of(level, subgoal.task->target));
    }
    return fmt::format(R"({} to reach "{}")", who, level.objectives[subgoal.objective].id);
}

}  // namespace nightjar::solver

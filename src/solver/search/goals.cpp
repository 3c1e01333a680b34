#include "solver/search/goals.hpp"

#include <fmt/format.h>

#include "core/hash.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/story/objectives.hpp"
#include "sim/story/triggers.hpp"
#include "solver/proof_text.hpp"
#include "solver/trigger_areas.hpp"

namespace nightjar::solver {
namespace {

/// A step's place is met from within this many metres.
constexpr float near_enough = 1.2F;

std::vector<int> free_operatives(const sim::State& state) {
    return indices_where(state.operatives, [](const sim::Operative& one) { return !one.captive; });
}

bool is_the_task_for(const level::Objective& objective, level::OrderKind task) {
    if (objective.kind == level::ObjectiveKind::destroy ||
        objective.kind == level::ObjectiveKind::eliminate) {
        const sim::TaskRules& rules = sim::rules_of(task);
        return rules.attack || rules.cost != nullptr || task == level::OrderKind::tie;
    }
    return task == level::OrderKind::use || task == level::OrderKind::free;
}

/// The operatives who have some task that would meet a goal.
std::vector<int> able_operatives(const sim::Mission& mission, const Problem& problem,
                                 const sim::State& state, const Goal& goal) {
    std::vector<int> able = free_operatives(state);
    std::erase_if(able, [&](int who) {
        return std::ranges::none_of(enum_values<level::OrderKind>, [&](level::OrderKind kind) {
            const sim::Order order{.who = who, .kind = kind, .target = goal.target};
            return serves(mission.level, {{order}}, goal) && problem.restrictions.allow(order) &&
                   (sim::rules_of(kind).aim == sim::Aim::target ||
                    sim::rules_of(kind).aim == sim::Aim::place_or_target) &&
                   !sim::refusal_of({mission, state, order});
        });
    });
    return able;
}

void add_objective(const sim::Mission& mission, const Problem& problem, const sim::State& state,
                   int index, std::vector<Goal>& goals) {
    const level::Objective& objective = mission.level.objectives[index];
    std::vector<int> gathering;
    if (objective.kind == level::ObjectiveKind::reach) {
        gathering = free_operatives(state);
    }
    bool is_ready = objective.area.has_value();
    for (const level::Target target : objective.targets) {
        if (target.is_operative() && !state.operatives[target.index].captive) {
            gathering.push_back(target.index);
        } else if (!is_target_done(state, objective, target)) {
            Goal goal{{}, place_of(mission, state, target), {}, target, index};
            goal.operatives = able_operatives(mission, problem, state, goal);
            if (goal.operatives.empty()) {
                goal.operatives = free_operatives(state);
            }
            goals.push_back(std::move(goal));
            is_ready = false;
        }
    }
    if (is_ready && !gathering.empty()) {
        goals.push_back({gathering, objective.area->centre(), objective.area, {}, index});
    }
}

Goal goal_of_step(const sim::Mission& mission, const sim::State& state, const sim::Order& step) {
    Goal goal{.operatives = {step.who}, .place = step.point, .target = step.target, .step = step};
    if (!step.target.is_nothing()) {
        goal.place = place_of(mission, state, step.target);
    } else if (step.kind == level::OrderKind::move) {
        goal.area = square_around(step.point, near_enough);
    }
    return goal;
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

int steps_behind(const Problem& problem, const sim::State& state, int steps_done) {
    const auto is_moot = [&](const sim::Order& step) {
        if (step.target.is_enemy()) {
            return sim::rules_of(step.kind).attack && sim::is_gone(state, step.target);
        }
        return step.target.is_thing() && sim::is_gone(state, step.target);
    };
    while (steps_done < count_of(problem.steps) && is_moot(problem.steps[steps_done])) {
        ++steps_done;
    }
    return steps_done;
}

std::vector<Goal> goals_in(const sim::Mission& mission, const Problem& problem,
                           const sim::State& state, int steps_done) {
    if (free_operatives(state).empty()) {
        return {};
    }
    if (steps_done < count_of(problem.steps)) {
        return {goal_of_step(mission, state, problem.steps[steps_done])};
    }
    const level::Level& level = mission.level;
    std::vector<Goal> goals;
    for (const int index : needed_objectives(level)) {
        if (state.objectives[index] == sim::Progress::open) {
            add_objective(mission, problem, state, index, goals);
        }
    }
    for (const auto& [trigger, area] : areas_that_change_play(level)) {
        if (has_action(level.triggers[trigger], "win") &&
            would_fire_from(mission, state, trigger, place_inside(*area))) {
            goals.push_back({free_operatives(state), place_inside(*area)});
            goals.back().reach = length(area->bounds.size());
        }
    }
    return goals;
}

bool serves(const level::Level& level, const sim::Use& use, const Goal& goal) {
    const sim::Order& order = use.orders.front();
    if (goal.step) {
        return order.who == goal.step->who && order.kind == goal.step->kind &&
               order.target == goal.target &&
               (!goal.target.is_nothing() || distance(order.point, goal.step->point) < near_enough);
    }
    if (goal.objective == none) {
        return use.from && distance(order.point, goal.place) < goal.reach;
    }
    return is_task(order.kind) && !goal.area && order.target == goal.target &&
           is_the_task_for(level.objectives[goal.objective], order.kind);
}

Stage stage_of(const level::Level& level, const sim::State& state, int steps_done) {
    int depth = steps_done;
    Hasher which;
    which.add(steps_done);
    for (const int index : needed_objectives(level)) {
        const level::Objective& objective = level.objectives[index];
        const bool is_done = state.objectives[index] == sim::Progress::done;
        const auto count = [&](bool is_met) {
            depth += is_met ? 1 : 0;
            which.add(is_met);
        };
        const bool is_open = state.objectives[index] == sim::Progress::open;
        for (const level::Target target : objective.targets) {
            const bool is_met = target.is_operative() ? !state.operatives[target.index].captive
                                                      : is_target_done(state, objective, target);
            count(is_done || (is_open && is_met));
        }
        count(is_done && objective.area);
    }
    return {depth, which.hash()};
}

bool is_more_than_a_move(const level::Level& level, const sim::Order& order) {
    return is_task(order.kind) && order.kind != level::OrderKind::dive &&
           order.kind != level::OrderKind::surface &&
           !(order.target.is_thing() &&
             level.things[order.target.index].is(level::ThingKind::hideout));
}

std::string describe(const level::Level& level, const Goal& goal) {
    const std::string who =
        goal.operatives.size() == 1 ? level.operatives[goal.operatives.front()].id : "the squad";
    const std::string aim = goal.target.is_nothing()
                                ? place_text(goal.place)
                                : fmt::format(R"("{}")", id_of(level, goal.target));
    if (goal.step) {
        return fmt::format(R"({} to do the step "{}" at {})", who, name_of(goal.step->kind), aim);
    }
    if (goal.objective == none) {
        return fmt::format("{} to reach {}", who, aim);
    }
    const level::Objective& objective = level.objectives[goal.objective];
    return goal.area ? fmt::format(R"({} to reach "{}")", who, objective.id)
                     : fmt::format("{} to {} {}", who, name_of(objective.kind), aim);
}

}  // namespace nightjar::solver

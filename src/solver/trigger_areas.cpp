#include "solver/trigger_areas.hpp"

#include "sim/ai/catalogue.hpp"

namespace nightjar::solver {
namespace {

constexpr auto actions_for_show =
    std::to_array<std::string_view>({"say", "checkpoint", "look_at", "play_sound"});

void gather_calls(const level::Condition& condition, std::string_view decision,
                  std::vector<const level::Call*>& calls) {
    if (condition.kind == level::Condition::Kind::decision &&
        sim::decision_table()[condition.decision.row].name == decision) {
        calls.push_back(&condition.decision);
    }
    for (const level::Condition& part : condition.parts) {
        gather_calls(part, decision, calls);
    }
}

bool acts_on_play(const level::Trigger& trigger) {
    return std::ranges::any_of(trigger.actions, [](const level::Call& call) {
        return std::ranges::count(actions_for_show, sim::action_table()[call.row].name) == 0;
    });
}

}  // namespace

std::vector<TriggerArea> areas_that_change_play(const level::Level& level) {
    std::vector<const level::Call*> awaited;
    for (const level::Trigger& trigger : level.triggers) {
        if (acts_on_play(trigger)) {
            gather_calls(trigger.condition, "fired", awaited);
        }
    }
    std::vector<TriggerArea> areas;
    for (int index = 0; index < count_of(level.triggers); ++index) {
        const auto is_this_one = [index](const level::Call* fired) {
            return fired->arguments.front().indices.front() == index;
        };
        std::vector<const level::Call*> tests;
        if (acts_on_play(level.triggers[index]) || std::ranges::any_of(awaited, is_this_one)) {
            gather_calls(level.triggers[index].condition, "in_area", tests);
        }
        for (const level::Call* test : tests) {
            areas.push_back({index, &*test->arguments.front().area});
        }
    }
    return areas;
}

Vec2 place_inside(const level::Shape& area) {
    const Vec2 centre = area.bounds.centre();
    if (contains(area, centre)) {
        return centre;
    }
    // The inside is on the right of a clockwise outline.
    constexpr float just_inside = 0.01F;
    const auto [from, to] = edge_of(area.outlines.front(), 0);
    return lerp(from, to, 0.5F) + right_of(normalised(to - from)) * just_inside;
}

bool would_fire_from(const sim::Mission& mission, const sim::State& state, int trigger,
                     Vec2 place) {
    const level::Condition& condition = mission.level.triggers[trigger].condition;
    if (state.triggers[trigger] == sim::Progress::done ||
        (trigger < count_of(state.trigger_timers) && state.trigger_timers[trigger].due != none) ||
        holds(mission, state, none, condition)) {
        return false;
    }
    sim::State visited = state;
    for (sim::Operative& operative : visited.operatives) {
        operative.at = operative.captive ? operative.at : place;
    }
    return holds(mission, visited, none, condition);
}

bool has_action(const level::Trigger& trigger, std::string_view name) {
    return std::ranges::count(trigger.actions, row_index(sim::action_table(), name),
                              &level::Call::row) > 0;
}

}  // namespace nightjar::solver

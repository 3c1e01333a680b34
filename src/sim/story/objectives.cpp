#include "sim/story/objectives.hpp"

#include <algorithm>

#include "sim/story/areas.hpp"
#include "sim/story/failure.hpp"

namespace nightjar::sim {
namespace {

bool is_met(const State& state, const level::Objective& objective) {
    if (objective.kind == level::ObjectiveKind::reach) {
        const Headcount headcount = headcount_in(state, *objective.area);
        return headcount.needed > 0 && headcount.present == headcount.needed;
    }
    return std::ranges::all_of(objective.targets, [&](level::Target target) {
        return is_target_done(state, objective, target);
    });
}

void advance(const World& world, int index) {
    const level::Objective& objective = world.mission.level.objectives[index];
    Progress& progress = world.state.objectives[index];
    const auto is_done = [&](int other) { return world.state.objectives[other] == Progress::done; };
    if (progress == Progress::locked && std::ranges::all_of(objective.after, is_done)) {
        progress = Progress::open;
        world.report(ObjectiveUnlocked{index});
    }
    if (progress == Progress::open && is_met(world.state, objective)) {
        progress = Progress::done;
        world.report(ObjectiveDone{index});
    }
    if (progress == Progress::open || progress == Progress::locked) {
        if (const std::optional<Failure> why =
                why_impossible(world.mission, world.state, objective)) {
            progress = Progress::failed;
            world.report(ObjectiveFailed{index, *why});
        }
    }
}

bool is_won(const level::Level& level, const State& state) {
    bool has_required = false;
    for (int index = 0; index < count_of(level.objectives); ++index) {
        if (!level.objectives[index].is_optional) {
            if (state.objectives[index] != Progress::done) {
                return false;
            }
            has_required = true;
        }
    }
    return has_required;
}

}  // namespace

std::vector<Progress> starting_objectives(const level::Level& level) {
    std::vector<Progress> progress;
    progress.reserve(level.objectives.size());
    for (const level::Objective& objective : level.objectives) {
        progress.push_back(objective.after.empty() ? Progress::open : Progress::locked);
    }
    return progress;
}

Headcount headcount_in(const State& state, Rect area) {
    Headcount headcount;
    for (const Operative& operative : state.operatives) {
        headcount.needed += operative.captive ? 0 : 1;
        headcount.present += !operative.captive && has_entered(operative, area) ? 1 : 0;
    }
    return headcount;
}

bool is_target_done(const State& state, const level::Objective& objective, level::Target target) {
    if (target.is_enemy()) {
        const Enemy& enemy = state.enemies[target.index];
        return objective.kind == level::ObjectiveKind::eliminate ? enemy.is_eliminated()
                                                                 : !enemy.alive();
    }
    if (target.is_thing()) {
        const Thing& thing = state.things[target.index];
        return objective.kind == level::ObjectiveKind::switch_ ? thing.on == objective.wants_on
                                                               : thing.gone;
    }
    const Operative& operative = state.operatives[target.index];
    return !operative.captive && (!objective.area || has_entered(operative, *objective.area));
}

void update_objectives(const World& world) {
    State& state = world.state;
    if (state.outcome != Outcome::playing) {
        return;
    }
    const bool all_are_alive = std::ranges::all_of(state.operatives, &Operative::alive);
    for (int index = 0; index < count_of(state.objectives) && all_are_alive; ++index) {
        advance(world, index);
    }
    if (const std::optional<Failure> why = cause_of_loss(world.mission, state)) {
        state.outcome = Outcome::lost;
        world.report(MissionLost{*why});
    } else if (is_won(world.mission.level, state)) {
        state.outcome = Outcome::won;
        world.report(MissionWon{});
    }
}

}  // namespace nightjar::sim

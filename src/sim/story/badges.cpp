#include "sim/story/badges.hpp"

#include "core/ticks.hpp"
#include "sim/story/triggers.hpp"

namespace nightjar::sim {
namespace {

int count_dead(const level::Level& level, const State& state, bool machines) {
    int dead = 0;
    for (int index = 0; index < count_of(state.enemies); ++index) {
        if (!state.enemies[index].alive() && level.enemies[index].type.is_machine() == machines) {
            ++dead;
        }
    }
    return dead;
}

/// Whether there is anyone to kill, and the mission can be won without.
bool allows_no_kills(const level::Level& level) {
    const auto is_living = [](const level::EnemySetup& enemy) { return !enemy.type.is_machine(); };
    const auto demands_a_death = [&](const level::Objective& objective) {
        return objective.kind == level::ObjectiveKind::eliminate && !objective.is_optional &&
               std::ranges::any_of(objective.targets, [&](level::Target target) {
                   return target.is_enemy() && is_living(level.enemies[target.index]) &&
                          !can_be_tied_up(level, target);
               });
    };
    return std::ranges::any_of(level.enemies, is_living) &&
           std::ranges::none_of(level.objectives, demands_a_death);
}

}  // namespace

std::vector<Badge> badges_of(const level::Level& level) {
    std::vector<Badge> badges;
    if (!has_a_goal(level)) {
        return badges;
    }
    if (!level.enemies.empty()) {
        badges.push_back({Badge::Kind::unseen});
    }
    if (allows_no_kills(level)) {
        badges.push_back({Badge::Kind::no_kills});
    }
    if (level.par_seconds > 0) {
        badges.push_back({Badge::Kind::par});
    }
    for (int index = 0; index < count_of(level.objectives); ++index) {
        if (!level.objectives[index].badge.empty()) {
            badges.push_back({Badge::Kind::objective, index});
        }
    }
    return badges;
}

bool is_earned(const Badge& badge, const level::Level& level, const State& state) {
    if (state.outcome != Outcome::won) {
        return false;
    }
    switch (badge.kind) {
        case Badge::Kind::unseen:
            return state.times_spotted == 0;
        case Badge::Kind::no_kills:
            return count_killed(level, state) == 0;
        case Badge::Kind::par:
            // Compare whole seconds, which is how the debrief shows both times.
            return state.tick / ticks_per_second <= level.par_seconds;
        case Badge::Kind::objective:
            break;
    }
    return state.objectives[badge.objective] == Progress::done;
}

int count_killed(const level::Level& level, const State& state) {
    return count_dead(level, state, false);
}

int count_wrecked(const level::Level& level, const State& state) {
    return count_dead(level, state, true);
}

}  // namespace nightjar::sim

#include "sim/senses/comrades.hpp"

#include "core/ticks.hpp"
#include "sim/paths.hpp"
#include "sim/routes.hpp"

namespace nightjar::sim {
namespace {

/// Partners meet when they come within this many metres.
constexpr float meeting_distance = 8;
/// Partners whose routes never meet still expect word of each other this often.
constexpr int ticks_between_reports = 120 * ticks_per_second;

bool is_out_of_action(const Enemy& enemy) {
    return !enemy.alive() || enemy.is_helpless();
}

void walk_ghost(const World& world, int index) {
    Enemy& enemy = world.state.enemies[index];
    Ghost& ghost = enemy.ghost;
    const level::Route& route = route_of(world.mission.level, world.state, index);
    const level::EnemyStats& stats = world.mission.stats_of(index);
    const auto set_off_for = [&](int waypoint) {
        ghost.waypoint = route.wrapped(waypoint);
        ghost.must_set_off = false;
        ghost.resting_ticks = 0;
        ghost.path = enemy_path(world.mission, world.state.removed_obstacles, index, ghost.at,
                                route.waypoint(ghost.waypoint).at);
    };
    const bool has_just_gone = ghost.ticks++ == 0;
    ghost.at = has_just_gone ? enemy.memory.anchor : ghost.at;
    if (route.empty()) {
        return;
    }
    if (has_just_gone) {
        set_off_for(enemy.memory.waypoint);
    } else if (ghost.must_set_off) {
        set_off_for(ghost.waypoint);
    } else if (!ghost.path.empty()) {
        ghost.at = nav::advance_along(ghost.path, ghost.at, stats.speed * seconds_per_tick);
    } else if (++ghost.resting_ticks >
               to_ticks(route.waypoint(ghost.waypoint).wait.value_or(stats.pause))) {
        set_off_for(route.step_after(ghost.waypoint));
    }
}

bool would_have_met(const World& world, int index, int comrade) {
    const level::Level& level = world.mission.level;
    const State& state = world.state;
    const Ghost& ghost = state.enemies[comrade].ghost;
    const bool walk_together =
        leader_of(level, state, index) == comrade || leader_of(level, state, comrade) == index;
    // Two sentries who never leave their posts call to each other.
    const bool keep_posts =
        route_of(level, state, index).empty() && route_of(level, state, comrade).empty();
    return walk_together || keep_posts || ghost.ticks > ticks_between_reports ||
           distance(world.state.enemies[index].at, ghost.at) < meeting_distance;
}

bool is_unaccounted_for(const State& state, const Knowledge& knowledge, int comrade) {
    const auto knows = [comrade](const Enemy& one) { return one.knowledge.knows_of_body(comrade); };
    // Word of an accident gets round without a shout.
    const bool is_explained =
        state.enemies[comrade].had_accident && std::ranges::any_of(state.enemies, knows);
    return is_out_of_action(state.enemies[comrade]) && !knowledge.knows_of_body(comrade) &&
           !is_explained && std::ranges::count(knowledge.missed, comrade) == 0;
}

void miss(const World& world, int index, int comrade) {
    Knowledge& knowledge = world.state.enemies[index].knowledge;
    knowledge.missed.push_back(comrade);
    knowledge.sought = comrade;
    knowledge.overdue = none;
    world.report(Noticed{level::Target::enemy(index), Noticed::What::missing,
                         level::Target::enemy(comrade),
                         world.state.enemies[comrade].memory.anchor});
}

/// Whatever distracts an enemy on the way, he goes on looking until he gets there or has news.
void follow_search(const State& state, Enemy& enemy) {
    Knowledge& knowledge = enemy.knowledge;
    const Enemy& comrade = state.enemies[knowledge.sought];
    if (enemy.intent.seeks_comrade && enemy.journey.arrived) {
        knowledge.clue = comrade.memory.anchor;
        knowledge.sought = none;
    } else if (!is_out_of_action(comrade) || knowledge.knows_of_body(knowledge.sought)) {
        knowledge.sought = none;
    }
}

}  // namespace

void walk_ghosts(const World& world) {
    for (int index = 0; index < count_of(world.state.enemies); ++index) {
        if (is_out_of_action(world.state.enemies[index]) &&
            !world.mission.comrades[index].empty()) {
            walk_ghost(world, index);
        }
    }
}

void look_out_for_comrades(const World& world, int enemy) {
    const float miss_time = world.mission.stats_of(enemy).miss_time;
    Enemy& self = world.state.enemies[enemy];
    Knowledge& knowledge = self.knowledge;
    if (miss_time == 0 || self.senses.speaker != none) {
        return;
    }
    if (knowledge.sought != none) {
        follow_search(world.state, self);
    } else if (knowledge.overdue == none) {
        for (const int comrade : world.mission.comrades[enemy]) {
            if (is_unaccounted_for(world.state, knowledge, comrade) &&
                would_have_met(world, enemy, comrade)) {
                knowledge.overdue = comrade;
                knowledge.overdue_ticks = to_ticks(miss_time);
                return;
            }
        }
    } else if (!is_unaccounted_for(world.state, knowledge, knowledge.overdue)) {
        knowledge.overdue = none;
    } else if (knowledge.overdue_ticks > 0) {
        --knowledge.overdue_ticks;
    } else {
        miss(world, enemy, knowledge.overdue);
    }
}

}  // namespace nightjar::sim

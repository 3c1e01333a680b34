// The knife rusher goes straight for each enemy on foot who overlooks the route.

#include "bots/tactics.hpp"
#include "bots/threats.hpp"
#include "bots/weapons.hpp"
#include "sim/senses/eyesight.hpp"

namespace nightjar::bots {
namespace {

constexpr float longest_rush = 15;
constexpr float longest_hurried_rush = 3;

/// Sends the knifer after whoever has noticed the squad, or else the nearest who is in the way.
bool rush_someone(Turn& turn, int knifer) {
    const float reach = turn.is_hurried ? longest_hurried_rush : longest_rush;
    const level::Target chased = turn.state.operatives[knifer].task.order.target;
    std::vector<int> victims = walkers_near(turn, turn.place_of(knifer), reach);
    std::ranges::stable_partition(victims, [&](int enemy) { return has_noticed(turn, enemy); });
    for (const int victim : victims) {
        if ((chased == level::Target::enemy(victim) || is_in_the_way(turn, victim)) &&
            go_for_knife(turn, knifer, victim, reach)) {
            return true;
        }
    }
    return false;
}

void rush(Turn& turn) {
    const int knifer = turn.who_has(level::Ability::knife);
    if (knifer == none || !rush_someone(turn, knifer) || turn.is_hurried) {
        return;
    }
    // The others follow once the way is clear, unless they are under fire or at work.
    for (const int who : turn.unclaimed()) {
        if (!sim::is_watched(turn.state, who) &&
            turn.state.operatives[who].task.ticks_worked == 0) {
            turn.hold(who);
        }
    }
}

}  // namespace

Tactic knife_rusher_tactic() {
    return rush;
}

}  // namespace nightjar::bots

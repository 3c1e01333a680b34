// The lure farmer draws each enemy who overlooks the route, and knifes him from behind.

#include <map>

#include "bots/cover.hpp"
#include "bots/lures.hpp"
#include "bots/tactics.hpp"
#include "bots/threats.hpp"
#include "bots/weapons.hpp"
#include "core/ticks.hpp"
#include "sim/senses/eyesight.hpp"

namespace nightjar::bots {
namespace {

/// A little more than a guard sees, so that the squad stops outside his cone.
constexpr float farming_radius = 15;
constexpr float longest_walk_to_cover = 5;
constexpr float longest_stalk = 20;
constexpr float longest_counterattack = 12;
constexpr float longest_lunge = 2.5F;
/// An enemy who has not fallen for the lure in this time is left alone for as long again.
constexpr int farming_patience = 30 * ticks_per_second;
constexpr int ticks_before_luring_again = ticks_per_second;

bool has_company(const Turn& turn, int who) {
    return !walkers_near(turn, turn.place_of(who), farming_radius).empty();
}

/// Knifes anyone who has seen the squad, or is about to stumble on the knifer.
bool fight_back(Turn& turn, int knifer) {
    for (const int enemy : walkers_near(turn, turn.place_of(knifer), longest_counterattack)) {
        const bool has_seen = !turn.state.enemies[enemy].senses.seen.empty();
        if (go_for_knife(turn, knifer, enemy, has_seen ? longest_counterattack : longest_lunge)) {
            return true;
        }
    }
    return false;
}

/// With no knife in the squad, stones can only turn heads while it slips by.
void slip_past(Turn& turn, int thrower) {
    for (const int enemy : walkers_near(turn, turn.place_of(thrower), farming_radius)) {
        if (is_in_the_way(turn, enemy)) {
            turn_with_stone(turn, thrower, enemy);
            return;
        }
    }
}

class LureFarmer {
public:
    void operator()(Turn& turn) {
        const int knifer = turn.who_has(level::Ability::knife);
        const int thrower = turn.who_has(level::Ability::stone);
        const bool is_fighting = knifer != none && fight_back(turn, knifer);
        const auto is_watched = [&](int who) { return sim::is_watched(turn.state, who); };
        if (turn.is_hurried || std::ranges::any_of(turn.unclaimed(), is_watched)) {
            return;
        }
        if (std::ranges::any_of(turn.unclaimed(),
                                [&](int who) { return has_company(turn, who); })) {
            turn.pace = Pace::walk;
        }
        if (knifer == none) {
            if (thrower != none) {
                slip_past(turn, thrower);
            }
        } else if (is_fighting) {
            lie_in_wait(turn, Camp(turn.state.operatives.size()), Pace::walk);
        } else if (farm(turn, knifer, thrower)) {
            lie_in_wait(turn, camp_, Pace::walk);
        }
    }

private:
    /// Returns whether the rest of the squad should lie and wait.
    bool farm(Turn& turn, int knifer, int thrower) {
        const Vec2 ambush = turn.place_of(knifer);
        const bool has_stones =
            thrower != none && distance(turn.place_of(thrower), ambush) < farming_radius;
        if (prey_ != none && (!turn.state.enemies[prey_].is_active() ||
                              turn.state.tick >= chosen_at_ + farming_patience)) {
            spare_prey(turn, farming_patience);
        }
        if (prey_ == none) {
            if (!camp_.empty() && fetch_decoy_back(turn, knifer)) {
                return true;
            }
            choose_prey(turn, ambush);
        }
        if (prey_ == none) {
            return false;
        }
        const bool is_stalking =
            is_distracted(turn, prey_, ambush) && go_for_knife(turn, knifer, prey_, longest_stalk);
        if (!is_stalking && has_stones) {
            draw_with_stones(turn, thrower, prey_, ambush);
        } else if (!is_stalking && !draw_with_decoy(turn, knifer, prey_)) {
            spare_prey(turn, ticks_before_luring_again);
        }
        return prey_ != none;
    }

    void choose_prey(const Turn& turn, Vec2 ambush) {
        for (const int enemy : walkers_near(turn, ambush, farming_radius)) {
            if (turn.state.tick >= spared_until_[enemy] &&
                turn.mission.stats_of(enemy).hearing > 0 && is_in_the_way(turn, enemy)) {
                prey_ = enemy;
                camp_ = camp_within(turn, longest_walk_to_cover);
                chosen_at_ = turn.state.tick;
                return;
            }
        }
    }

    void spare_prey(const Turn& turn, int ticks) {
        spared_until_[prey_] = turn.state.tick + ticks;
        prey_ = none;
    }

    int prey_ = none;
    int chosen_at_ = 0;
    /// Where the squad waits for its latest prey.
    Camp camp_;
    /// The tick until which each enemy is left alone.
    std::map<int, int> spared_until_;
};

}  // namespace

Tactic lure_farmer_tactic() {
    return LureFarmer{};
}

}  // namespace nightjar::bots

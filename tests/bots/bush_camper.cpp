// The bush camper runs until he is heard or glimpsed, lies in the nearest cover, and kills whoever
// comes to look.

#include "bots/cover.hpp"
#include "bots/tactics.hpp"
#include "bots/threats.hpp"
#include "bots/weapons.hpp"
#include "core/ticks.hpp"

namespace nightjar::bots {
namespace {

constexpr float longest_run_to_cover = 12;
/// Enemies further off than this are not waited for.
constexpr float camp_radius = 16;
constexpr float longest_pounce = 3;
constexpr float longest_pounce_from_behind = 7;
constexpr float point_blank_range = 4;
/// A camp where nobody has been attacked for this long is given up.
constexpr int longest_camp = 20 * ticks_per_second;
constexpr int ticks_between_camps = 3 * ticks_per_second;
constexpr int ticks_between_searches = ticks_per_second / 2;

bool is_anyone_coming(const Turn& turn, int who) {
    return std::ranges::any_of(walkers_near(turn, turn.place_of(who), camp_radius),
                               [&](int enemy) { return is_roused(turn, enemy); });
}

/// Knifes whoever is close, or else shoots whoever is close or about to fire.
bool ambush(Turn& turn, int who) {
    const Vec2 at = turn.place_of(who);
    for (const int enemy : walkers_near(turn, at, camp_radius)) {
        const bool is_easy_prey = !turn.is_hurried && is_distracted(turn, enemy, at);
        if (go_for_knife(turn, who, enemy,
                         is_easy_prey ? longest_pounce_from_behind : longest_pounce)) {
            return true;
        }
        const sim::Enemy& visitor = turn.state.enemies[enemy];
        const bool is_due =
            !visitor.senses.seen.empty() || (turn.who_has(level::Ability::knife) == none &&
                                             distance(at, visitor.at) < point_blank_range);
        if (is_due && damage_to_kill(turn, enemy) > 0 &&
            has_shot(turn, who, level::OrderKind::shoot, enemy)) {
            fire_at(turn, who, level::OrderKind::shoot, enemy);
            return true;
        }
    }
    return false;
}

class BushCamper {
public:
    void operator()(Turn& turn) {
        const std::vector<int> squad = turn.unclaimed();
        const auto is_hunted = [&](int who) { return is_anyone_coming(turn, who); };
        const bool should_hide = !turn.is_hurried && std::ranges::any_of(squad, is_hunted);
        if (!camp_.empty() && (!should_hide || turn.state.tick >= leaving_tick_)) {
            camp_.clear();
            next_search_tick_ = turn.state.tick + (should_hide ? ticks_between_camps : 0);
        }
        if (camp_.empty() && should_hide && turn.state.tick >= next_search_tick_) {
            make_camp(turn);
        }
        for (const int who : squad) {
            if (keep_aiming(turn, who) || ambush(turn, who)) {
                leaving_tick_ = turn.state.tick + longest_camp;
            }
        }
        if (!camp_.empty()) {
            lie_in_wait(turn, camp_, Pace::run);
        }
    }

private:
    void make_camp(const Turn& turn) {
        camp_ = camp_within(turn, longest_run_to_cover);
        if (std::ranges::none_of(camp_, [](const auto& cover) { return cover.has_value(); })) {
            camp_.clear();
        }
        leaving_tick_ = turn.state.tick + longest_camp;
        next_search_tick_ = turn.state.tick + ticks_between_searches;
    }

    /// Empty while the squad is on the move.
    Camp camp_;
    int leaving_tick_ = 0;
    int next_search_tick_ = 0;
};

}  // namespace

Tactic bush_camper_tactic() {
    return BushCamper{};
}

}  // namespace nightjar::bots

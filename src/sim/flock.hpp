#pragma once

// A flock's part of the State. Gameplay reads its mood and its centre, and never a single bird.

#include <vector>

#include "core/enum.hpp"
#include "flock/bird.hpp"

namespace nightjar::sim {

enum class Mood { roost, circle, travel, feed, uneasy, flush, settle };
constexpr auto mood_names = enum_names<Mood>;

struct Flock {
    Mood mood = Mood::circle;
    int ticks_in_mood = 0;
    /// The moving point that the birds follow.
    Vec2 goal;
    /// Where the middle of the flock is meant to be. It trails the goal.
    Vec2 centre;
    /// The place that the flock sits on, circles over, or is bound for.
    Vec2 site;
    /// Where a flock with no route goes when nothing else attracts it.
    Vec2 home;
    int next_waypoint = 0;
    /// Where the flock was last disturbed from, and how much longer that keeps it in the air.
    Vec2 fright;
    int wary_ticks = 0;
    /// How long the flock has known of a body lying in the open.
    int tempted_ticks = 0;
    std::vector<flock::Bird> birds;

    [[nodiscard]] bool is_down() const {
        return mood == Mood::roost || mood == Mood::feed || mood == Mood::uneasy;
    }
    [[nodiscard]] bool is_down_or_landing() const { return is_down() || mood == Mood::settle; }
};

constexpr auto fields_of(const Flock* /*tag*/) {
    return std::tuple{
        Field{"mood", &Flock::mood},
        Field{"ticks_in_mood", &Flock::ticks_in_mood},
        Field{"goal", &Flock::goal},
        Field{"centre", &Flock::centre},
        Field{"site", &Flock::site},
        Field{"home", &Flock::home},
        Field{"next_waypoint", &Flock::next_waypoint},
        Field{"fright", &Flock::fright},
        Field{"wary_ticks", &Flock::wary_ticks},
        Field{"tempted_ticks", &Flock::tempted_ticks},
        Field{"birds", &Flock::birds},
    };
}

}  // namespace nightjar::sim

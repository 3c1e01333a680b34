#pragma once

// One operative's way through space and time.

#include <algorithm>
#include <array>
#include <vector>

#include "core/geometry.hpp"
#include "core/ticks.hpp"
#include "level/stats.hpp"

namespace nightjar::solver {

enum class Pace { crawl, walk, run };
/// Paces from quietest to loudest. If one is safe at a place and time, so is every quieter one.
constexpr std::array every_pace{Pace::crawl, Pace::walk, Pace::run};

/// How many paces are quieter than this one.
constexpr int rank_of(Pace pace) {
    return static_cast<int>(std::ranges::find(every_pace, pace) - every_pace.begin());
}

inline int ticks_to_cover(float metres, Pace pace, const level::OperativeStats& stats) {
    const float upright_speed = pace == Pace::run ? stats.run_speed : stats.walk_speed;
    const float speed = pace == Pace::crawl ? stats.crawl_speed : upright_speed;
    return static_cast<int>(std::ceil(metres * ticks_per_second / speed));
}

/// A range of ticks, including both ends.
struct TickSpan {
    int from = 0;
    int to = 0;

    [[nodiscard]] bool holds(TickSpan other) const { return from <= other.from && other.to <= to; }
};

/// A straight line at a steady pace.
struct Move {
    Segment line;
    Pace pace = Pace::walk;
    TickSpan when;
};

/// One operative's moves with their times. Between moves they wait, lying down if need be.
struct TimedRoute {
    Vec2 start;
    std::vector<Move> moves = {};
    /// From arriving at the end, until it is no longer safe to stay there.
    TickSpan stay = {};

    [[nodiscard]] Vec2 end() const { return moves.empty() ? start : moves.back().line.to; }
};

}  // namespace nightjar::solver

#pragma once

// One operative's way through space and time.

#include <array>
#include <vector>

#include "core/geometry.hpp"
#include "core/ticks.hpp"
#include "level/stats.hpp"

namespace nightjar {

/// Wherever and whenever one of these is safe, so are those before it.
enum class Pace { crawl, walk, run };
constexpr std::array every_pace{Pace::crawl, Pace::walk, Pace::run};

inline int ticks_to_cover(float metres, Pace pace, const OperativeStats& stats) {
    const std::array speeds{stats.crawl_speed, stats.walk_speed, stats.run_speed};
    return static_cast<int>(std::ceil(metres * ticks_per_second / speeds[static_cast<int>(pace)]));
}

/// Both ends are included.
struct TickSpan {
    int from = 0;
    int to = 0;

    [[nodiscard]] bool holds(TickSpan other) const { return from <= other.from && other.to <= to; }
};

/// A straight line at a steady pace.
struct Stride {
    Segment line;
    Pace pace = Pace::walk;
    TickSpan when;
};

/// The operative waits between strides, lying down if need be.
struct Itinerary {
    Vec2 start;
    std::vector<Stride> strides = {};
    /// From arriving at the end, until it is no longer safe to stay there.
    TickSpan stay = {};

    [[nodiscard]] Vec2 end() const { return strides.empty() ? start : strides.back().line.to; }
};

}  // namespace nightjar

#pragma once

#include <cmath>

namespace nightjar {

constexpr int ticks_per_second = 60;
constexpr float seconds_per_tick = 1.0F / ticks_per_second;

/// The nearest whole tick. Timers count ticks, so they never drift.
inline int to_ticks(double seconds) {
    return static_cast<int>(std::lround(seconds * ticks_per_second));
}

constexpr double to_seconds(int ticks) {
    return static_cast<double>(ticks) / ticks_per_second;
}

}  // namespace nightjar

#pragma once

// Looking ahead by ticking a copy of the State. A forecast is exactly what will happen, unless the
// player gives other orders.

#include <optional>
#include <span>
#include <vector>

#include "core/ticks.hpp"
#include "sim/tick.hpp"

namespace nightjar::replay {

constexpr int forecast_ticks = 6 * ticks_per_second;
constexpr int watch_forecast_ticks = 20 * ticks_per_second;

/// An enemy catching sight of an operative.
struct Sighting {
    int tick = 0;
    int enemy = none;
    int operative = none;
    Vec2 at;
    Vec2 eye;

    bool operator==(const Sighting&) const = default;
};

/// An enemy entering a state that has an icon, or raising the alarm.
struct Reaction {
    int tick = 0;
    /// `none` for an alarm that a trigger raises, which calls enemies to `at`.
    int enemy = none;
    /// The state of its brain, or `none` for the alarm.
    int state = none;
    Vec2 at = {};

    bool operator==(const Reaction&) const = default;
};

struct PathSample {
    Vec2 at;
    bool is_in_a_cone = false;
};

struct Forecast {
    int first_tick = 0;
    /// For each operative, where they are after each tick.
    std::vector<std::vector<PathSample>> ways;
    /// The first time that anyone is noticed.
    std::optional<Sighting> sighting;
    /// The first time that anyone is in a cone, even if too briefly to be noticed.
    std::optional<Sighting> glimpse;
    /// Each enemy's first reaction, and the first alarm, soonest first.
    std::vector<Reaction> reactions = {};
    /// The tick at which a trigger ends the mission in failure.
    std::optional<int> scripted_loss = {};
};

/// Simulates up to `forecast_ticks` ahead, with `orders` given in the first tick.
Forecast forecast(const sim::Mission& mission, sim::State state,
                  std::span<const sim::Order> orders);

/// A forecast of when someone standing at a place would be in a cone.
struct WatchForecast {
    Vec2 place;
    int first_tick = 0;
    /// Whether the place is watched after each tick, from `first_tick` on.
    std::vector<bool> is_watched;

    /// The ticks from `now` until `is_watched` next equals `watched`. Nothing if not forecast.
    [[nodiscard]] std::optional<int> ticks_until(bool watched, int now) const;
};

WatchForecast forecast_watch(const sim::Mission& mission, sim::State state, Vec2 place);

}  // namespace nightjar::replay

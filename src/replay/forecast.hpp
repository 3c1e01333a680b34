#pragma once

// Looking ahead by ticking a copy of the State. A forecast is exactly what will happen, unless the
// player gives other orders.

#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "core/ticks.hpp"
#include "sim/tick.hpp"

namespace nightjar::replay {

/// A forecast looks at least this far ahead, and goes on until every order has been carried out.
constexpr int forecast_ticks = 6 * ticks_per_second;
/// It stops here even so: in a pause, and while time runs and an answer is soon out of date.
constexpr int longest_forecast_ticks = 180 * ticks_per_second;
constexpr int longest_live_forecast_ticks = 12 * ticks_per_second;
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
    /// The tick at which the mission is lost, and who has died then, or `none`.
    std::optional<int> loss = {};
    int casualty = none;
    /// The first step that is refused, which stops its plan, and where its operative is then.
    std::optional<sim::OrderRefused> refusal = {};
    Vec2 refused_at = {};
    /// How many ticks were simulated.
    int ticks = 0;
    /// For each operative, the rest of the walk that they were on when the forecast stopped.
    std::vector<nav::Path> unchecked_ways = {};
    /// False if the forecast stopped with some order not yet carried out.
    bool is_whole = true;
};

/// Simulates `orders`, which are given in the first tick, to their end and a little beyond. It ends
/// sooner after a sighting, at `most_ticks`, or when it is asked to stop.
Forecast forecast(const sim::Mission& mission, sim::State state, std::span<const sim::Order> orders,
                  int most_ticks = longest_forecast_ticks, const std::stop_token& stop = {});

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

#include "replay/forecast.hpp"

#include <algorithm>

#include "replay/playback.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::replay {
namespace {

/// Whoever arrives must also be safe for this long, to have time for the next order.
constexpr int ticks_after_arrival = 2 * ticks_per_second;

/// Simulates up to `ticks` ticks, for as long as `look(state, events)` returns true after each.
void look_ahead(const sim::Mission& mission, sim::State state, std::span<const sim::Order> orders,
                int ticks, const auto& look) {
    state = without_birds(std::move(state));
    for (int step = 0; step < ticks && state.outcome == sim::Outcome::playing; ++step) {
        sim::Events events;
        tick(mission, state, step == 0 ? orders : std::span<const sim::Order>{}, events);
        if (!look(state, events)) {
            return;
        }
    }
}

Sighting sighting_in(const sim::State& state, int enemy, int operative) {
    return {state.tick - 1, enemy, operative, state.operatives[operative].at,
            state.enemies[enemy].at};
}

void add_reaction(const sim::Mission& mission, const sim::Event& event,
                  std::vector<Reaction>& reactions) {
    event.handle(
        [&](const sim::StateChanged& change) {
            const int enemy = change.enemy.index;
            if (change.from != change.to &&
                !mission.brain_of(enemy).states[change.to].icon.empty() &&
                std::ranges::count(reactions, enemy, &Reaction::enemy) == 0) {
                reactions.push_back({event.tick, enemy, change.to});
            }
        },
        [&](const sim::AlarmRaised& alarm) {
            if (std::ranges::count(reactions, none, &Reaction::state) == 0) {
                reactions.push_back({event.tick, alarm.enemy.index, none, alarm.at});
            }
        });
}

void add_tick(const sim::Mission& mission, const sim::State& now, const sim::Events& events,
              Forecast& result) {
    for (int index = 0; index < count_of(now.operatives); ++index) {
        const int watcher = find_index(now.enemies, [index](const sim::Enemy& enemy) {
            return enemy.is_active() && enemy.senses.glimpsed == index;
        });
        result.ways[index].push_back({now.operatives[index].at, watcher != none});
        if (watcher != none && !result.glimpse) {
            result.glimpse = sighting_in(now, watcher, index);
        }
    }
    for (const sim::Event& event : events) {
        add_reaction(mission, event, result.reactions);
    }
    if (const auto* loss = sim::first_of<sim::MissionLost>(events)) {
        result.loss = now.tick;
        result.casualty =
            loss->why.kind == sim::Failure::Kind::killed ? loss->why.subject.index : none;
    }
    if (const auto* refused = sim::first_of<sim::OrderRefused>(events);
        refused != nullptr && !result.refusal) {
        result.refusal = *refused;
        result.refused_at = now.operatives[refused->order.who].at;
    }
    if (const auto* seen = sim::first_of<sim::OperativeSeen>(events);
        seen != nullptr && !result.sighting) {
        result.sighting = sighting_in(now, seen->enemy.index, seen->operative.index);
    }
}

}  // namespace

Forecast forecast(const sim::Mission& mission, sim::State state, std::span<const sim::Order> orders,
                  int most_ticks, const std::stop_token& stop) {
    int last_busy = 0;
    Forecast result{
        state.tick, std::vector<std::vector<PathSample>>(state.operatives.size()), {}, {}};
    const auto look = [&](const sim::State& now, const sim::Events& events) {
        add_tick(mission, now, events, result);
        ++result.ticks;
        result.is_whole = now.outcome != sim::Outcome::playing ||
                          std::ranges::all_of(now.operatives, sim::has_finished);
        last_busy = result.is_whole || result.sighting ? last_busy : result.ticks;
        if (result.ticks == most_ticks) {
            std::ranges::transform(now.operatives, std::back_inserter(result.unchecked_ways),
                                   &sim::Operative::path);
        }
        return !stop.stop_requested() &&
               result.ticks < std::max(forecast_ticks, last_busy + ticks_after_arrival);
    };
    look_ahead(mission, std::move(state), orders, most_ticks, look);
    return result;
}

std::optional<int> WatchForecast::ticks_until(bool watched, int now) const {
    for (int index = std::max(now - first_tick, 0); index < count_of(is_watched); ++index) {
        if (is_watched[index] == watched) {
            return first_tick + index + 1 - now;
        }
    }
    return std::nullopt;
}

WatchForecast forecast_watch(const sim::Mission& mission, sim::State state, Vec2 place) {
    WatchForecast watch_forecast{place, state.tick, {}};
    const auto look = [&](const sim::State& now, const sim::Events& /*events*/) {
        const std::vector<Segment> cover = moving_cover(mission, now);
        bool is_watched = false;
        for (int enemy = 0; enemy < count_of(now.enemies) && !is_watched; ++enemy) {
            is_watched = now.enemies[enemy].is_active() &&
                         sees_high(mission, now, cover, enemy, place, sim::Look::in_cone);
        }
        watch_forecast.is_watched.push_back(is_watched);
        return true;
    };
    look_ahead(mission, std::move(state), {}, watch_forecast_ticks, look);
    return watch_forecast;
}

}  // namespace nightjar::replay

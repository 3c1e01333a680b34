#include "replay/testing/time_update.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "formats/scenarios/event_format.hpp"
#include "json/text.hpp"
#include "replay/playback.hpp"
#include "replay/testing/expectations.hpp"
#include "replay/testing/scheduler.hpp"
#include "replay/testing/story.hpp"
#include "replay/testing/verdict.hpp"

namespace nightjar::replay {
namespace {

using Ticks = std::vector<int>;

/// A move by more than this share of the recorded time is hardly the same moment.
constexpr double large_move_share = 0.25;
/// Events are looked for past the scenario's end: as far again, and these ticks.
constexpr int overrun_ticks = 2 * ticks_per_second;

/// For each expectation, the ticks at which something matches it, whatever its own time.
std::vector<Ticks> occurrences_in(const sim::Mission& mission, formats::Scenario scenario) {
    scenario.ticks += scenario.ticks + overrun_ticks;
    files::Diagnostics ignored;
    schedule_orders(scenario, ignored);
    std::vector<formats::Expectation> patterns;
    std::ranges::transform(scenario.expectations, std::back_inserter(patterns), without_time);
    const bool needs_actors =
        std::ranges::count(patterns, formats::EventKind::actor, &formats::Expectation::kind) > 0;

    std::vector<Ticks> occurrences(patterns.size());
    const auto note = [&](const formats::EventRecord& record) {
        for (int index = 0; index < count_of(patterns); ++index) {
            if (matches(patterns[index], record)) {
                occurrences[index].push_back(record.tick);
            }
        }
    };
    sim::State state = without_birds(starting_state(mission, scenario));
    for (sim::Events events;; events.clear()) {
        if (needs_actors) {
            std::ranges::for_each(formats::snapshot_actors(mission, state), note);
        }
        if (has_ended(scenario, state)) {
            break;
        }
        tick_with(mission, state, scenario, events);
        for (const sim::Event& event : events) {
            note(formats::record_of(mission.level, event));
        }
    }
    // Running out of time is not the end that was recorded.
    if (state.outcome != sim::Outcome::playing) {
        note(end_event(state));
    }
    return occurrences;
}

int middle_of(const json::Range& window) {
    return to_ticks((window.lowest + window.highest) / 2);
}

bool is_a_large_move(int from, int to) {
    return std::abs(to - from) > from * large_move_share;
}

bool holds_tick(const json::Range& window, int tick) {
    return to_ticks(window.lowest) <= tick && tick <= to_ticks(window.highest);
}

/// For an `actor`: in each stretch of ticks in which it matches, the one nearest its old time. Only
/// arriving somewhere is an event with a time. To move "is unhurt" or "is still at his post"
/// earlier would hide that it has stopped being so.
Ticks moments_of_arrival(const formats::Expectation& actor, const Ticks& ticks, int first_tick) {
    Ticks moments;
    if (actor.field("at") == nullptr && actor.field("facing") == nullptr) {
        return moments;
    }
    for (auto begin = ticks.begin(); begin != ticks.end();) {
        const auto gap = std::adjacent_find(begin, ticks.end(),
                                            [](int one, int next) { return next > one + 1; });
        const auto end = gap == ticks.end() ? gap : gap + 1;
        const int margin = std::min((end[-1] - *begin) / 2, ticks_per_second / 2);
        const int recorded = middle_of(*actor.between);
        const int moment = std::clamp(recorded, *begin + margin, end[-1] - margin);
        // Someone who was to stop at a place may now be running through it, long before.
        if (*begin > first_tick && !is_a_large_move(recorded, moment)) {
            moments.push_back(moment);
        }
        begin = end;
    }
    return moments;
}

/// An expectation with a time, and the ticks that it could be moved to.
struct TimedItem {
    formats::Expectation* expectation;
    json::Range recorded;
    Ticks choices;
    /// Whether it passes at its recorded time. It still takes part in the check of the order.
    bool still_holds = false;
    int chosen = none;

    [[nodiscard]] bool is_event() const { return expectation->kind != formats::EventKind::actor; }
    /// Windows that overlap do not say which event comes first.
    [[nodiscard]] bool precedes(const TimedItem& other) const {
        return is_event() && other.is_event() && recorded.highest < other.recorded.lowest;
    }
};

/// For an expectation of several events, the middle of each run of that many.
Ticks middles_of_runs(const Ticks& ticks, int length) {
    Ticks middles;
    for (int first = 0; first + length <= count_of(ticks); ++first) {
        middles.push_back((ticks[first] + ticks[first + length - 1]) / 2);
    }
    return middles;
}

/// Chooses a tick for each item, in the recorded order. Returns the first that has none, or null.
const TimedItem* choose_ticks(std::vector<TimedItem>& items, bool prefers_nearest) {
    for (TimedItem& item : items) {
        int earliest = 0;
        for (const TimedItem& other : items) {
            earliest = other.precedes(item) ? std::max(earliest, other.chosen + 1) : earliest;
        }
        const auto in_order = std::ranges::subrange(
            std::ranges::lower_bound(item.choices, earliest), item.choices.end());
        if (in_order.empty()) {
            return &item;
        }
        const auto distance_moved = [&](int tick) {
            return std::abs(tick - middle_of(item.recorded));
        };
        item.chosen = prefers_nearest || !item.is_event()
                          ? std::ranges::min(in_order, {}, distance_moved)
                          : in_order.front();
    }
    return nullptr;
}

TimedItem timed_item_of(formats::Expectation& expectation, const Ticks& ticks, int first_tick) {
    const json::Range recorded = *expectation.between;
    const auto on_time =
        std::ranges::count_if(ticks, [&](int tick) { return holds_tick(recorded, tick); });
    const bool still_holds = expectation.count ? on_time == *expectation.count : on_time > 0;
    if (expectation.kind != formats::EventKind::actor) {
        return {&expectation, recorded, middles_of_runs(ticks, expectation.count.value_or(1)),
                still_holds};
    }
    return {&expectation, recorded,
            still_holds ? Ticks{middle_of(recorded)}
                        : moments_of_arrival(expectation, ticks, first_tick),
            still_holds};
}

/// Centres the item's window on its chosen tick, and makes the run long enough for that.
void move_window(const TimedItem& item, int& run_ticks) {
    const double half_width = (item.recorded.highest - item.recorded.lowest) / 2;
    const double time = to_seconds(item.chosen);
    if (!item.still_holds) {
        item.expectation->between = {std::max(time - half_width, 0.0), time + half_width};
    }
    // An event needs its tick to be run, but a snapshot is taken before that.
    if (const int needed = item.chosen + (item.is_event() ? 1 : 0); needed > run_ticks) {
        run_ticks = std::max(needed, to_ticks(item.expectation->between->highest));
    }
}

/// Whether an expectation is of an `end` that has no time to move: the run was to last out, or
/// does.
bool is_about_lasting(const formats::Expectation& expectation, const Ticks& ticks, int run_ticks) {
    return is_about_the_end(expectation) &&
           (!expectation.between || ticks.empty() || holds_tick(*expectation.between, run_ticks));
}

TimeUpdate refuse(const formats::Expectation& expectation, std::string_view how) {
    return {.refusal =
                fmt::format("{}, on line {}, {}", to_json(expectation), expectation.line, how)};
}

/// Runs the scenario with its new times, and gives it back only if its story is as before.
TimeUpdate confirm(const sim::Mission& mission, formats::Scenario scenario) {
    files::Diagnostics ignored;
    schedule_orders(scenario, ignored);
    const Verdict verdict = judge(mission, scenario);
    StoryTracker story(scenario);
    for (const sim::Event& event : verdict.events) {
        if (!story.accept(event)) {
            return {.refusal = to_json(formats::record_of(mission.level, event)) + " is new"};
        }
    }
    if (verdict.unmet.empty()) {
        return {std::move(scenario)};
    }
    return {.refusal = fmt::format("the expectation on line {} fails whatever its time",
                                   verdict.unmet.front().expectation->line)};
}

}  // namespace

TimeUpdate update_times(const sim::Mission& mission, formats::Scenario scenario) {
    const std::vector<Ticks> occurrences = occurrences_in(mission, scenario);
    const int first_tick = scenario.start ? scenario.start->tick : 0;
    const int ticks_allowed = scenario.ticks;
    std::vector<TimedItem> items;
    for (int index = 0; formats::Expectation & expectation : scenario.expectations) {
        const Ticks& ticks = occurrences[index++];
        const int needed = expectation.count.value_or(1);
        if (expectation.is_never() || is_about_lasting(expectation, ticks, ticks_allowed)) {
            continue;
        }
        if (count_of(ticks) < needed) {
            return refuse(expectation, "no longer happens");
        }
        if (expectation.between) {
            items.push_back(timed_item_of(expectation, ticks, first_tick));
        } else if (ticks[needed - 1] >= scenario.ticks) {
            scenario.ticks = (ticks[needed - 1] / ticks_per_second + 1) * ticks_per_second;
        }
    }
    std::ranges::stable_sort(items, {}, [](const TimedItem& item) { return item.recorded.lowest; });
    // An event that repeats is most likely the repeat nearest to its old time.
    if (const TimedItem* stuck =
            choose_ticks(items, true) != nullptr ? choose_ticks(items, false) : nullptr) {
        return refuse(*stuck->expectation,
                      stuck->is_event() ? "now happens in another order" : "no longer holds");
    }
    for (const TimedItem& item : items) {
        move_window(item, scenario.ticks);
    }
    return confirm(mission, std::move(scenario));
}

std::vector<std::string> describe_new_times(const formats::Scenario& before,
                                            const formats::Scenario& after) {
    std::vector<std::string> lines;
    for (int index = 0; const formats::Expectation& old : before.expectations) {
        const formats::Expectation& now = after.expectations[index++];
        if (old.between && old.between->lowest != now.between->lowest) {
            const bool is_large = is_a_large_move(middle_of(*old.between), middle_of(*now.between));
            lines.push_back(fmt::format("line {}: {} moves by {:+.2f} s{}", old.line,
                                        to_json(without_time(old)),
                                        now.between->highest - old.between->highest,
                                        is_large ? ", which is a lot: check why" : ""));
        }
        if (old.fields != now.fields) {
            lines.push_back(fmt::format("line {}: the hash is new", old.line));
        }
    }
    if (before.ticks != after.ticks) {
        lines.push_back(fmt::format(R"("seconds" goes from {} to {})",
                                    json::to_json(to_seconds(before.ticks)),
                                    json::to_json(to_seconds(after.ticks))));
    }
    return lines;
}

}  // namespace nightjar::replay

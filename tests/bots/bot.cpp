#include "bots/bot.hpp"

#include <fstream>

#include <fmt/format.h>

#include "bots/blasts.hpp"
#include "bots/follower.hpp"
#include "bots/tactics.hpp"
#include "core/ticks.hpp"
#include "formats/scenarios/scenario_writer.hpp"
#include "presentation/sentences.hpp"
#include "replay/playback.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/story/failure.hpp"

namespace nightjar::bots {
namespace {

constexpr int ticks_per_turn = ticks_per_second / 10;
constexpr int ticks_between_snapshots = ticks_per_second;
/// A bot has this many times as long as the win took, and then some.
constexpr int time_limit_factor = 4;
constexpr int extra_ticks = 300 * ticks_per_second;
/// After this long with no headway and no kill, a bot drops its trick and hurries on for a while.
constexpr int ticks_of_patience = 50 * ticks_per_second;
constexpr int ticks_of_hurry = 8 * ticks_per_second;
constexpr int longest_standstill = 90 * ticks_per_second;

struct Rewind {
    double seconds_back = 0;
    /// How long the squad then waits, so as to meet the enemy at another point in its rounds.
    double seconds_of_pause = 0;
};

constexpr std::array<Rewind, 3> allowed_rewinds{{{6, 2}, {12, 4.5}, {24, 7}}};

Tactic tactic_of(Style style) {
    switch (style) {
        case Style::crawler:
            return [](Turn& turn) { turn.pace = Pace::crawl; };
        case Style::gunman:
            return gunman_tactic();
        case Style::knife_rusher:
            return knife_rusher_tactic();
        case Style::bush_camper:
            return bush_camper_tactic();
        case Style::lure_farmer:
            return lure_farmer_tactic();
        case Style::sprinter:
            break;
    }
    return [](Turn& /*turn*/) {};
}

/// The game and the bot's mind: all that a rewind takes back.
struct Attempt {
    sim::State state;
    Follower follower;
    Tactic tactic;
    OrderLog log;
    int ticks_to_pause = 0;
    int tick_of_last_progress = 0;
    int hurries_until = 0;
};

bool is_squad_watched(const Turn& turn) {
    return std::ranges::any_of(turn.unclaimed(),
                               [&](int who) { return sim::is_watched(turn.state, who); });
}

std::vector<sim::Order> take_turn(const sim::Mission& mission, Attempt& attempt) {
    Turn turn(mission, attempt.state, attempt.log);
    const float progress = attempt.follower.progress();
    attempt.follower.catch_up(turn);
    if (attempt.follower.progress() > progress) {
        // A late start counts as progress until it is over.
        attempt.tick_of_last_progress = std::max(attempt.tick_of_last_progress, attempt.state.tick);
    }
    if (attempt.state.tick - attempt.tick_of_last_progress > ticks_of_patience) {
        attempt.hurries_until = attempt.state.tick + ticks_of_hurry;
    }
    turn.is_hurried |= attempt.state.tick < attempt.hurries_until;
    dodge_blasts(turn);
    if (attempt.ticks_to_pause > 0 && !turn.is_hurried && !is_squad_watched(turn)) {
        attempt.ticks_to_pause -= ticks_per_turn;
        for (const int who : turn.unclaimed()) {
            turn.hold(who);
        }
    }
    attempt.tactic(turn);
    attempt.follower.lead(turn);
    return {turn.orders().begin(), turn.orders().end()};
}

bool is_stuck(const Attempt& attempt) {
    return attempt.state.tick - attempt.tick_of_last_progress > longest_standstill;
}

/// Plays until the mission or the time ends. Adds to `snapshots`, and to the orders of `script`.
void play_on(const sim::Mission& mission, Attempt& attempt, std::vector<Attempt>& snapshots,
             formats::Scenario& script) {
    sim::State& state = attempt.state;
    for (sim::Events events; !replay::has_ended(script, state) && !is_stuck(attempt);
         events.clear()) {
        if (snapshots.empty() || state.tick % ticks_between_snapshots == 0) {
            snapshots.push_back(attempt);
        }
        const std::vector<sim::Order> orders = state.tick % ticks_per_turn == 0
                                                   ? take_turn(mission, attempt)
                                                   : std::vector<sim::Order>{};
        for (const sim::Order& order : orders) {
            script.orders.push_back({state.tick, order});
        }
        sim::tick(mission, state, orders, events);
        attempt.follower.note(events);
        attempt.log.note(events, state.tick);
        if (sim::first_of<sim::Died>(events) != nullptr) {
            attempt.tick_of_last_progress = state.tick;
        }
    }
}

/// Takes the last snapshot from before a tick, or else the first, and forgets those after it.
Attempt rewind_to(std::vector<Attempt>& snapshots, int tick) {
    while (snapshots.size() > 1 && snapshots.back().state.tick > tick) {
        snapshots.pop_back();
    }
    Attempt attempt = std::move(snapshots.back());
    snapshots.pop_back();
    return attempt;
}

formats::Scenario blank_copy_of(const formats::Scenario& win) {
    formats::Scenario blank;
    blank.level = win.level;
    blank.level_file = win.level_file;
    blank.difficulty = win.difficulty;
    blank.start = win.start;
    blank.ticks = time_limit_factor * win.ticks + extra_ticks;
    return blank;
}

}  // namespace

Course::Course(formats::Scenario recorded_win)
    : win(std::move(recorded_win)), mission(win.level), route(route_of(mission, win)) {}

BotRun run_bot(Style style, const Course& course, double seconds_of_delay) {
    const auto& [win, mission, route] = course;
    Attempt attempt{.state = replay::without_birds(replay::starting_state(mission, win)),
                    .follower = Follower(route),
                    .tactic = tactic_of(style),
                    .log = {.given = std::vector<formats::TimedOrder>(route.waypoints.size())},
                    .ticks_to_pause = to_ticks(seconds_of_delay)};
    attempt.tick_of_last_progress = attempt.state.tick + attempt.ticks_to_pause;
    BotRun run;
    run.replay = blank_copy_of(win);
    std::vector<Attempt> snapshots;
    play_on(mission, attempt, snapshots, run.replay);
    while (attempt.state.outcome == sim::Outcome::lost && run.rewinds < count_of(allowed_rewinds)) {
        const Rewind& rewind = allowed_rewinds[run.rewinds++];
        attempt = rewind_to(snapshots, attempt.state.tick - to_ticks(rewind.seconds_back));
        attempt.ticks_to_pause = to_ticks(rewind.seconds_of_pause);
        run.replay.cut_at(attempt.state.tick);
        play_on(mission, attempt, snapshots, run.replay);
    }

    run.replay.ticks = attempt.state.tick;
    run.progress = attempt.follower.progress();
    if (attempt.state.outcome == sim::Outcome::won) {
        run.ending = Ending::won;
        run.progress = 1;
    } else if (const auto failure = sim::cause_of_loss(mission, attempt.state)) {
        run.ending = Ending::lost;
        run.why = presentation::describe(mission.level, *failure);
    } else {
        run.why = is_stuck(attempt) ? "The squad was stuck." : "The squad was too slow.";
    }
    return run;
}

std::string describe(const BotRun& run) {
    return fmt::format("{} at {:.1f} s, {:.0f}% of the way, after {} rewinds{}{}",
                       name_of(run.ending), to_seconds(run.replay.ticks), 100 * run.progress,
                       run.rewinds, run.why.empty() ? "" : ". ", run.why);
}

std::string how_to_watch(const BotRun& run, const std::string& name) {
    const std::string path = std::filesystem::temp_directory_path() / (name + ".json");
    std::ofstream(path) << formats::scenario_text(run.replay, {}, describe(run));
    return fmt::format("{}\nwatch it: nightjar watch {}", describe(run), path);
}

}  // namespace nightjar::bots

#pragma once

// Bots that play as a quick but lazy player would, each with one cheap strategy. They check that
// a level does not fall to a single tool. They know no level: each takes its route and the
// necessary tasks from a recorded win, and drops that win's timing and caution.

#include <string>

#include "bots/route.hpp"

namespace nightjar::bots {

enum class Style { sprinter, crawler, gunman, knife_rusher, bush_camper, lure_farmer };

enum class Ending { won, lost, out_of_time };

/// How a bot's last attempt went.
struct BotRun {
    Ending ending = Ending::out_of_time;
    /// Why the mission was lost, or the time ran out. Empty for a win.
    std::string why = {};
    int rewinds = 0;
    /// How much of the route was passed, from 0 to 1.
    float progress = 0;
    /// The orders given, for `formats::scenario_text`. Its `ticks` is when the attempt ended.
    formats::Scenario replay;
};

/// What every bot that copies one win needs of it.
struct Course {
    /// Any waiting orders in the win must have been scheduled.
    explicit Course(formats::Scenario recorded_win);

    formats::Scenario win;
    sim::Mission mission;
    Route route;
};

/// The bot sets off after `seconds_of_delay`, decides ten times a second, and may rewind three
/// times. The same arguments always give the same run.
BotRun run_bot(Style style, const Course& course, double seconds_of_delay = 0);

/// Such as `lost at 41.2 s, 35% of the way, after 3 rewinds. Heron was killed by the guard.`
std::string describe(const BotRun& run);

/// Writes a run where it outlasts the test, and says how it went and how to see it.
std::string how_to_watch(const BotRun& run, const std::string& name);

}  // namespace nightjar::bots

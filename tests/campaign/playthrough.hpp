#pragma once

// A scenario played to its end, with the measures by which a mission's design is judged.

#include <set>
#include <string>
#include <vector>

#include "support/levels.hpp"

namespace nightjar::test {

struct Playthrough {
    /// The scenario's file name, without `.json`.
    std::string name;
    State end;
    /// The column and row of each 4 m square that any operative was in.
    std::set<std::pair<int, int>> squares = {};
    /// The required objectives, in the order that they were done.
    std::vector<int> objectives = {};
    /// The operatives who did a task that nobody else in the squad could have.
    std::set<int> specialists = {};
    /// When nobody in the squad was moving or at work, and the longest run of that.
    int idle_ticks = 0;
    int longest_wait_ticks = 0;
    /// Those that triggers asked for. Each objective adds one more.
    int checkpoints = 0;
    /// From the first alarm to the end. 0 if there was none.
    int ticks_after_alarm = 0;
};

Playthrough play_through(const Scenario& scenario);

/// The state after the squad has been given no order for so long.
State stand_for(const Level& level, int seconds);

/// The part of the shorter playthrough's squares that the other crossed too, from 0 to 1.
double shared_ground(const Playthrough& first, const Playthrough& second);

/// One line of measures, for a designer to read.
std::string summary_of(const Playthrough& played, const Level& level);

}  // namespace nightjar::test

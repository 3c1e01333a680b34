#include "app/play/debrief_replay.hpp"

#include "core/ticks.hpp"

namespace nightjar::app {
namespace {

constexpr double seconds_of_rest = 3;
/// One loop takes this long, as far as the limits on speed allow.
constexpr double seconds_of_a_loop = 15;
/// As multiples of real time.
constexpr double slowest_loop = 2;
constexpr double fastest_loop = 15;
/// On a slow machine the replay runs slower, instead of making frames longer still.
constexpr double most_ticks_in_a_frame = 30;

}  // namespace

void DebriefReplay::update(double seconds) {
    if (state_.tick >= history_.last_tick()) {
        seconds_resting_ += seconds;
        if (seconds_resting_ >= seconds_of_rest) {
            seconds_resting_ = owed_ticks_ = 0;
            state_ = history_.origin();
        }
        return;
    }
    const double length = to_seconds(history_.last_tick() - history_.first_tick());
    const double speed = std::clamp(length / seconds_of_a_loop, slowest_loop, fastest_loop);
    owed_ticks_ = std::min(owed_ticks_ + speed * seconds * ticks_per_second, most_ticks_in_a_frame);
    for (sim::Events ignored; owed_ticks_ >= 1 && state_.tick < history_.last_tick();
         --owed_ticks_) {
        history_.replay(state_, ignored);
    }
}

}  // namespace nightjar::app

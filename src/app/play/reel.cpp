#include "app/play/reel.hpp"

#include "core/ticks.hpp"

namespace nightjar {
namespace {

constexpr double seconds_of_rest = 3;
/// A showing takes this long, as far as the limits on speed allow.
constexpr double seconds_of_showing = 15;
constexpr double slowest_reel = 2;
constexpr double fastest_reel = 15;
/// On a slow machine it runs slower, instead of making frames longer still.
constexpr double most_ticks_in_a_frame = 30;

}  // namespace

void Reel::update(double seconds) {
    if (state_.tick >= history_.last_tick()) {
        seconds_resting_ += seconds;
        if (seconds_resting_ >= seconds_of_rest) {
            seconds_resting_ = owed_ticks_ = 0;
            state_ = history_.origin();
        }
        return;
    }
    const double length = to_seconds(history_.last_tick() - history_.first_tick());
    const double speed = std::clamp(length / seconds_of_showing, slowest_reel, fastest_reel);
    owed_ticks_ = std::min(owed_ticks_ + speed * seconds * ticks_per_second, most_ticks_in_a_frame);
    for (Events ignored; owed_ticks_ >= 1 && state_.tick < history_.last_tick(); --owed_ticks_) {
        history_.replay(state_, ignored);
    }
}

}  // namespace nightjar

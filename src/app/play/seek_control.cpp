#include "app/play/seek_control.hpp"

#include <utility>

#include "core/ticks.hpp"

namespace nightjar::app {
namespace {

/// Speeds of seeking, in seconds of play for each real second. The speed doubles every second, so
/// an hour takes half a minute.
constexpr double starting_speed = 2;
constexpr double top_speed = 150;

}  // namespace

std::optional<int> SeekControl::move(const replay::Session& session, int direction,
                                     double seconds) {
    const replay::History& history = session.history();
    if (const std::optional<float> share = std::exchange(dragged_to_, std::nullopt)) {
        return static_cast<int>(
            std::lerp(history.first_tick(), history.last_tick(), std::clamp(*share, 0.0F, 1.0F)));
    }
    if (direction == 0) {
        seconds_held_ = owed_ticks_ = 0;
        return std::nullopt;
    }
    seconds_held_ += seconds;
    const double speed = std::min(starting_speed * std::exp2(seconds_held_), top_speed);
    owed_ticks_ += speed * seconds * ticks_per_second;
    const int ticks = static_cast<int>(owed_ticks_);
    owed_ticks_ -= ticks;
    return session.state_of_play().tick + direction * ticks;
}

}  // namespace nightjar::app

#pragma once

#include <limits>

namespace nightjar::app {

/// Decides when nothing is worth drawing, so that a game left alone uses no power.
class IdleTimer {
public:
    void begin_frame(double seconds) {
        seconds_idle_ += seconds;
        seconds_since_press_ += seconds;
        has_moving_scenery_ = is_being_watched_ = false;
    }

    /// Call whenever the picture may have changed.
    void request_redraw() { seconds_idle_ = 0; }
    void note_press() { seconds_since_press_ = 0; }
    /// Call in each frame of a running replay, which is watched without any input.
    void note_watching() { is_being_watched_ = true; }

    /// Call in each frame that has moving scenery behind a menu, which earns a longer wait.
    /// Returns whether the scenery should still move.
    bool animate_scenery() {
        has_moving_scenery_ = true;
        return !is_idle();
    }

    [[nodiscard]] bool is_idle() const {
        return seconds_idle_ > (has_moving_scenery_ ? seconds_of_scenery : seconds_until_idle);
    }

    /// Whether someone is likely to be looking, though the desktop may have seen no input.
    [[nodiscard]] bool is_player_present() const {
        return is_being_watched_ || (!is_idle() && seconds_since_press_ < seconds_of_presence);
    }

private:
    /// Long enough for a forecast to arrive, and for the scenery to be painted.
    static constexpr double seconds_until_idle = 3;
    static constexpr double seconds_of_scenery = 20;
    /// The desktop does not count a gamepad as activity, so the game holds off the screensaver
    /// this long after any button.
    static constexpr double seconds_of_presence = 60;

    double seconds_idle_ = 0;
    double seconds_since_press_ = std::numeric_limits<double>::infinity();
    bool has_moving_scenery_ = false;
    bool is_being_watched_ = false;
};

}  // namespace nightjar::app

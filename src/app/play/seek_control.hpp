#pragma once

#include <optional>

#include "replay/session.hpp"

namespace nightjar::app {

/// Runs to and fro along a history, by a held key or a dragged scrubber. However many times the
/// mouse moves in a frame, that is one seek.
class SeekControl {
public:
    /// `share` is from 0 at the start of the history to 1 at its end.
    void drag_to(float share) { dragged_to_ = share; }

    /// `direction` is -1, 0 or 1. Seeking speeds up for as long as it is not 0. Returns the tick to
    /// go to, if any.
    std::optional<int> move(const replay::Session& session, int direction, double seconds);

    [[nodiscard]] bool is_moving() const { return seconds_held_ > 0; }

private:
    std::optional<float> dragged_to_;
    double seconds_held_ = 0;
    double owed_ticks_ = 0;
};

}  // namespace nightjar::app

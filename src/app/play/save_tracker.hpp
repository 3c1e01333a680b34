#pragma once

#include <map>

#include "app/save_queue.hpp"

namespace nightjar::app {

/// How much of the mission in play is safely on the disk. A save counts only once it is written,
/// and by then the player may have saved again, rewound, or opened another mission.
class SaveTracker {
public:
    void begin_attempt(int tick);
    void rewind_to(int tick);

    /// `save` is the number that the `SaveQueue` gave.
    void expect(int save, int tick) { ticks_being_saved_[save] = tick; }
    /// Returns whether a save of this mission has been written.
    bool note(const SaveQueue::Outcome& outcome);

    /// The tick that the last save, or the start, would go back to.
    [[nodiscard]] int saved_tick() const { return saved_tick_; }
    /// Whether the latest quicksave is known to be of this mission.
    [[nodiscard]] bool has_quicksaved() const { return has_quicksaved_; }

private:
    std::map<int, int> ticks_being_saved_;
    int saved_tick_ = 0;
    bool has_quicksaved_ = false;
};

}  // namespace nightjar::app

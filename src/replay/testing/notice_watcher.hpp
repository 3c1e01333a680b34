#pragma once

#include <vector>

#include "sim/event.hpp"

namespace nightjar::replay {

/// Tells from a run's events when an enemy notices an operative: sees them, or changes state at a
/// glimpse, a touch or their footsteps. Falling for a lure does not count.
class NoticeWatcher {
public:
    /// Takes in one tick's events, and returns the operatives who were noticed in it.
    std::vector<int> observe(const sim::Events& events);

private:
    [[nodiscard]] level::Target source_of(const sim::Stimulus& cause) const;

    /// The last tick's footsteps, which enemies hear in this one.
    std::vector<sim::NoiseMade> footsteps_;
};

}  // namespace nightjar::replay

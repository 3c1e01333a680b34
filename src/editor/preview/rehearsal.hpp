#pragma once

#include "formats/script.hpp"
#include "sim/tick.hpp"

namespace nightjar {

/// A level's first minutes, at whichever moment the time scrubber asks for.
class Rehearsal {
public:
    /// With no orders the squad is left out of it, so that the patrols stay calm. The mission must
    /// outlive it.
    Rehearsal(const Mission& mission, std::optional<std::vector<TimedOrder>> orders);

    /// Takes a step towards the tick. Returns whether it is there.
    bool seek(int wanted_tick);

    [[nodiscard]] const State& start() const { return start_; }
    /// With the squad standing where it starts, if it has no orders.
    [[nodiscard]] State shown() const;

private:
    const Mission& mission_;
    std::optional<std::vector<TimedOrder>> orders_;
    State start_;
    State state_;
    /// Evenly spaced from the first tick, as far as it has run.
    std::vector<State> keyframes_;
};

}  // namespace nightjar

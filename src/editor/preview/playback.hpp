#pragma once

#include "formats/script.hpp"
#include "sim/tick.hpp"

namespace nightjar {

/// Simulates a level's first minutes, and seeks to whichever tick the time slider asks for.
class PreviewPlayback {
public:
    /// With no orders, the squad is hidden so that the patrols stay calm. Keeps a reference to the
    /// mission.
    PreviewPlayback(const Mission& mission, std::optional<std::vector<TimedOrder>> orders);

    /// Simulates at most one tick towards `wanted_tick`. Returns whether it has been reached.
    bool seek(int wanted_tick);

    [[nodiscard]] const State& start() const { return start_; }
    /// The state to draw. With no orders, the squad is put back at its start.
    [[nodiscard]] State shown() const;

private:
    const Mission& mission_;
    std::optional<std::vector<TimedOrder>> orders_;
    State start_;
    State state_;
    /// States at even intervals from the first tick, as far as the simulation has run.
    std::vector<State> keyframes_;
};

}  // namespace nightjar

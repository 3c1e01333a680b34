#pragma once

#include "core/ticks.hpp"
#include "sim/tick.hpp"

namespace nightjar::replay {

/// Orders that stop everyone.
std::vector<sim::Order> orders_to_halt(const sim::State& state);

/// Finds out whether a moment is safe for a checkpoint, by letting the squad stand still in a copy
/// of it. That takes many ticks, so it is done a few at a time.
class SafetyTrial {
public:
    enum class Verdict { undecided, safe, unsafe };

    /// The mission must outlive the trial.
    SafetyTrial(const sim::Mission& mission, const sim::State& state);

    /// Standing still must go unnoticed for this long.
    static constexpr int length_in_ticks = 3 * ticks_per_second;

    /// Runs at most so many more ticks.
    Verdict run(int ticks);

private:
    const sim::Mission* mission_;
    sim::State state_;
    int ticks_left_ = length_in_ticks;
    Verdict verdict_ = Verdict::undecided;
};

}  // namespace nightjar::replay

#pragma once

#include <algorithm>

#include "core/random.hpp"
#include "core/ticks.hpp"

namespace nightjar::replay {

/// The errors of timing that a person would make in giving a recording's orders. A recording has a
/// margin if it survives each of the patterns: all early, all late, and then four at random.
class Slips {
public:
    static constexpr int patterns = 6;
    static constexpr int most_ticks = ticks_per_second / 5;

    explicit Slips(int pattern) : pattern_(pattern), random_{static_cast<std::uint64_t>(pattern)} {}

    /// When an order is really given. Call it for each in turn: they stay in sequence.
    int slip(int tick) {
        const int chance = random_.below(2 * most_ticks + 1) - most_ticks;
        const int steady = pattern_ == 0 ? -most_ticks : most_ticks;
        previous_ = std::max(tick + (pattern_ < 2 ? steady : chance), previous_);
        return previous_;
    }

private:
    int pattern_;
    Random random_;
    int previous_ = 0;
};

}  // namespace nightjar::replay

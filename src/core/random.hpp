#pragma once

#include <cstdint>

#include "core/angle.hpp"
#include "core/vec2.hpp"

namespace nightjar {

/// The SplitMix64 generator: one word of state, and the same numbers from every compiler, which
/// the standard distributions do not promise. Draw at most once per expression, because compilers
/// evaluate arguments in different orders.
struct Random {
    std::uint64_t state = 0;

    std::uint64_t next() {
        state += 0x9e3779b97f4a7c15U;
        std::uint64_t bits = state;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9U;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111ebU;
        return bits ^ (bits >> 31);
    }

    /// A random number from 0 up to but not including 1.
    float fraction() {
        constexpr int float_bits = 24;
        return static_cast<float>(next() >> (64 - float_bits)) / (1 << float_bits);
    }

    float between(float lowest, float highest) { return lowest + (highest - lowest) * fraction(); }

    /// A random integer from 0 up to but not including `count`, which must be positive.
    int below(int count) { return static_cast<int>(next() % static_cast<std::uint64_t>(count)); }

    /// A random point, evenly distributed over a disc about the origin.
    Vec2 in_disc(float radius) {
        const float heading = between(0, full_turn);
        return direction_of(heading) * (radius * std::sqrt(fraction()));
    }
};

}  // namespace nightjar

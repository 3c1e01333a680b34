#pragma once

// Noise and random numbers that depend only on position, so that neighbouring tiles match.

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "core/random.hpp"

namespace nightjar::scenery {

/// Rounds down. Unlike `std::floor` it is cheap enough to call several times for each pixel.
constexpr int round_down(float value) {
    const int whole = static_cast<int>(value);
    return whole - static_cast<int>(value < static_cast<float>(whole));
}

constexpr float fraction_of(float value) {
    return value - static_cast<float>(round_down(value));
}

/// The smoothstep curve, for a fraction from 0 to 1.
constexpr float smoothstep(float fraction) {
    return fraction * fraction * (3 - 2 * fraction);
}

/// A smoothstep from 0 at `start` to 1 at `end`. `end` may be less than `start`.
constexpr float ramp(float start, float end, float value) {
    return smoothstep(std::min(std::max((value - start) * (1 / (end - start)), 0.0F), 1.0F));
}

/// Hashes a grid cell to a number from -1 to 1.
constexpr float hash_cell(int column, int row) {
    std::uint32_t bits = static_cast<std::uint32_t>(column) * 0x9e3779b1U +
                         static_cast<std::uint32_t>(row) * 0x85ebca77U + 0x27d4eb2fU;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
    bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
    return static_cast<float>(static_cast<std::int32_t>(bits)) * 0x1p-31F;
}

constexpr int lattice_size = 64;

/// The values that `noise` interpolates. A table is faster than hashing each time.
inline constexpr auto lattice = [] {
    std::array<std::array<float, lattice_size + 1>, lattice_size + 1> heights{};
    for (int row = 0; row <= lattice_size; ++row) {
        for (int column = 0; column <= lattice_size; ++column) {
            heights[row][column] = hash_cell(column % lattice_size, row % lattice_size);
        }
    }
    return heights;
}();

/// Value noise from -1 to 1, with features about `size` across.
inline float noise(Vec2 point, float size) {
    // Rotating the grid keeps features from lining up with the edges of the screen.
    const Vec2 slanted = (point * 0.8F + right_of(point) * 0.6F) * (1 / size);
    const int column = round_down(slanted.x);
    const int row = round_down(slanted.y);
    const float east = smoothstep(slanted.x - static_cast<float>(column));
    const float south = smoothstep(slanted.y - static_cast<float>(row));
    const auto height_on = [&](const auto& heights) {
        const int west = column & (lattice_size - 1);
        return heights[west] + (heights[west + 1] - heights[west]) * east;
    };
    const int north = row & (lattice_size - 1);
    const float top = height_on(lattice[north]);
    return top + (height_on(lattice[north + 1]) - top) * south;
}

/// Fractal noise of three octaves, which looks like weathering.
inline float fractal_noise(Vec2 point, float size) {
    return 0.6F * noise(point, size) + 0.3F * noise(right_of(point), size * 0.41F) +
           0.18F * noise(-point, size * 0.17F);
}

/// A random generator seeded by a position.
inline Random random_at(Vec2 place) {
    const std::uint64_t east = std::bit_cast<std::uint32_t>(place.x);
    Random scrambler{east << 32 | std::bit_cast<std::uint32_t>(place.y)};
    return {scrambler.next()};
}

}  // namespace nightjar::scenery

#pragma once

// Headings are in degrees: 0 is north (up), 90 is east, and clockwise is positive.

#include <algorithm>
#include <cmath>
#include <numbers>

#include "core/trigonometry.hpp"
#include "core/vec2.hpp"

namespace nightjar {

constexpr float full_turn = 360;
constexpr float half_turn = 180;
/// Headings that step by this angle never repeat and never bunch.
constexpr float golden_angle = 137.508F;

constexpr float to_radians(float degrees) {
    return degrees * (std::numbers::pi_v<float> / half_turn);
}

constexpr float to_degrees(float radians) {
    return radians * (half_turn / std::numbers::pi_v<float>);
}

/// Wraps a heading into the range from 0 up to but not including 360.
inline float wrap_heading(float heading) {
    // Most headings are within a turn already, and `fmod` is slow even then.
    float wrapped = std::abs(heading) < full_turn ? heading : std::fmod(heading, full_turn);
    if (wrapped < 0) {
        wrapped += full_turn;
    }
    // A tiny negative heading rounds up to exactly 360.
    return wrapped < full_turn ? wrapped : 0;
}

/// The short way round from one heading to another, between -180 and 180.
inline float turn_between(float from, float to) {
    const float clockwise = wrap_heading(to - from);
    return clockwise > half_turn ? clockwise - full_turn : clockwise;
}

/// Turns the short way by at most `largest_turn`, without overshooting.
inline float turn_towards(float from, float to, float largest_turn) {
    return wrap_heading(from + std::clamp(turn_between(from, to), -largest_turn, largest_turn));
}

inline float lerp_heading(float from, float to, float fraction) {
    return wrap_heading(from + turn_between(from, to) * fraction);
}

inline Vec2 direction_of(float heading) {
    const SineCosine both = sine_cosine(to_radians(wrap_heading(heading)));
    return {static_cast<float>(both.sine), static_cast<float>(-both.cosine)};
}

/// The heading of a vector, or `fallback` for the zero vector, which has none.
inline float heading_of(Vec2 vector, float fallback = 0) {
    if (vector == Vec2{}) {
        return fallback;
    }
    return wrap_heading(to_degrees(static_cast<float>(arc_tangent(vector.x, -vector.y))));
}

inline Vec2 rotated(Vec2 vector, float degrees_clockwise) {
    const Vec2 turned = direction_of(degrees_clockwise);
    return vector * -turned.y + right_of(vector) * turned.x;
}

}  // namespace nightjar

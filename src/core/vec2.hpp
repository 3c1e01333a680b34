#pragma once

#include <algorithm>
#include <cmath>

namespace nightjar {

/// A point or a displacement. In the world the unit is the metre, x runs east and y runs south.
struct Vec2 {
    float x = 0;
    float y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 left, Vec2 right) {
    return {left.x + right.x, left.y + right.y};
}

constexpr Vec2 operator-(Vec2 left, Vec2 right) {
    return {left.x - right.x, left.y - right.y};
}

constexpr Vec2 operator-(Vec2 vector) {
    return {-vector.x, -vector.y};
}

constexpr Vec2 operator*(Vec2 vector, float factor) {
    return {vector.x * factor, vector.y * factor};
}

constexpr Vec2 operator/(Vec2 vector, float divisor) {
    return {vector.x / divisor, vector.y / divisor};
}

constexpr Vec2& operator+=(Vec2& left, Vec2 right) {
    return left = left + right;
}

constexpr Vec2& operator-=(Vec2& left, Vec2 right) {
    return left = left - right;
}

constexpr float dot(Vec2 left, Vec2 right) {
    return left.x * right.x + left.y * right.y;
}

/// Positive when `second` points clockwise of `first`, as seen on the map.
constexpr float cross(Vec2 first, Vec2 second) {
    return first.x * second.y - first.y * second.x;
}

/// The vector turned a quarter clockwise: the right-hand side of someone facing along it.
constexpr Vec2 right_of(Vec2 vector) {
    return {-vector.y, vector.x};
}

constexpr Vec2 lerp(Vec2 from, Vec2 to, float fraction) {
    return from + (to - from) * fraction;
}

constexpr float length_squared(Vec2 vector) {
    return dot(vector, vector);
}

inline float length(Vec2 vector) {
    return std::sqrt(length_squared(vector));
}

inline float distance(Vec2 from, Vec2 to) {
    return length(to - from);
}

/// The unit vector in the same direction, or zero for a vector too short to have one.
inline Vec2 normalised(Vec2 vector) {
    const float size = length(vector);
    return size > 1e-9F ? vector / size : Vec2{};
}

/// Moves a number towards another by at most `largest_step`.
constexpr float approach(float value, float wanted, float largest_step) {
    return value + std::clamp(wanted - value, -largest_step, largest_step);
}

/// The vector shortened, if need be, to `longest`.
inline Vec2 limited(Vec2 vector, float longest) {
    const float size = length(vector);
    return size > longest ? vector * (longest / size) : vector;
}

}  // namespace nightjar

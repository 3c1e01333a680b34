#include "core/trigonometry.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace nightjar {
namespace {

using std::numbers::pi;

/// Half of pi in two parts. The first has few enough bits to be multiplied exactly.
constexpr double half_pi_high = 0x1.921fb544p+0;
constexpr double half_pi_low = 0x1.0b4611a626331p-34;

/// Eight terms of a Taylor series in the square of its argument.
using Series = std::array<double, 8>;

/// 1/n!, -1/(n+2)!, and so on: the series of the cosine from 0, and of sin(x)/x from 1.
constexpr Series factorial_series(int first_power) {
    Series terms{1};
    for (int index = 1; index < std::ssize(terms); ++index) {
        const int power = first_power + 2 * index;
        terms[index] = -terms[index - 1] / (power * (power - 1));
    }
    return terms;
}

constexpr Series cosine_series = factorial_series(0);
constexpr Series sine_series = factorial_series(1);
constexpr Series arc_tangent_series{1.0,     -1.0 / 3,  1.0 / 5,  -1.0 / 7,
                                    1.0 / 9, -1.0 / 11, 1.0 / 13, -1.0 / 15};

/// Estrin's scheme, whose pairs of terms can be worked out side by side.
double sum_of(const Series& terms, double square) {
    const auto pair = [&](int first) { return terms[first] + terms[first + 1] * square; };
    const double fourth = square * square;
    return (pair(0) + pair(2) * fourth) + (pair(4) + pair(6) * fourth) * (fourth * fourth);
}

/// For a ratio from 0 to 1. The series takes only what is left beyond the nearest eighth.
double arc_tangent_in_octant(double ratio) {
    constexpr std::array at_eighths{0.0,
                                    0.12435499454676144,
                                    0.24497866312686414,
                                    0.35877067027057225,
                                    0.4636476090008061,
                                    0.5585993153435624,
                                    0.6435011087932844,
                                    0.7188299996216245,
                                    pi / 4};
    const int eighths = (static_cast<int>(ratio * 16) + 1) / 2;
    const double nearest = eighths / 8.0;
    const double rest = (ratio - nearest) / (1 + ratio * nearest);
    return at_eighths[eighths] + rest * sum_of(arc_tangent_series, rest * rest);
}

}  // namespace

SineCosine sine_cosine(double radians) {
    // Adding this rounds to a whole number, which is left in the lowest bits.
    constexpr double rounder = 0x1.8p52;
    const double rounded = radians * (2 / pi) + rounder;
    const double quarters = rounded - rounder;
    const double rest = (radians - quarters * half_pi_high) - quarters * half_pi_low;
    const double sine = rest * sum_of(sine_series, rest * rest);
    const double cosine = sum_of(cosine_series, rest * rest);
    const std::array by_quarter{sine, cosine, -sine, -cosine};
    const auto quarter = std::bit_cast<std::uint64_t>(rounded);
    return {by_quarter[quarter % 4], by_quarter[(quarter + 1) % 4]};
}

double arc_tangent(double y, double x) {
    const double across = std::abs(x);
    const double along = std::abs(y);
    const double ratio = std::min(across, along) / std::max(across, along);
    // The ratio is not a number at the origin.
    const double in_octant = ratio <= 1 ? arc_tangent_in_octant(ratio) : 0;
    const double in_quadrant = along > across ? pi / 2 - in_octant : in_octant;
    return std::copysign(std::signbit(x) ? pi - in_quadrant : in_quadrant, y);
}

}  // namespace nightjar

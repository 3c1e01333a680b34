#pragma once

// The simulation's own trigonometry, in radians. Maths libraries round these functions differently,
// and one bit is enough to make a replay drift. These use only the arithmetic that IEEE 754 fixes,
// and are within a few units of a double's last place, so as floats they are all but exact.

namespace nightjar {

struct SineCosine {
    double sine;
    double cosine;
};

/// Meant for angles within a thousand turns of zero.
SineCosine sine_cosine(double radians);

/// The angle of the point (x, y), from -pi to pi, as `std::atan2` gives it for finite numbers.
double arc_tangent(double y, double x);

inline float sine(float radians) {
    return static_cast<float>(sine_cosine(radians).sine);
}

inline float cosine(float radians) {
    return static_cast<float>(sine_cosine(radians).cosine);
}

inline float tangent(float radians) {
    const SineCosine both = sine_cosine(radians);
    return static_cast<float>(both.sine / both.cosine);
}

}  // namespace nightjar

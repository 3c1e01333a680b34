// A maths library that rounds differently, to be loaded in front of the system's. Each result is
// one place too high in its last digit, except at zero, where the C standard fixes it.

#include <bit>
#include <cstdint>
#include <type_traits>

#include <dlfcn.h>

namespace {

template <class Real, class... Rest>
Real roughly(const char* name, Real first, Rest... rest) {
    using Bits = std::conditional_t<sizeof(Real) == 4, std::uint32_t, std::uint64_t>;
    const Real result =
        reinterpret_cast<Real (*)(Real, Rest...)>(dlsym(RTLD_NEXT, name))(first, rest...);
    return first == 0 || result == 0 ? result
                                     : std::bit_cast<Real>(std::bit_cast<Bits>(result) + 1);
}

}  // namespace

#define ROUGH_UNARY(name)             \
    double name(double x) {           \
        return roughly(#name, x);     \
    }                                 \
    float name##f(float x) {          \
        return roughly(#name "f", x); \
    }

#define ROUGH_BINARY(name)               \
    double name(double x, double y) {    \
        return roughly(#name, x, y);     \
    }                                    \
    float name##f(float x, float y) {    \
        return roughly(#name "f", x, y); \
    }

extern "C" {

ROUGH_UNARY(sin)
ROUGH_UNARY(cos)
ROUGH_UNARY(tan)
ROUGH_UNARY(asin)
ROUGH_UNARY(acos)
ROUGH_UNARY(atan)
ROUGH_UNARY(exp)
ROUGH_UNARY(log)
ROUGH_BINARY(atan2)
ROUGH_BINARY(hypot)
ROUGH_BINARY(pow)

void sincos(double x, double* sine, double* cosine) {
    *sine = roughly("sin", x);
    *cosine = roughly("cos", x);
}

void sincosf(float x, float* sine, float* cosine) {
    *sine = roughly("sinf", x);
    *cosine = roughly("cosf", x);
}
}

#include "core/trigonometry.hpp"

#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

constexpr int trigonometry_samples = 100'000;

TEST(Trigonometry, AgreesWithTheMathsLibraryFarBeyondAFloatsPrecision) {
    Random random{1};
    for (int sample = 0; sample < trigonometry_samples; ++sample) {
        const double angle = random.between(-6000, 6000) / (sample % 2 == 0 ? 1.0 : 999.0);
        ASSERT_NEAR(sine_cosine(angle).sine, std::sin(angle), 2e-15) << angle;
        ASSERT_NEAR(sine_cosine(angle).cosine, std::cos(angle), 2e-15) << angle;
        const Vec2 point = random.in_disc(100);
        ASSERT_NEAR(arc_tangent(point.y, point.x), std::atan2(double{point.y}, double{point.x}),
                    2e-15);
    }
}

TEST(Trigonometry, TheAxesAndTheirSignedZerosAreExact) {
    for (const double y : {-1.0, -0.0, 0.0, 1.0}) {
        for (const double x : {-1.0, -0.0, 0.0, 1.0}) {
            EXPECT_EQ(arc_tangent(y, x), std::atan2(y, x)) << y << ", " << x;
        }
    }
    EXPECT_EQ(direction_of(0), (Vec2{0, -1}));
    EXPECT_EQ(heading_of({1, 0}), 90);
}

TEST(Trigonometry, GivesTheSameBitsWithEveryCompilerAndLibrary) {
    Random random{2};
    Hasher hasher;
    for (int sample = 0; sample < trigonometry_samples; ++sample) {
        const SineCosine both = sine_cosine(random.between(-7, 7));
        for (const double value : {both.sine, both.cosine, arc_tangent(both.sine, 0.3)}) {
            hasher.add(std::bit_cast<std::uint64_t>(value));
        }
    }
    EXPECT_EQ(hasher.hash(), 3864323599317223875U);
}

}  // namespace
}  // namespace nightjar::test

#include "solver/exposure.hpp"

#include <gtest/gtest.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

TEST(ExposureGrid, HoldsTheShareOfTheTimeThatEachSpotIsWatched) {
    const Mission mission = mission_with(R"("operatives": [{"id": "heron", "at": [12, 18]}],
        "walls": [{"rect": [12, 13, 1, 4]}, {"rect": [8, 11, 4, 0.5], "type": "low"}],
        "enemies": [{"id": "tower", "type": "turret", "at": [10, 15],
                     "stats": {"fov": 90, "range": 8, "turn_rate": 45}},
                    {"id": "gun", "type": "sentry_gun", "at": [32, 15], "stats": {"range": 5}}])");
    const ExposureGrid exposure = measure_exposure(mission);
    const auto expect_shares = [&](Vec2 place, float standing, float crawling) {
        constexpr float tolerance = 0.02F;
        EXPECT_NEAR(exposure.at(place).value().standing, standing, tolerance) << place.x;
        EXPECT_NEAR(exposure.at(place).value().crawling, crawling, tolerance) << place.x;
    };
    // In the beam, which is a quarter of a circle. The operative in its path does not distract it.
    expect_shares({6, 17}, 0.25F, 0.25F);
    // Behind the low wall, behind the high wall, out of range, and beside the sentry gun.
    expect_shares({10, 9}, 0.25F, 0);
    expect_shares({15, 15}, 0, 0);
    expect_shares({11, 25}, 0, 0);
    expect_shares({30, 15}, 1, 1);
    EXPECT_FALSE(exposure.at({12.5F, 15}));
}

TEST(ExposureGrid, KnowsFloorsRoofsAndLamplight) {
    const Mission mission = mission_with(R"("platforms": [{"rect": [6, 12, 5, 6]}],
        "roofs": [{"rect": [14, 16, 3, 3]}], "lamps": [{"at": [20, 13], "radius": 1.5}],
        "enemies": [{"id": "guard", "type": "guard", "at": [10, 15], "facing": 90}])",
                                         2);
    const ExposureGrid exposure = measure_exposure(mission, 5);
    const auto shares_at = [&](Vec2 place) {
        return std::pair(exposure.at(place).value().standing, exposure.at(place).value().crawling);
    };
    // In dead ground, under the roof, in the dark far zone, and in the lamplit far zone.
    EXPECT_EQ(shares_at({12, 15}), std::pair(0.0F, 0.0F));
    EXPECT_EQ(shares_at({15, 17}), std::pair(0.0F, 0.0F));
    EXPECT_EQ(shares_at({20, 15}), std::pair(1.0F, 0.0F));
    EXPECT_EQ(shares_at({20, 13}), std::pair(1.0F, 1.0F));
}

}  // namespace
}  // namespace nightjar::test

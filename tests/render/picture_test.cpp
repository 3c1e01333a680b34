#include <gtest/gtest.h>

#include "support/photograph.hpp"

namespace nightjar::test {
namespace {

Mission lit_yard() {
    return mission_with(R"("ground": "concrete",
        "walls": [{"rect": [23, 16, 0.5, 3]}, {"rect": [23, 11, 0.5, 3], "type": "low"}],
        "enemies": [{"id": "tower", "type": "turret", "at": [20, 15], "facing": 90}])");
}

TEST(Picture, LightIsWhiteFallsOffStopsAtWallsAndIsDimBehindLowOnes) {
    const Mission mission = lit_yard();
    const Photograph photograph(mission, starting_state(mission));
    const Color lit = photograph.at({26, 15});
    const float night = photograph.at({14, 15}).red;
    const Color near = photograph.at({22.5F, 15});
    EXPECT_GT(near.red, night + 0.3F);
    EXPECT_GT(near.red, lit.red + 0.05F);
    EXPECT_GT(lit.red, night + 0.2F);
    EXPECT_NEAR(lit.red, lit.blue, 0.12F);
    EXPECT_LT(photograph.at({26.5F, 18}).red, night + 0.05F);
    EXPECT_LT(photograph.at({30, 15}).red, night + 0.05F);
    EXPECT_GT(photograph.at({26.5F, 12}).red, night + 0.08F);
    EXPECT_LT(photograph.at({26.5F, 12}).red, lit.red - 0.1F);
}

TEST(Picture, AnAlertedConeIsLongerYellowAndAddsTwiceTheLight) {
    const Mission mission = lit_yard();
    State state = starting_state(mission);
    const Photograph calm(mission, state);
    state.enemies[0].mind.state = find_index(
        mission.brain_of(0).states, [](const BrainState& one) { return one.name == "wait"; });
    const Photograph alerted(mission, state);

    const float night = calm.at({31.4F, 15}).red;
    const Color far = alerted.at({31.4F, 15});
    const Color near = alerted.at({24, 15});
    EXPECT_GT(near.red, near.blue + 0.4F);
    EXPECT_GT(near.green, near.blue + 0.3F);
    EXPECT_LT(near.red, 0.95F) << "it must not burn out";
    EXPECT_GT(far.red, far.blue + 0.2F);
    // The same share of each cone's range.
    EXPECT_NEAR((far.red - night) / (calm.at({27.6F, 15}).red - night), 2, 0.25F);
}

TEST(Picture, ALentAbilityHasPicturesOfItsOwn) {
    const Mission mission = mission_with(R"("operatives": [{"id": "wren", "type": "scout",
        "at": [20, 15], "abilities": ["knife", "carry", "rifle"]}])");
    const State standing = starting_state(mission);
    const Photograph before(mission, standing);
    for (const OrderKind task : {OrderKind::knife, OrderKind::rifle}) {
        State state = standing;
        state.operatives[0].completed_tasks = {{task, 0}};
        testing::internal::CaptureStderr();
        EXPECT_GT(Photograph(mission, state).changed_from(before, square_around({20, 15}, 1)),
                  0.03F);
        EXPECT_EQ(testing::internal::GetCapturedStderr(), "") << "a stand-in was used";
    }
}

}  // namespace
}  // namespace nightjar::test

#include "render/world/urgency.hpp"

#include <gtest/gtest.h>

#include "sim/senses/eyesight.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

TEST(Urgency, RisesAsAnOperativeNearsAConeAndThenEntersIt) {
    const Mission mission = mission_with(R"("operatives": [{"id": "heron", "at": [2, 2]}],
        "bushes": [{"rect": [10, 24, 3, 3]}],
        "enemies": [{"id": "post", "type": "guard", "at": [20, 15], "facing": 90}])");
    const Camera camera(mission.level.terrain.bounds(), {1280, 720});
    State state = starting_state(mission);
    const auto urgency_at = [&](Vec2 place) {
        state.operatives[0].at = place;
        return threat_of({mission, state, camera}, 0).urgency;
    };
    const Vec2 just_beyond{21 + cone_of(mission, state, 0).range, 15};
    EXPECT_EQ(urgency_at({17, 15}), Urgency::calm) << "behind him";
    EXPECT_EQ(urgency_at(just_beyond), Urgency::imminent);
    state.operatives[0].crawling = true;
    EXPECT_EQ(urgency_at(just_beyond), Urgency::calm);

    EXPECT_EQ(urgency_at({11, 25}), Urgency::calm);
    state.enemies[0].intent.prods = true;
    state.enemies[0].intent.goal = {11, 25};
    EXPECT_EQ(urgency_at({11, 25}), Urgency::imminent) << "he is coming to prod that bush";

    state.enemies[0].senses.glimpsed = 0;
    EXPECT_EQ(urgency_at({24, 15}), Urgency::seeing);
}

}  // namespace
}  // namespace nightjar::test

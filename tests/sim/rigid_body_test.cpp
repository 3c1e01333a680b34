#include <gtest/gtest.h>

#include "physics/rigid_bodies.hpp"
#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

class RigidBodies : public testing::Test {
protected:
    void run(int ticks, std::span<const Bystander> bystanders = {}) {
        for (int tick = 0; tick < ticks; ++tick) {
            step_rigid_bodies(floor, bodies, bystanders);
        }
    }

    static constexpr Rect room{{0, 0}, {40, 40}};
    Region floor{room, std::array{corners_of(room)}};
    std::vector<RigidBody> bodies;
};

TEST_F(RigidBodies, AHitOffCentreSpinsABoxAndKeepsTheMomentum) {
    bodies = {{round_hull(0.4F), 100, {{10, 19}}, {6, 0}, 0},
              {box_hull(1, 3), 300, {{13, 20}}, {}, 0}};
    run(45);
    EXPECT_GT(bodies[1].spin, 30);
    EXPECT_NEAR((bodies[0].velocity * 100 + bodies[1].velocity * 300).x, 600, 1);
    EXPECT_NEAR((bodies[0].velocity * 100 + bodies[1].velocity * 300).y, 0, 1);
}

TEST_F(RigidBodies, AHeavyBodyCannotPressALightOneIntoAWall) {
    bodies = {{box_hull(2.2F, 5.2F), 3000, {{30, 20}, 90}, {}, 0},
              {round_hull(0.4F), 20, {{36, 20}}, {}, 0}};
    for (int tick = 0; tick < 120; ++tick) {
        bodies[0].velocity = {9, 0};
        run(1);
        ASSERT_GE(bodies[1].placed().gap_to(floor, 1), -deepest_overlap);
        ASSERT_GE(bodies[1].placed().gap_to(bodies[0].placed()), -deepest_overlap);
    }
    EXPECT_GT(bodies[0].pose.at.x, 36.3F);
}

TEST_F(RigidBodies, ABodyStopsShortOfSomeoneWhoCannotGiveWay) {
    bodies = {{box_hull(2, 2), 150, {{10, 20}}, {1, 0}, 0}};
    run(300, std::array{Bystander{{13, 20}, 0.3F}});
    EXPECT_NEAR(bodies[0].pose.at.x, 11.85F, 0.05F);
}

}  // namespace
}  // namespace nightjar::test

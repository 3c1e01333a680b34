// What must hold of every drive, wherever it goes.

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/ticks.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/movables/crew.hpp"
#include "sim/movables/drive_plans.hpp"
#include "sim/movables/shapes.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/tick.hpp"
#include "support/random_levels.hpp"
#include "support/random_yards.hpp"

namespace nightjar::test {
namespace {

void run_for(double seconds, const Mission& mission, State& state, std::vector<Order> orders = {}) {
    Events events;
    for (int step = 0; step < to_ticks(seconds); ++step) {
        tick(mission, state, std::exchange(orders, {}), events);
    }
}

/// The first operative is aboard the first thing.
State at_the_wheel(const Mission& mission) {
    State state = starting_state(mission);
    Events events;
    board({mission, state, events}, 0, 0);
    return state;
}

TEST(Vehicles, ARouteClearsTheWallsAndTurnsNoTighterThanItsCircle) {
    int complete = 0;
    for_many_seeds(6, [&](Random& random) {
        const Mission mission(random_yard(random));
        const State state = starting_state(mission);
        const std::vector<Segment> walls = edges_of(mission.level.terrain, WallType::deep_water);
        const Chassis& lorry = mission.movables[0].chassis;
        for (int trip = 0; trip < 5; ++trip) {
            const Drive drive =
                plan_drive(mission, state, 0, random_point(random, {60, 34}), false).drive;
            complete += drive.is_complete ? 1 : 0;
            Pose last = state.movables[0].pose;
            for (const DriveStep& step : drive.steps) {
                for (const Segment side : edges_of(PlacedHull(lorry.hull, step.pose).outline())) {
                    RC_ASSERT(clearance(side, walls) > 0);
                }
                const float metres = distance(lorry.axle_of(last).at, lorry.axle_of(step.pose).at);
                RC_ASSERT(std::abs(to_radians(turn_between(last.facing, step.pose.facing))) <=
                          metres / lorry.turning_radius);
                last = step.pose;
            }
        }
    });
    EXPECT_GE(complete, 24);
}

TEST(Vehicles, ACarTurnsOnlyAsItRollsWhileItsGunFollowsATargetAllRound) {
    const Mission mission = mission_with(R"(
        "operatives": [{"id": "heron", "at": [24, 15], "stats": {"health": 1000000}}],
        "enemies": [{"id": "car", "type": "patrol_car", "at": [20, 15], "facing": 90}])",
                                         2);
    State state = starting_state(mission);
    for (const float heading : {90.0F, 130.0F, 170.0F, 210.0F, 250.0F}) {
        run_for(1, mission, state,
                {{0, OrderKind::place, Vec2{20, 15} + direction_of(heading) * 4}});
        EXPECT_NEAR(state.enemies[0].facing, heading, 3);
        EXPECT_EQ(state.movables[0].pose.facing, 90);
    }

    // The chase now leads behind it.
    run_for(0.1, mission, state, {{0, OrderKind::place, {8, 17}}});
    const Chassis& car = mission.movables[0].chassis;
    for (int step = 0; step < 6 * ticks_per_second; ++step) {
        const Pose before = car.axle_of(state.movables[0].pose);
        run_for(seconds_per_tick, mission, state);
        const Pose after = car.axle_of(state.movables[0].pose);
        ASSERT_LE(std::abs(to_radians(turn_between(before.facing, after.facing))),
                  1.02F * distance(before.at, after.at) / car.turning_radius + 1e-5F);
    }
    EXPECT_NEAR(distance(state.enemies[0].at, state.operatives[0].at), 5, 0.4);
}

/// The slot is a hand longer than the lorry, so only sliding could have put it there.
class WedgedLorry : public testing::Test {
protected:
    WedgedLorry() {
        for (int step = 12; step > 0; --step) {
            state.movables[0].trail.push_back({{20, 11.2F + 0.35F * static_cast<float>(step)}, 90});
        }
    }

    Mission mission = mission_with(R"(
        "operatives": [{"id": "heron", "at": [5, 25]}],
        "things": [{"id": "lorry", "type": "lorry", "at": [20, 11.2], "facing": 90}],
        "walls": [{"polygon": [[10, 5], [30, 5], [30, 13], [22.65, 13], [22.65, 10], [17.35, 10], [17.35, 13], [10, 13]]}])",
                                   2);
    State state = at_the_wheel(mission);
};

TEST_F(WedgedLorry, GetsOutByAClick) {
    run_for(15, mission, state, {{0, OrderKind::move, {33, 22}}});
    EXPECT_LT(distance(state.movables[0].pose.at, {33, 22}), 1);
}

TEST_F(WedgedLorry, GetsOutByTheKeys) {
    run_for(12, mission, state, {{0, OrderKind::steer, {0, 1}}});
    EXPECT_GT(state.movables[0].pose.at.y, 20);
}

TEST(Vehicles, AClickGetsALorryBackOutOfAGapThatOnlyTheKeysGotItThrough) {
    const Mission mission = mission_with(R"(
        "operatives": [{"id": "heron", "at": [5, 25]}],
        "things": [{"id": "lorry", "type": "lorry", "at": [20, 17], "facing": 0}],
        "walls": [{"rect": [0, 10, 18.8, 0.4]}, {"rect": [21.2, 10, 18.8, 0.4]}])",
                                         2);
    State state = at_the_wheel(mission);
    run_for(2.6, mission, state, {{0, OrderKind::steer, {0, -1}}});
    run_for(1, mission, state, {{0, OrderKind::steer, {}}});
    ASSERT_LT(state.movables[0].pose.at.y, 7);
    run_for(20, mission, state, {{0, OrderKind::move, {30, 24}}});
    EXPECT_LT(distance(state.movables[0].pose.at, {30, 24}), 1.5F);
}

TEST(Vehicles, ALorrySentThroughAGateBreaksItAtTheFirstBlowFromAnywhere) {
    for_many_seeds(25, [&](Random& random) {
        const float width = random.between(3.2F, 6);
        const Vec2 start = Vec2{4, 4} + random_point(random, {14, 22});
        const Mission mission =
            mission_with(fmt::format(R"(
            "operatives": [{{"id": "heron", "at": [1, 1]}}],
            "things": [{{"id": "lorry", "type": "lorry", "at": [{0}, {1}], "facing": {2}}},
                       {{"id": "gate", "type": "mesh_gate", "line": [[26, 13], [26, {3}]], "locked": true}}],
            "walls": [{{"line": [[26, 0], [26, 13]]}}, {{"line": [[26, {3}], [26, 30]]}}])",
                                     start.x, start.y, random.below(360), 13 + width),
                         2);
        State state = at_the_wheel(mission);
        const Vec2 goal = Vec2{31, 6} + random_point(random, {5, 18});
        std::vector<Order> orders{{0, OrderKind::move, goal, random.below(2) == 0}};
        Events events;
        while (!state.things[1].gone && state.tick < 20 * ticks_per_second) {
            tick(mission, state, std::exchange(orders, {}), events);
            RC_ASSERT(!state.movables[0].driving.is_backing_off());
        }
        RC_ASSERT(state.things[1].gone);
        run_for(15, mission, state);
        RC_ASSERT(hull_now(mission, state, 0).gap_to(goal) < 1);
    });
}

TEST(Vehicles, TheConeThatIsDrawnBehindOneIsWhatIsSeenMovingOrParked) {
    const Mission mission = mission_with(R"(
        "operatives": [{"id": "heron", "at": [5, 25]}],
        "things": [{"id": "lorry", "type": "lorry", "at": [12, 15], "facing": 70}, {"id": "crate", "type": "crate", "at": [19, 14]}])",
                                         2);
    State state = at_the_wheel(mission);
    Random random;
    int hidden = 0;
    for (int moment = 0; moment < 14; ++moment) {
        run_for(0.5, mission, state, {{0, OrderKind::steer, {moment < 6 ? 1.0F : 0.0F, 0}}});
        const Cone cone{{20, 6}, 180, 150, 20};
        const WorldGeometry geometry = geometry_of(mission, state);
        const std::vector<Segment> cover = moving_cover(mission, state);
        const std::vector<Polygon> drawn = seen_area(geometry, cone, Subject::standing, cover);
        for (int sample = 0; sample < 300; ++sample) {
            const Vec2 place = cone.eye + random.in_disc(cone.range);
            if (clearance({place, place}, edges_of(drawn)) < 0.15F || !is_in_cone(cone, place)) {
                continue;
            }
            const bool is_behind =
                hull_now(mission, state, 0).first_touch({cone.eye, place}, -0.01F) ||
                hull_now(mission, state, 1).first_touch({cone.eye, place}, -0.01F);
            hidden += is_behind ? 1 : 0;
            ASSERT_EQ(sees(geometry, cone, place, Subject::standing, cover),
                      !is_behind && place.x > 0 && place.x < 40);
            ASSERT_EQ(contains(drawn.front(), place), !is_behind);
        }
    }
    EXPECT_GT(hidden, 100);
    EXPECT_EQ(state.movables[0].status, Movable::Status::parked);
}

}  // namespace
}  // namespace nightjar::test

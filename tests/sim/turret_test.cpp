// What scenarios cannot say, because it has to hold in every tick.

#include <gtest/gtest.h>

#include "sim/senses/eyesight.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

Mission turret_mission(const std::string& keys) {
    return mission_with(R"("operatives": [{"id": "heron", "at": [1, 1], "stats": {"health": 9999}}],
        "enemies": [{"id": "tower", "type": "turret", "at": [20, 15], )" +
                        keys + "}]");
}

/// Puts the operative on a bearing for one tick, and returns how far the turret turned.
float turn_with_target_at(const Mission& mission, State& state, float bearing, float range) {
    const float before = state.enemies[0].facing;
    const Vec2 place = state.enemies[0].at + direction_of(bearing) * range;
    Events events;
    tick(mission, state, std::array{Order{0, OrderKind::place, place}}, events);
    return turn_between(before, state.enemies[0].facing);
}

TEST(Turret, TurnsTheShortWayAcrossNorthAndSouth) {
    for (const auto& [facing, bearing] :
         {std::pair{179, 181}, {181, 179}, {359, 1}, {1, 359}, {345, 10}}) {
        const Mission mission =
            turret_mission(R"("stats": {"range": 12}, "facing": )" + std::to_string(facing));
        State state = starting_state(mission);
        const float wanted = turn_between(static_cast<float>(facing), static_cast<float>(bearing));
        float travelled = 0;
        while (state.tick < 60) {
            travelled +=
                std::abs(turn_with_target_at(mission, state, static_cast<float>(bearing), 11));
        }
        EXPECT_LE(travelled, std::abs(wanted) + 0.01F);
        EXPECT_LT(std::abs(turn_between(state.enemies[0].facing, static_cast<float>(bearing))),
                  1.5F);
    }
}

TEST(Turret, RestsWhileItsTargetWobblesWithinThreeDegrees) {
    const Mission mission = turret_mission(R"("facing": 90)");
    State state = starting_state(mission);
    while (state.tick < 60) {
        ASSERT_EQ(turn_with_target_at(mission, state, state.tick % 2 == 0 ? 87.2F : 92.8F, 4), 0);
    }
}

TEST(Turret, DoesNotWhipBetweenItsLimitsAfterATargetBehindIt) {
    const Mission mission = turret_mission(R"("arc": [300, 60])");
    State state = starting_state(mission);
    for (int bearing = 0; bearing <= 180; ++bearing) {
        turn_with_target_at(mission, state, static_cast<float>(bearing), 5);
    }
    for (int step = 0; step < 300; ++step) {
        turn_with_target_at(mission, state, step / 20 % 2 == 0 ? 174 : 186, 5);
        ASSERT_NEAR(state.enemies[0].facing, 180, 7);
    }
}

TEST(Turret, SweepsItsWholeArcAndNoMore) {
    for (const auto& [from, span] :
         {std::pair{300, 120}, {10, 300}, {90, 0}, {0, 360}, {170, 20}}) {
        const Mission mission = turret_mission(R"("facing": 100, "arc": [)" + std::to_string(from) +
                                               "," + std::to_string(from + span) + "]");
        State state = starting_state(mission);
        float lowest = 360;
        float highest = -360;
        while (state.tick < 900) {
            ASSERT_LE(std::abs(turn_with_target_at(mission, state, 90, 15)), 1.501F);
            const float middle = static_cast<float>(from) + static_cast<float>(span) / 2;
            if (state.tick > 120) {
                lowest = std::min(lowest, turn_between(middle, state.enemies[0].facing));
                highest = std::max(highest, turn_between(middle, state.enemies[0].facing));
            }
        }
        EXPECT_NEAR(lowest, -span / 2.0, 0.05) << from;
        EXPECT_NEAR(highest, span / 2.0, 0.05) << from;
    }
}

TEST(Turret, HitsAStillTargetAtAnyRangeAndBearing) {
    for (int step = 0; step < 40; ++step) {
        const Mission mission = turret_mission(R"("facing": 0)");
        State state = starting_state(mission);
        turn_with_target_at(mission, state, 0, 5);
        const auto fraction = static_cast<float>(step) / 40;
        while (state.tick < 58) {
            turn_with_target_at(mission, state, 37 * fraction, 1.5F + 10.4F * fraction);
        }
        EXPECT_EQ(state.operatives[0].health, 9999 - 25) << step;
    }
}

TEST(Turret, AnAlertedConeIsNeverWiderThanAFullCircle) {
    const Mission mission = turret_mission(R"("stats": {"fov": 300})");
    State state = starting_state(mission);
    turn_with_target_at(mission, state, 0, 5);
    EXPECT_EQ(cone_of(mission, state, 0).fov, 360);
}

}  // namespace
}  // namespace nightjar::test

#include "replay/session.hpp"

#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

Mission two_flag_mission() {
    return mission_with(R"("operatives": [{"id": "heron", "at": [2, 15]}],
        "enemies": [{"id": "tower", "type": "turret", "at": [24, 13]}],
        "flocks": [{"id": "gulls", "count": 10, "at": [9, 9]}],
        "objectives": [{"id": "near", "type": "reach", "rect": [6, 10, 2, 10]},
                       {"id": "lit", "type": "reach", "rect": [19, 10, 2, 10]},
                       {"id": "far", "type": "reach", "rect": [36, 10, 2, 10]}])");
}

TEST(Session, TheSameOrdersGiveTheSameGameAtAnyFrameRate) {
    const Mission mission = two_flag_mission();
    const auto play_at = [&](int frames_per_second) {
        Session session(mission);
        for (int second = 0; second < 9; ++second) {
            session.give(
                {0, OrderKind::move, {22, 12 + static_cast<float>(second)}, second % 2 == 0});
            for (int frame = 0; frame < frames_per_second; ++frame) {
                session.advance(1.0 / frames_per_second);
            }
        }
        EXPECT_EQ(session.state().tick, 540);
        return hash_of(session.state());
    };
    for (const int rate : {30, 47, 144, 240}) {
        EXPECT_EQ(play_at(rate), play_at(60)) << rate;
    }
}

TEST(Session, WhatIsShownMovesSmoothlyBetweenTicks) {
    const Mission mission = two_flag_mission();
    Session session(mission);
    session.give({0, OrderKind::steer, {1, 0}});
    session.advance(0.5);
    for (int frame = 0; frame < 20; ++frame) {
        const State before = session.shown_state();
        session.advance(1.0 / 240);
        const State after = session.shown_state();
        EXPECT_NEAR(after.operatives[0].at.x - before.operatives[0].at.x, 2.5 / 240, 1e-4);
        EXPECT_NEAR(after.enemies[0].facing - before.enemies[0].facing, 90.0 / 240, 1e-3);
    }
}

TEST(Session, RetryGoesBackToTheLastFlagThatWasSafe) {
    const Mission mission = two_flag_mission();
    Session session(mission);
    session.give({0, OrderKind::move, {20, 15}});
    session.advance(30);
    ASSERT_EQ(session.state().outcome, Outcome::lost);
    ASSERT_EQ(session.state().objectives[1], Progress::done);

    session.retry();
    session.advance(3);
    EXPECT_NEAR(session.state().operatives[0].at.x, 7, 1);
    EXPECT_EQ(session.state().operatives[0].health, 100);
    EXPECT_EQ(session.state().times_spotted, 0);

    session.restart();
    EXPECT_EQ(hash_of(session.state()), hash_of(starting_state(mission)));
    EXPECT_FALSE(session.has_checkpoint());
}

TEST(Session, NoCheckpointIsTakenJustBeforeATriggerLosesTheMission) {
    const auto has_a_checkpoint = [](const std::string& deadline) {
        const Mission mission(parse_level(level_json(
            R"("operatives": [{"id": "heron", "at": [2, 15]}],
               "triggers": [{"do": ["checkpoint"]}, {"do": ["lose"], )" +
                deadline + "}]",
            2)));
        Session session(mission);
        session.advance(2);
        return session.has_checkpoint();
    };
    EXPECT_FALSE(has_a_checkpoint(R"("delay": 20)"));
    EXPECT_FALSE(has_a_checkpoint(R"("when": {"elapsed": 12}, "delay": 8)"));
    EXPECT_TRUE(has_a_checkpoint(R"("delay": 22)"));
    EXPECT_TRUE(has_a_checkpoint(R"("when": {"elapsed": 12}, "delay": 10)"));
    EXPECT_TRUE(has_a_checkpoint(R"("when": "seen")"));
}

TEST(Session, ACheckpointThatIsStillOnTrialIsNotLostToAPauseOrARetry) {
    const Mission mission = mission_with(
        R"("operatives": [{"id": "heron", "at": [2, 15]}], "triggers": [{"do": ["checkpoint"]}])",
        2);
    std::array sessions{Session(mission), Session(mission)};
    for (Session& session : sessions) {
        session.advance(0.6);
        ASSERT_FALSE(session.has_checkpoint()) << "no one frame may run the whole trial";
    }
    sessions[0].retry();
    EXPECT_EQ(sessions[0].state().tick, 30);
    for (int frame = 0; frame < 30; ++frame) {
        sessions[1].advance(0);
    }
    EXPECT_EQ(sessions[1].take_new_checkpoint().value_or(SaveSnapshot{}).state.tick, 30);
}

}  // namespace
}  // namespace nightjar::test

// The game stops drawing when nothing moves, and never while anything does.

#include <gtest/gtest.h>

#include "end_to_end/player.hpp"

namespace nightjar::test {
namespace {

class Rest : public testing::Test {
protected:
    bool rests_after(double seconds) {
        player.wait(seconds);
        return player.game().is_resting();
    }

    Scratch scratch;
    /// The game stays awake for a forecast, which takes real time and not the test's.
    std::string settings =
        scratch.write("settings.json", R"({"format": 1, "difficulty": {"forecast": false}})");
    Player player{scratch.write("level.json", R"({"format": 1, "size": [400, 300],
        "operatives": [{"id": "heron", "at": [5, 5]}]})"),
                  StartAt::briefing, &scratch};
};

TEST_F(Rest, ComesInAMenuOrAPauseButNotInPlayAndEndsAtAnyInput) {
    EXPECT_TRUE(rests_after(4));
    Player::press(SDL_SCANCODE_RETURN);
    EXPECT_FALSE(rests_after(4));
    Player::press(SDL_SCANCODE_SPACE);
    EXPECT_TRUE(rests_after(4));
    Player::point_at({400, 300});
    EXPECT_FALSE(rests_after(0.02));
}

TEST_F(Rest, WaitsForThePlayerToStopPanning) {
    Player::press(SDL_SCANCODE_RETURN);
    Player::press(SDL_SCANCODE_SPACE);
    Player::key(SDL_SCANCODE_DOWN, true);
    EXPECT_FALSE(rests_after(4));
    Player::key(SDL_SCANCODE_DOWN, false);
    Player::point_at({959, 270});
    EXPECT_FALSE(rests_after(4));
}

TEST_F(Rest, DoesNotWaitForTheCameraToCreepTheLastPixel) {
    Player::press(SDL_SCANCODE_RETURN);
    player.settle();
    Player::press(SDL_SCANCODE_1);
    Player::key(SDL_SCANCODE_D, true);
    player.wait(12);
    Player::key(SDL_SCANCODE_D, false);
    Player::press(SDL_SCANCODE_SPACE);
    EXPECT_FALSE(rests_after(3.2));
    EXPECT_TRUE(rests_after(2));
}

TEST_F(Rest, EndsWhenTheLevelIsSavedEvenWithAnError) {
    EXPECT_TRUE(rests_after(4));
    (void)scratch.write("level.json", "{,");
    EXPECT_FALSE(rests_after(1));
}

}  // namespace
}  // namespace nightjar::test

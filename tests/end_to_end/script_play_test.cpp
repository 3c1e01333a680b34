// What the player sees of triggers.

#include <gmock/gmock.h>

#include "end_to_end/player.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class ScriptPlay : public testing::Test {
protected:
    static constexpr Vec2 start{50, 50};
    static constexpr Vec2 far_off{120, 50};

    ScriptPlay() { Player::press(SDL_SCANCODE_RETURN); }

    [[nodiscard]] float camera_gap_to(Vec2 place) const {
        return distance(player.game().camera().centre(), place);
    }

    void hold(SDL_Scancode key, double seconds) {
        Player::key(key, true);
        player.wait(seconds);
        Player::key(key, false);
    }

    Scratch scratch;
    Player player{scratch.write("level.json", R"({"format": 2, "size": [170, 100],
        "operatives": [{"id": "heron", "at": [50, 50]}],
        "triggers": [{"delay": 2, "do": [{"do": "say", "who": "heron", "text": "Engines."},
                                         {"do": "look_at", "at": [120, 50], "seconds": 3}]},
                     {"delay": 9, "do": [{"do": "lose", "text": "Dawn has come."}]}]})")};
};

TEST_F(ScriptPlay, TheCameraLooksAndComesBackAndTheDebriefGivesTheReason) {
    player.wait(4.5);
    EXPECT_LT(camera_gap_to(far_off), 1);
    EXPECT_THAT(player.words(), HasSubstr("Heron\nEngines."));
    player.wait(3);
    EXPECT_LT(camera_gap_to(start), 1);
    player.wait(3.5);
    player.settle();
    EXPECT_THAT(player.words(), HasSubstr("Dawn has come."));
}

TEST_F(ScriptPlay, APauseEndsALook) {
    player.wait(2.5);
    ASSERT_GT(camera_gap_to(start), 20);
    Player::press(SDL_SCANCODE_SPACE);
    player.wait(1.5);
    EXPECT_LT(camera_gap_to(start), 1);
}

TEST(Speech, KeepsUpInFastForwardButTheLastLineStaysToBeRead) {
    const Scratch scratch;
    Player player(scratch.write("level.json", level_json(R"(
        "operatives": [{"id": "heron", "at": [20, 15]}],
        "triggers": [{"do": [{"do": "say", "text": "First."}, {"do": "say", "text": "Second."},
                             {"do": "say", "text": "Third."}]}])",
                                                         2)));
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(0.1);
    Player::key(SDL_SCANCODE_TAB, true);
    player.wait(3);
    EXPECT_THAT(player.words(), HasSubstr("Third."));
}

TEST_F(ScriptPlay, ALookIsSkippedJustAfterAPan) {
    player.wait(1.5);
    hold(SDL_SCANCODE_UP, 0.2);
    player.wait(0.1);
    const Vec2 chosen = player.game().camera().centre();
    ASSERT_GT(distance(chosen, start), 1);
    player.wait(2);
    EXPECT_EQ(camera_gap_to(chosen), 0);
}

TEST_F(ScriptPlay, AnOrderEndsALookAndTheCameraGoesBackToWhereThePlayerLeftIt) {
    hold(SDL_SCANCODE_UP, 0.2);
    player.wait(0.1);
    const Vec2 chosen = player.game().camera().centre();
    player.wait(2.2);
    ASSERT_GT(camera_gap_to(chosen), 20);
    Player::press(SDL_SCANCODE_C);
    player.wait(2);
    EXPECT_LT(camera_gap_to(chosen), 1);
}

}  // namespace
}  // namespace nightjar::test

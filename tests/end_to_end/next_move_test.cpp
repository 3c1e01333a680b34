// The hint that the prover gives, through the real window.

#include <thread>

#include <gmock/gmock.h>

#include "end_to_end/gamepad.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class NextMovePlay : public testing::Test {
protected:
    Player& open(const std::string& more_keys = "") {
        player_ =
            std::make_unique<Player>(home_.write("level.json", R"({"format": 2, "size": [20, 12],
            "operatives": [{"id": "heron", "type": "civilian", "at": [3, 6]}],
            "things": [{"id": "papers", "type": "papers", "at": [14, 6]}],
            "objectives": [{"id": "take", "type": "take", "target": "papers"}])" +
                                                                   more_keys + "}"));
        player_->choose("Begin");
        return *player_;
    }

    void sit_through_the_search() {
        player_->wait(0.02);
        while (player_->game().status().is_seeking_a_move) {
            std::this_thread::sleep_for(std::chrono::milliseconds(5));
            player_->wait(0.02);
        }
    }

private:
    Scratch home_;
    std::unique_ptr<Player> player_;
};

TEST_F(NextMovePlay, PausesAndShowsAGhostUntilItIsPutAway) {
    Player& player = open();
    Player::press(SDL_SCANCODE_F7);
    sit_through_the_search();
    const HudStatus status = player.game().status();
    EXPECT_TRUE(status.paused);
    ASSERT_NE(status.ghosts.run, nullptr);
    EXPECT_LT(distance(status.ghosts.run->ghosts.at(0).poses.back().pose.at, {14, 6}), 2);
    EXPECT_THAT(player.words(), HasSubstr("Follow the ghost"));
    EXPECT_EQ(player.heron().at, (Vec2{3, 6}));

    player.click_button(Action::next_move);
    player.settle();
    EXPECT_EQ(player.game().status().ghosts.run, nullptr);
}

TEST_F(NextMovePlay, SaysSoWhenItFindsNothing) {
    Player& player = open(R"(, "walls": [{"rect": [4, 0, 1, 12]}])");
    player.click_button(Action::next_move);
    sit_through_the_search();
    EXPECT_EQ(player.game().status().ghosts.run, nullptr);
    EXPECT_THAT(player.words(), HasSubstr("Found no unseen way"));
}

TEST_F(NextMovePlay, NamesWhoIsInTheWay) {
    Player& player = open(R"(, "enemies": [{"id": "gun", "type": "sentry_gun", "at": [12, 6]}])");
    Player::press(SDL_SCANCODE_F7);
    sit_through_the_search();
    EXPECT_THAT(player.words(), HasSubstr(" past the sentry gun"));
}

TEST_F(NextMovePlay, GivesUpIfTimeMovesOn) {
    Player& player = open();
    Player::press(SDL_SCANCODE_F7);
    Player::press(SDL_SCANCODE_SPACE);
    player.wait(0.2);
    EXPECT_FALSE(player.game().status().is_seeking_a_move);
    EXPECT_EQ(player.game().status().ghosts.run, nullptr);
}

}  // namespace
}  // namespace nightjar::test

// The squad's tools in format 2, by each device, and what the screen says of the garrison.

#include <gmock/gmock.h>

#include "end_to_end/gamepad.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;
using testing::Not;

constexpr const char* outpost = R"({"format": 2, "size": [40, 24],
    "operatives": [{"id": "wren", "type": "scout", "at": [16, 12], "stats": {"uniforms": 1},
                    "abilities": ["stone", "grain", "chat", "trap", "disguise"]}],
    "enemies": [{"id": "guard", "type": "guard", "at": [19, 12], "facing": 90, "partner": "mate"},
                {"id": "mate", "type": "guard", "at": [22, 8], "facing": 0,
                 "stats": {"fire_interval": 0}},
                {"id": "sergeant", "type": "sergeant", "at": [10, 12], "facing": 270}]})";

class GarrisonPlay : public testing::Test {
protected:
    GarrisonPlay() {
        Player::press(SDL_SCANCODE_RETURN);
        player.wait(0.1);
    }

    [[nodiscard]] const Enemy& guard() const { return player.game().state().enemies[0]; }
    [[nodiscard]] const Operative& wren() const { return player.game().state().operatives[0]; }

    void press_and_wait(SDL_Scancode key, double seconds = 0.05) {
        Player::press(key);
        player.wait(seconds);
    }

    std::string words_at(Vec2 place) {
        Player::point_at(player.game().camera().to_screen(place));
        player.wait(0.05);
        return player.words();
    }

    Scratch scratch;
    Player player{scratch.write("outpost.json", outpost)};
};

TEST_F(GarrisonPlay, TheMouseAloneKnocksOutTiesAndDrags) {
    player.click_button(Action::knock_out);
    EXPECT_THAT(words_at(guard().at), HasSubstr("Would miss him"));
    player.click_world(guard().at);
    player.wait(2.5);
    EXPECT_THAT(words_at(guard().at),
                testing::AllOf(HasSubstr("Wakes in 60 s"), HasSubstr("Tie him up"),
                               HasSubstr("Misses a comrade in 15 s")));
    player.click_world(guard().at);
    player.wait(3);
    EXPECT_EQ(guard().restraint, Restraint::tied);
    player.click_button(Action::drag);
    player.click_world(guard().at);
    player.wait(1);
    EXPECT_EQ(wren().carrying, 0);
    player.click_button(Action::drag);
    player.wait(0.5);
    EXPECT_EQ(wren().carrying, none);
}

TEST_F(GarrisonPlay, TheKeyboardAloneDoesTheSame) {
    press_and_wait(SDL_SCANCODE_H);
    press_and_wait(SDL_SCANCODE_RETURN, 2.5);
    EXPECT_EQ(guard().restraint, Restraint::unconscious);
    press_and_wait(SDL_SCANCODE_RETURN, 3);
    EXPECT_EQ(guard().restraint, Restraint::tied);
    press_and_wait(SDL_SCANCODE_B);
    press_and_wait(SDL_SCANCODE_RETURN, 1);
    EXPECT_EQ(wren().carrying, 0);
}

TEST_F(GarrisonPlay, ThePistolsButtonOnAGamepadReachesEveryOtherTool) {
    Gamepad gamepad(player);
    for (const OrderKind kind : {OrderKind::shoot, OrderKind::trap, OrderKind::disguise}) {
        gamepad.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        EXPECT_EQ(player.game().scene().selection.armed, kind);
    }
    EXPECT_THAT(player.words(), HasSubstr("×5"));
    gamepad.press(SDL_CONTROLLER_BUTTON_A);
    player.wait(1.5);
    EXPECT_TRUE(wren().disguised);
    for (int presses = 0; presses < 4; ++presses) {
        gamepad.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    }
    gamepad.press(SDL_CONTROLLER_BUTTON_A);
    player.wait(2.5);
    EXPECT_EQ(guard().restraint, Restraint::unconscious);
}

TEST_F(GarrisonPlay, TyingCanBePlannedBeforeTheBlow) {
    press_and_wait(SDL_SCANCODE_SPACE);
    press_and_wait(SDL_SCANCODE_H);
    for (int clicks = 0; clicks < 2; ++clicks) {
        player.click_world(guard().at);
        player.wait(0.6);
    }
    press_and_wait(SDL_SCANCODE_SPACE, 5.5);
    EXPECT_EQ(guard().restraint, Restraint::tied);
}

TEST_F(GarrisonPlay, TheCursorSaysWhatAShotWillDo) {
    press_and_wait(SDL_SCANCODE_G);
    EXPECT_THAT(words_at(guard().at), HasSubstr("Shoot: 2 shots to kill, and he will fire back"));
    EXPECT_THAT(words_at({22, 8}), HasSubstr("Shoot: 2 shots to kill\n")) << "he has no gun";
    EXPECT_THAT(words_at({10, 12}), HasSubstr("Shoot: only staggers him"));
}

TEST_F(GarrisonPlay, TheHudSaysThatTheSiteIsWaryOnceABodyIsFound) {
    press_and_wait(SDL_SCANCODE_H);
    press_and_wait(SDL_SCANCODE_RETURN, 2.5);
    player.click_world({17, 20});
    player.wait(5);
    EXPECT_THAT(player.words(), Not(HasSubstr("The site is wary")));
    player.wait(12.5);
    EXPECT_THAT(player.words(), HasSubstr("The site is wary"));
}

}  // namespace
}  // namespace nightjar::test

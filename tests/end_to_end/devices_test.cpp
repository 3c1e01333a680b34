// The whole game, from the title screen to a debrief, with one device at a time.

#include <gmock/gmock.h>

#include "end_to_end/gamepad.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// It takes two operatives, an ability with a target, one with a place, and a thing to use.
constexpr const char* errand = R"({"format": 1, "name": "Errand", "size": [40, 22], "par": 90,
    "operatives": [{"id": "heron", "at": [10, 10]}, {"id": "wren", "type": "scout", "at": [10, 14]}],
    "enemies": [{"id": "picket", "type": "guard", "at": [16, 10], "facing": 90}],
    "things": [{"id": "plans", "type": "papers", "at": [12, 14]}],
    "hints": [{"rect": [0, 0, 40, 22], "text": "Press {ability_1}, then {point} him. {braces}"}],
    "objectives": [{"id": "guard", "type": "eliminate", "target": "picket"},
                   {"id": "plans", "type": "take", "target": "plans"},
                   {"id": "out", "type": "reach", "rect": [26, 0, 14, 22]}]})";

class OneDevice : public testing::Test {
protected:
    [[nodiscard]] const State& state() const { return player.game().state(); }
    [[nodiscard]] const Operative& wren() const { return state().operatives[1]; }

    void expect_stone_flying_south() {
        player.wait(0.6);
        ASSERT_EQ(state().gadgets.size(), 1);
        EXPECT_GT(state().gadgets[0].at.y, wren().at.y + 1);
    }

    void expect_debrief() {
        ASSERT_EQ(player.game().screen(), "WonScreen");
        EXPECT_THAT(player.words(), AllOf(HasSubstr("Mission complete"), HasSubstr("Never"),
                                          HasSubstr("Enemies killed\n1"), HasSubstr("Unseen  ✓")));
    }

    Scratch scratch;
    Player player{scratch.write("errand.json", errand), StartAt::title};
};

TEST_F(OneDevice, TheMouse) {
    for (const char* words : {"Missions", "Not yet won", "Begin", "Knife"}) {
        player.click_text(words);
    }
    EXPECT_THAT(player.words(), HasSubstr("Press Q, then click him. {braces}"));
    player.click_world({16, 10});
    player.wait(4);
    player.click_text("Wren");
    player.click_world({12, 14});
    player.wait(2);
    player.click_text("Stone");
    player.click_world({12, 18});
    expect_stone_flying_south();
    player.click_text("Crawl");
    player.wait(0.1);
    EXPECT_TRUE(wren().crawling);

    const Camera& camera = player.game().camera();
    Player::drag(camera.to_screen({9, 8}), camera.to_screen({18, 16}));
    player.settle();
    player.click_world({30, 12}, 2);
    player.wait(8);
    expect_debrief();
    player.click_text("Missions");
    EXPECT_THAT(player.words(), HasSubstr("1 of 1 won"));
}

TEST_F(OneDevice, TheKeyboard) {
    const auto hold = [&](SDL_Scancode key, double seconds) {
        Player::key(key, true);
        player.wait(seconds);
        Player::key(key, false);
    };
    for (const char* label : {"Missions", "Errand", "Begin"}) {
        player.choose(label);
    }
    Player::press(SDL_SCANCODE_X);
    player.settle();
    EXPECT_EQ(player.game().scene().selection.focus, 0);
    Player::press(SDL_SCANCODE_Q);
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(4);
    Player::press(SDL_SCANCODE_2);
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(2);
    Player::press(SDL_SCANCODE_Q);
    hold(SDL_SCANCODE_K, 0.6);
    Player::press(SDL_SCANCODE_RETURN);
    expect_stone_flying_south();

    Player::press(SDL_SCANCODE_0);
    hold(SDL_SCANCODE_D, 9);
    expect_debrief();
    player.choose("Missions");
    EXPECT_THAT(player.words(), HasSubstr("1 of 1 won"));
}

TEST_F(OneDevice, AGamepadPluggedInAtTheTitle) {
    player.wait(1);
    Gamepad pad(player);
    for (const char* label : {"Missions", "Errand", "Begin"}) {
        pad.choose(label);
    }
    EXPECT_THAT(player.words(),
                AllOf(HasSubstr("Press Pad left, then press A on him."), Not(HasSubstr("Space"))));
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    pad.press(SDL_CONTROLLER_BUTTON_A);
    player.wait(4);
    pad.press(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    pad.press(SDL_CONTROLLER_BUTTON_A);
    player.wait(2);
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    pad.lean_right_stick({0, 1});
    player.wait(0.6);
    pad.lean_right_stick({});
    pad.press(SDL_CONTROLLER_BUTTON_A);
    expect_stone_flying_south();

    pad.press(SDL_CONTROLLER_BUTTON_LEFTSTICK);
    pad.hold_trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    pad.lean_left_stick({0.9F, -0.25F});
    player.wait(1);
    EXPECT_NEAR(length(wren().velocity), 4.5, 0.01);
    EXPECT_NEAR(heading_of(wren().velocity), 75, 1);
    player.wait(5);
    pad.lean_left_stick({});
    expect_debrief();
    pad.choose("Missions");
    EXPECT_THAT(player.words(), HasSubstr("1 of 1 won"));
}

TEST_F(OneDevice, UnpluggingAGamepadPausesAndAnotherCarriesOn) {
    {
        Gamepad first(player);
        for (const char* label : {"Missions", "Errand", "Begin"}) {
            first.choose(label);
        }
        first.lean_left_stick({0.1F, 0.1F});
        player.wait(0.5);
        EXPECT_EQ(player.heron().at, (Vec2{10, 10})) << "a worn stick must not creep";
        first.lean_left_stick({0, -1});
        player.wait(0.5);
    }
    player.wait(1);
    EXPECT_EQ(state().tick, 60);
    EXPECT_THAT(player.words(), HasSubstr("unplugged"));

    Gamepad second(player);
    second.press(SDL_CONTROLLER_BUTTON_Y);
    player.wait(1);
    EXPECT_EQ(state().tick, 120);
    EXPECT_EQ(player.heron().velocity, Vec2{});
}

TEST_F(OneDevice, TheCrosshairPushesTheViewAndOrdersAWalk) {
    for (const char* label : {"Missions", "Errand", "Begin"}) {
        player.choose(label);
    }
    const float left_edge = player.game().camera().view().low.x;
    Player::key(SDL_SCANCODE_L, true);
    player.wait(3);
    Player::key(SDL_SCANCODE_L, false);
    EXPECT_GT(player.game().camera().view().low.x, left_edge + 2);
    EXPECT_TRUE(player.game().status().has_crosshair);
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(0.1);
    ASSERT_FALSE(player.heron().path.empty());
    EXPECT_GT(player.heron().path.back().x, 38);
}

}  // namespace
}  // namespace nightjar::test

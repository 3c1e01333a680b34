// Boarding, driving, pushing and carrying by each device, and what the cursor says of them.

#include <gmock/gmock.h>

#include "end_to_end/gamepad.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

constexpr const char* quayside = R"({"format": 2, "size": [32, 18],
    "walls": [{"rect": [0, 13, 32, 5], "type": "deep_water"}],
    "operatives": [{"id": "heron", "at": [14, 8]}, {"id": "dipper", "type": "diver", "at": [12, 12]}],
    "things": [{"id": "lorry", "type": "lorry", "at": [14, 5.8], "facing": 90},
               {"id": "dinghy", "type": "dinghy", "at": [12, 14], "facing": 90},
               {"id": "crate", "type": "crate", "at": [18, 10]},
               {"id": "barrel", "type": "barrel", "at": [9, 9]}]})";

class VehiclePlay : public testing::Test {
protected:
    enum Body { lorry, dinghy, crate, barrel };

    VehiclePlay() { tap(SDL_SCANCODE_RETURN, 0.1); }

    [[nodiscard]] Vec2 at(Body body) const { return player.game().state().movables[body].pose.at; }
    [[nodiscard]] const Operative& dipper() const { return player.game().state().operatives[1]; }

    void tap(SDL_Scancode key, double seconds = 0.05) {
        Player::press(key);
        player.wait(seconds);
    }

    void hold(SDL_Scancode key, double seconds) {
        Player::key(key, true);
        player.wait(seconds);
        Player::key(key, false);
        player.wait(0.05);
    }

    void click(Vec2 place, double seconds) {
        player.click_world(place);
        player.wait(seconds);
    }

    std::string advice_at(Vec2 place) {
        Player::point_at(player.game().camera().to_screen(place));
        player.wait(0.05);
        return player.words();
    }

    Scratch scratch;
    Player player{scratch.write("quayside.json", quayside)};
};

TEST_F(VehiclePlay, TheMouseAloneBoardsDrivesAndGetsOut) {
    EXPECT_THAT(advice_at(at(lorry)), HasSubstr("Board the lorry and drive"));
    EXPECT_THAT(advice_at({10.85F, 5.8F}), HasSubstr("Let off the brake"));
    click(at(lorry), 1);
    click({24, 6}, 4);
    EXPECT_LT(distance(at(lorry), {24, 6}), 0.3F);
    EXPECT_THAT(player.words(), HasSubstr("Get out"));
    player.click_button(Action::crawl);
    player.wait(0.1);
    EXPECT_FALSE(player.heron().is_aboard());
}

TEST_F(VehiclePlay, TheKeyboardAloneDoesTheSameAndReverses) {
    tap(SDL_SCANCODE_RETURN, 1);
    hold(SDL_SCANCODE_D, 2);
    EXPECT_GT(at(lorry).x, 20);
    hold(SDL_SCANCODE_A, 4);
    EXPECT_LT(at(lorry).x, 16);
    EXPECT_NEAR(player.heron().facing, 90, 1);
    tap(SDL_SCANCODE_C);
    EXPECT_FALSE(player.heron().is_aboard());
}

TEST_F(VehiclePlay, AGamepadRowsAndDives) {
    Gamepad gamepad(player);
    tap(SDL_SCANCODE_2);
    gamepad.press(SDL_CONTROLLER_BUTTON_A);
    player.wait(1);
    gamepad.lean_left_stick({1, 0.2F});
    player.wait(4);
    gamepad.lean_left_stick({});
    player.wait(3);
    EXPECT_GT(at(dinghy).x, 20);
    gamepad.press(SDL_CONTROLLER_BUTTON_X);
    player.wait(0.1);
    EXPECT_FALSE(dipper().is_aboard());
    gamepad.lean_left_stick({-0.7F, 0.7F});
    player.wait(1.5);
    gamepad.press(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
    player.wait(0.1);
    EXPECT_TRUE(dipper().is_under_water());
}

TEST_F(VehiclePlay, APassengersClickIsPassedToTheRower) {
    tap(SDL_SCANCODE_2);
    click(at(dinghy), 1);
    tap(SDL_SCANCODE_1);
    EXPECT_THAT(advice_at(at(dinghy) + Vec2{1, 0}), HasSubstr("as a passenger"));
    click(at(dinghy) + Vec2{1, 0}, 3);
    click({20, 14.5F}, 6);
    EXPECT_LT(distance(at(dinghy), {20, 14.5F}), 0.5F);
}

TEST_F(VehiclePlay, AWholeCrossingCanBePlannedInAPause) {
    tap(SDL_SCANCODE_2);
    tap(SDL_SCANCODE_SPACE);
    click(at(dinghy), 0.6);
    EXPECT_THAT(advice_at(at(dinghy)), HasSubstr("Planned"));
    click({21, 14}, 0.6);
    tap(SDL_SCANCODE_C);
    click({23, 10}, 0.6);
    tap(SDL_SCANCODE_SPACE, 10);
    EXPECT_GT(at(dinghy).x, 20);
    EXPECT_LT(distance(dipper().at, {23, 10}), 0.2F);
}

TEST_F(VehiclePlay, TwoClicksPushACrateAndOneLiftsABarrel) {
    EXPECT_THAT(advice_at(at(crate)), HasSubstr("Take hold of the crate"));
    click(at(crate), 0.6);
    click({22, 10}, 5);
    EXPECT_LT(distance(at(crate), {22, 10}), 0.2F);
    click(at(barrel), 6);
    EXPECT_EQ(player.heron().load, barrel);
    tap(SDL_SCANCODE_E, 0.5);
    EXPECT_EQ(player.heron().load, none);
}

TEST_F(VehiclePlay, SteeringIntoACratePushesIt) {
    click({16, 10}, 2);
    hold(SDL_SCANCODE_D, 2);
    EXPECT_GT(at(crate).x, 20);
}

}  // namespace
}  // namespace nightjar::test

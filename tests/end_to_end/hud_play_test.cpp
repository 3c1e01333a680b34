// The camera, the second view and the HUD's other aids, through the real window.

#include <gmock/gmock.h>

#include "end_to_end/gamepad.hpp"
#include "sim/squad/plans.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class HudPlay : public testing::Test {
protected:
    HudPlay() { player.choose("Begin"); }

    [[nodiscard]] Vec2 centre() const { return player.game().camera().centre(); }
    [[nodiscard]] Target pinned() const { return player.game().scene().selection.pinned; }

    Scratch scratch;
    Player player{scratch.write("level.json", R"({"format": 2, "size": [120, 60],
        "operatives": [{"id": "heron", "at": [30, 30]}, {"id": "wren", "type": "scout", "at": [36, 33]},
                       {"id": "shrike", "type": "sapper", "at": [100, 10]}],
        "enemies": [{"id": "post", "type": "guard", "at": [40, 24], "facing": 0}],
        "things": [{"id": "key", "type": "key", "at": [24, 28]}],
        "objectives": [{"id": "out", "type": "reach", "rect": [1, 1, 3, 3], "text": "Go home"},
                       {"id": "far", "type": "reach", "rect": [9, 1, 3, 3], "text": "Go further"}]})")};
};

TEST_F(HudPlay, TheCameraMovesOnlyWhenAsked) {
    const Vec2 start = centre();
    Player::press(SDL_SCANCODE_2);
    player.click_world({42, 34});
    player.wait(3);
    EXPECT_EQ(centre(), start) << "Wren was in view, and her walk is not followed";
    Player::press(SDL_SCANCODE_3);
    player.wait(3);
    EXPECT_TRUE(player.game().camera().shows({100, 10}, -2));
}

TEST_F(HudPlay, TheCameraCanCentreACornerOfTheMap) {
    Player::key(SDL_SCANCODE_LEFT, true);
    Player::key(SDL_SCANCODE_DOWN, true);
    player.wait(4);
    EXPECT_EQ(centre(), (Vec2{0, 60}));
}

TEST_F(HudPlay, OneClickForTheWholeSquadIsTakenBackInOneStep) {
    const auto walkers = [&] {
        player.wait(0.05);
        return std::ranges::count_if(player.game().scene().state.operatives, std::not_fn(is_idle));
    };
    Player::press(SDL_SCANCODE_SPACE);
    Player::press(SDL_SCANCODE_0);
    player.click_world({30, 36});
    ASSERT_EQ(walkers(), 3);
    Player::press(SDL_SCANCODE_R);
    EXPECT_EQ(walkers(), 0);
}

TEST_F(HudPlay, PointingAtWhatWasJustPlannedIsNoError) {
    Player::press(SDL_SCANCODE_SPACE);
    player.click_world({28, 33});
    Player::point_at(player.game().camera().to_screen({24, 28}));
    player.click_world({24, 28});
    player.wait(0.05);
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("Planned"), Not(HasSubstr("gone"))));
}

TEST_F(HudPlay, TheSecondViewIsPinnedOnWhoeverIsPointedAt) {
    Player::point_at(player.game().camera().to_screen({40, 24}));
    Player::press(SDL_SCANCODE_P);
    EXPECT_THAT(player.words(), HasSubstr("Guard"));
    EXPECT_EQ(pinned(), Target::enemy(0));
    player.click_button(Action::pin_view);
    EXPECT_EQ(pinned(), Target{});
    player.click_button(Action::pin_view);
    EXPECT_EQ(pinned(), Target::operative(0));
}

TEST_F(HudPlay, UsablesAreNamedAndObjectivesFoldAway) {
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("Go further"), Not(HasSubstr("Key"))));
    Player::press(SDL_SCANCODE_U);
    Player::press(SDL_SCANCODE_O);
    EXPECT_THAT(player.words(), testing::AllOf(Not(HasSubstr("Go further")), HasSubstr("Key")));
    player.click_button(Action::highlight);
    player.click_button(Action::fold_objectives);
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("Go further"), Not(HasSubstr("Key"))));
}

TEST_F(HudPlay, AGamepadReachesEachAidWithTheLeftTriggerHeld) {
    Gamepad pad(player);
    pad.hold_trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
    for (const auto button : {SDL_CONTROLLER_BUTTON_RIGHTSTICK, SDL_CONTROLLER_BUTTON_LEFTSTICK,
                              SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_BACK}) {
        pad.press(button);
    }
    EXPECT_TRUE(player.game().status().highlights_usables);
    EXPECT_TRUE(player.game().status().folds_objectives);
    EXPECT_EQ(pinned(), Target::operative(0));
    EXPECT_THAT(player.words(), HasSubstr("no tips"));
    pad.press(SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
    EXPECT_THAT(player.words(), Not(HasSubstr("no tips")));
}

TEST_F(HudPlay, ALoadStartsPaused) {
    player.wait(1);
    Player::press(SDL_SCANCODE_F5);
    player.settle();
    const int saved = player.game().state().tick;
    player.wait(1);
    Player::press(SDL_SCANCODE_F9);
    player.wait(1);
    EXPECT_TRUE(player.game().status().paused);
    EXPECT_EQ(player.game().state().tick, saved);
}

}  // namespace
}  // namespace nightjar::test

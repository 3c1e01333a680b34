#include <gmock/gmock.h>

#include "end_to_end/player.hpp"
#include "presentation/things.hpp"
#include "ui/hud/advice.hpp"
#include "ui/hud/order_preview.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;

constexpr const char* camp = R"({"format": 1, "size": [36, 20],
    "operatives": [{"id": "heron", "at": [12, 10]}, {"id": "wren", "type": "scout", "at": [12, 8]},
                   {"id": "shrike", "type": "sapper", "at": [12, 6], "stats": {"rifle_rounds": 0}}],
    "enemies": [{"id": "guard", "type": "guard", "at": [20, 10], "facing": 90}],
    "things": [{"id": "door", "type": "door", "rect": [15, 3, 2, 0.3], "locked": true}],
    "patches": [{"rect": [8, 12, 8, 3], "surface": "gravel"}],
    "hints": [{"rect": [0, 0, 36, 20], "who": "wren", "until_gone": "guard", "text": "For Wren"}],
    "triggers": [{"gone": "guard", "text": "Well done"}]})";

class SquadPlay : public testing::Test {
protected:
    SquadPlay() {
        Player::press(SDL_SCANCODE_RETURN);
        player.wait(0.1);
    }

    [[nodiscard]] Vec2 pixel_of(Vec2 place) const {
        return player.game().camera().to_screen(place);
    }
    [[nodiscard]] const State& state() const { return player.game().state(); }

    PlayerSelection selection() {
        player.wait(0.05);
        return player.game().scene().selection;
    }

    OrderPreview advice_at(Vec2 place) {
        Player::point_at(pixel_of(place));
        player.wait(0.05);
        player.draw();
        return preview_order(player.game().scene());
    }

    Scratch scratch;
    Player player{scratch.write("camp.json", camp)};
};

TEST_F(SquadPlay, InAPlanAKeyGivesTheTaskThatFollowsTheLastOne) {
    Player::press(SDL_SCANCODE_Q);
    player.click_world({20, 10});
    player.wait(6);
    Player::press(SDL_SCANCODE_SPACE);
    Player::press(SDL_SCANCODE_E);
    player.click_world(state().enemies[0].at);
    player.click_world({20, 14});
    player.wait(0.05);
    EXPECT_THAT(player.words(), testing::HasSubstr("Drop"));
    Player::press(SDL_SCANCODE_E);
    Player::press(SDL_SCANCODE_F);
    player.click_world({17, 14});
    Player::press(SDL_SCANCODE_F);
    Player::press(SDL_SCANCODE_SPACE);
    player.wait(10);
    EXPECT_FALSE(player.heron().has_hands_full());
    EXPECT_LT(distance(state().enemies[0].at, {20, 14}), 1.5);
    ASSERT_EQ(state().gadgets.size(), 1);
    EXPECT_GT(state().gadgets[0].ticks_left, 0) << "the decoy is playing";
}

TEST(Picking, AClickOnAGeneratorsBadgeUsesIt) {
    const Scratch scratch;
    const std::string level = level_json(R"("operatives": [{"id": "heron", "at": [16, 15]}],
        "things": [{"id": "engine", "type": "generator", "at": [20, 15], "circuit": "yard"}])");
    Player player(scratch.write("level.json", level));
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(0.1);
    player.click_world(status_badge_place(parse_level(level).things[0]));
    player.wait(4);
    EXPECT_FALSE(player.game().state().things[0].on);
}

TEST_F(SquadPlay, OperativesAreChosenByClickKeyPortraitAndBox) {
    player.click_world({12, 8});
    EXPECT_THAT(selection().group, ElementsAre(1));
    EXPECT_EQ(hint_in(player.game().scene()), 0);
    Player::press(SDL_SCANCODE_3);
    EXPECT_THAT(selection().group, ElementsAre(2));
    EXPECT_EQ(hint_in(player.game().scene()), none);
    Player::key(SDL_SCANCODE_LCTRL, true);
    player.click_button(Action::operative_1);
    Player::key(SDL_SCANCODE_LCTRL, false);
    EXPECT_THAT(selection().group, ElementsAre(2, 0));

    Player::drag(pixel_of({14, 11}), pixel_of({10, 7.2F}));
    EXPECT_THAT(selection().group, ElementsAre(0, 1));
    EXPECT_TRUE(player.heron().path.empty()) << "a drag is not an order";
    player.click_world({6, 9});
    player.wait(4);
    EXPECT_LT(distance(state().operatives[0].at, {6, 9}), 1.1F);
    EXPECT_LT(distance(state().operatives[1].at, {6, 9}), 1.1F);
    EXPECT_EQ(state().operatives[2].at, (Vec2{12, 6}));
}

TEST_F(SquadPlay, TheMouseAloneKnifesAGuardAndCarriesHimOff) {
    player.click_button(Action::ability_1);
    player.click_world({20.6F, 10});
    EXPECT_FALSE(selection().armed);
    player.wait(4);
    EXPECT_FALSE(state().enemies[0].alive());
    EXPECT_THAT(player.words(), testing::HasSubstr("Well done"));

    player.click_button(Action::ability_2);
    player.click_world({20, 10});
    player.wait(1.5);
    EXPECT_EQ(player.heron().carrying, 0);
    player.click_button(Action::ability_2);
    player.wait(1);
    EXPECT_EQ(player.heron().carrying, none);
    player.click_button(Action::operative_2);
    EXPECT_EQ(hint_in(player.game().scene()), none);
}

TEST_F(SquadPlay, TheCursorShowsRangeNoiseAndObjectionsBeforehand) {
    EXPECT_EQ(advice_at({12, 13}).noise, 4);
    EXPECT_EQ(advice_at({15, 10}).noise, 0);
    EXPECT_EQ(advice_at({16, 3.1F}).text, "The door: locked");

    Player::press(SDL_SCANCODE_2);
    Player::press(SDL_SCANCODE_Q);
    const OrderPreview stone = advice_at({28, 8});
    EXPECT_EQ(stone.range, 12);
    EXPECT_EQ(stone.noise, 6);
    EXPECT_NEAR(stone.approach.back().x, 16, 0.4F);

    Player::press(SDL_SCANCODE_3);
    Player::press(SDL_SCANCODE_F);
    const OrderPreview rifle = advice_at({20, 10});
    EXPECT_TRUE(rifle.is_refusal);
    EXPECT_EQ(rifle.text, "No rifle rounds left");
    Player::press(SDL_SCANCODE_E);
    EXPECT_EQ(advice_at({15, 6}).blast, 4);
}

TEST_F(SquadPlay, RightClickCancelsThenFocusesThenMarks) {
    Player::press(SDL_SCANCODE_Q);
    Player::right_click(pixel_of({20, 10}));
    EXPECT_FALSE(selection().armed);
    EXPECT_EQ(selection().focus, none);
    Player::right_click(pixel_of({20, 10}));
    EXPECT_EQ(selection().focus, 0);
    player.draw();
    Player::right_click(pixel_of({24, 10}));
    EXPECT_EQ(selection().focus, none);
    EXPECT_LT(distance(selection().marker.value_or(Vec2{}), {24, 10}), 0.2F);
    player.draw();
    Player::right_click(pixel_of({24, 10}));
    EXPECT_FALSE(selection().marker);
}

}  // namespace
}  // namespace nightjar::test

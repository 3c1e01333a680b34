// When the forecast answers, through the real window.

#include <gmock/gmock.h>

#include "end_to_end/time_play.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;

TEST_F(TimePlay, HoveringForetellsTheSightingUnlessTheAssistIsOff) {
    const auto forecast = [&] { return player().game().scene().forecast; };
    Player::press(SDL_SCANCODE_SPACE);
    Player::right_click(player().game().camera().to_screen({20, 14}));
    Player::point_at(player().game().camera().to_screen({22, 10}));
    wait_until(
        [&] { return forecast() != nullptr && player().game().scene().watch_forecast != nullptr; });
    EXPECT_THAT(player().words(), AllOf(HasSubstr("Seen in 4.0 s by the"), HasSubstr("swept in")));
    const int foretold = forecast()->sighting.value_or(Sighting{}).tick;

    player().click_world({22, 10});
    Player::press(SDL_SCANCODE_SPACE);
    player().wait(to_seconds(foretold));
    EXPECT_EQ(state().times_spotted, 0);
    player().wait(to_seconds(1));
    EXPECT_EQ(state().times_spotted, 1);

    (void)home.write("settings.json", R"({"format": 1, "difficulty": {"forecast": false}})");
    launch(StartAt::briefing).choose("Begin");
    Player::point_at(player().game().camera().to_screen({22, 10}));
    int frames = 0;
    wait_until([&] { return ++frames == 60; });
    EXPECT_EQ(forecast(), nullptr);
}

TEST_F(TimePlay, HoveringWhileTimeRunsIsAnsweredOnlyOnEasy) {
    const auto has_a_forecast = [&] { return player().game().scene().forecast != nullptr; };
    Player::point_at(player().game().camera().to_screen({22, 10}));
    int frames = 0;
    wait_until([&] { return has_a_forecast() || ++frames == 60; });
    EXPECT_FALSE(has_a_forecast());

    // Easy, as the release that had no "live_forecast" saved it.
    (void)home.write("settings.json", R"({"format": 1, "difficulty": {"pause_when_seen": true}})");
    launch(StartAt::briefing).choose("Begin");
    Player::point_at(player().game().camera().to_screen({22, 10}));
    wait_until(has_a_forecast);
    EXPECT_TRUE(has_a_forecast());
    EXPECT_FALSE(player().game().status().paused);
}

}  // namespace
}  // namespace nightjar::test

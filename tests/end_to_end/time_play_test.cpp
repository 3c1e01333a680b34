// Planning, rewinding, explanations and replays, through the real window.

#include "end_to_end/time_play.hpp"

#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "end_to_end/gamepad.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

TEST_F(TimePlay, APlanForTwoIsShownUndoneAndFiredTogether) {
    player().wait(0.5);
    Player::press(SDL_SCANCODE_SPACE);
    player().click_world({8, 5});
    player().click_world({13, 5}, 2);
    player().click_world({13, 9});
    Player::press(SDL_SCANCODE_R);
    Player::press(SDL_SCANCODE_C);
    Player::press(SDL_SCANCODE_2);
    player().click_world({8, 19});
    player().wait(1);
    const std::vector<Order> plan = player().game().scene().state.operatives[0].plan;
    ASSERT_EQ(plan.size(), 2);
    EXPECT_TRUE(plan[0].run);
    EXPECT_FALSE(player().game().status().scrubber);
    player().draw();

    Player::press(SDL_SCANCODE_SPACE);
    player().wait(1);
    EXPECT_NEAR(state().operatives[0].at.y, 7.5, 0.1);
    EXPECT_NEAR(state().operatives[1].at.y, 16.5, 0.1);
    player().wait(2.3);
    EXPECT_LT(distance(player().heron().at, {13, 5}), 0.1);
    EXPECT_TRUE(player().heron().crawling);
}

TEST_F(TimePlay, AWaitGoesFasterOnceNobodyIsMoving) {
    hold(SDL_SCANCODE_TAB, 3);
    EXPECT_NEAR(state().tick, 3 * 60 + 8 * 120, 10);
}

TEST_F(TimePlay, RewindGoesBackByKeyTriggerButtonAndScrubberAndPlaysOn) {
    hold(SDL_SCANCODE_S, 1);
    player().wait(29);
    hold(SDL_SCANCODE_R, 1);
    const int after_key = state().tick;
    EXPECT_NEAR(after_key, 1800 - 175, 10);
    EXPECT_TRUE(player().game().status().paused);
    player().click_button(Action::rewind);
    EXPECT_EQ(state().tick, after_key - 180);
    {
        Gamepad pad(player());
        pad.hold_trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, true);
        pad.hold_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
        player().wait(3);
        EXPECT_EQ(state().tick, 1800) << "with run held, it goes forward again";
    }
    player().wait(0.1);
    player().draw();
    const Rect track = std::ranges::find_if(player().game().hotspots(), has_command<Seek>)->rect;
    Player::drag(track.centre(), {track.low.x + track.size().x / 60, track.centre().y});
    player().wait(0.1);
    EXPECT_NEAR(state().tick, 30, 6);

    const Vec2 place = player().heron().at;
    Player::press(SDL_SCANCODE_SPACE);
    player().wait(1);
    EXPECT_EQ(player().heron().at, place) << "the key that was held then is not held now";
}

TEST_F(TimePlay, ADeathIsExplainedAndUndone) {
    player().wait(3);
    player().click_world({22, 10});
    player().wait(9);
    ASSERT_EQ(player().game().screen(), "LostScreen");
    Player::press(SDL_SCANCODE_Y);
    EXPECT_THAT(player().words(), AllOf(HasSubstr("saw Heron"), HasSubstr("solid part")));
    player().choose("Rewind to before it began");
    EXPECT_EQ(player().game().screen(), "PlayScreen");
    EXPECT_EQ(state().times_spotted, 0);
    EXPECT_NEAR(state().tick, 5 * 60, 5);
    player().click_world({8, 10});
    Player::press(SDL_SCANCODE_SPACE);
    player().wait(9);
    EXPECT_EQ(player().heron().health, 100);
    launch(StartAt::title);
    EXPECT_EQ(files_in("replays").size(), 2) << "the death keeps a replay of its own";
}

TEST_F(TimePlay, ASavedLevelClosesAnExplanationButNotAMenuAndWaitsForAReplay) {
    const auto save_level = [&](int seed) {
        const std::string key = "\"seed\": " + std::to_string(seed) + ", ";
        (void)home.write("level.json", std::string(gun_yard).insert(1, key));
        player().wait(0.5);
        return player().game().screen();
    };
    Player::press(SDL_SCANCODE_ESCAPE);
    EXPECT_EQ(save_level(2), "PauseScreen");
    Player::press(SDL_SCANCODE_ESCAPE);

    player().click_world({22, 10});
    wait_until([&] { return state().times_spotted > 0; });
    Player::press(SDL_SCANCODE_Y);
    Player::press(SDL_SCANCODE_F1);
    player().settle();
    ASSERT_EQ(player().game().screen(), "HelpScreen");
    EXPECT_EQ(save_level(3), "PlayScreen");

    player().click_world({22, 10});
    player().wait(9);
    player().click_text("Watch");
    EXPECT_EQ(save_level(4), "ReplayScreen");
    Player::press(SDL_SCANCODE_ESCAPE);
    player().wait(0.5);
    EXPECT_EQ(player().game().screen(), "PlayScreen");
}

TEST_F(TimePlay, AnEndingReachedByScrubbingIsTheTrueOne) {
    Player::press(SDL_SCANCODE_F5);
    player().click_world({22, 10});
    player().wait(9);
    const std::string debrief = player().words();
    ASSERT_THAT(debrief, HasSubstr("Heron was killed"));
    Player::press(SDL_SCANCODE_F9);
    Player::key(SDL_SCANCODE_LSHIFT, true);
    hold(SDL_SCANCODE_R, 3);
    player().wait(2);
    ASSERT_EQ(player().game().screen(), "LostScreen");
    EXPECT_THAT(player().words(), AllOf(HasSubstr("Heron was killed"), HasSubstr("Time\n0:06")));
}

TEST_F(TimePlay, NoWayThroughTheScreensLeadsToADeadEnd) {
    constexpr std::array keys{SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN,
                              SDL_SCANCODE_SPACE,  SDL_SCANCODE_F1,     SDL_SCANCODE_F5,
                              SDL_SCANCODE_F6,     SDL_SCANCODE_F9,     SDL_SCANCODE_R,
                              SDL_SCANCODE_Y,      SDL_SCANCODE_D,      SDL_SCANCODE_BACKSPACE};
    Random random{5};
    std::set<std::string> visited;
    for (int step = 0; step < 250; ++step) {
        player().settle();
        if (player().game().screen() == "EditorScreen") {
            // The editor's widgets are not hotspots, so it is left by its own key.
            Player::key(SDL_SCANCODE_LCTRL, true);
            hold(SDL_SCANCODE_W, 0.1);
            Player::key(SDL_SCANCODE_LCTRL, false);
            player().wait(0.2);
        }
        player().draw();
        const Hotspots hotspots = player().game().hotspots();
        ASSERT_FALSE(hotspots.empty()) << player().game().screen();
        visited.insert(player().game().screen());
        if (player().game().screen() == "PlayScreen" && step % 5 == 0) {
            Player::click(player().game().camera().to_screen({22, 10}), 2);
            player().wait(7);
        } else if (random.below(3) == 0) {
            hold(keys[random.below(count_of(keys))], 0.1);
        } else {
            Player::click(hotspots[random.below(count_of(hotspots))].rect.centre());
        }
    }
    EXPECT_GE(visited.size(), 9);
}

TEST_F(TimePlay, AnAttemptAcrossTwoRunsReplaysHeadlessToTheSameHash) {
    hold(SDL_SCANCODE_D, 1.3);
    player().click_world({12, 4}, 2);
    player().wait(2);
    hold(SDL_SCANCODE_R, 0.4);
    Player::press(SDL_SCANCODE_SPACE);
    player().wait(1);
    Player::press(SDL_SCANCODE_F5);
    player().settle();

    launch(StartAt::title).choose("Continue: Gun yard");
    hold(SDL_SCANCODE_R, 0.5);
    Player::press(SDL_SCANCODE_0);
    player().click_world({1.5F, 11});
    Player::press(SDL_SCANCODE_SPACE);
    while (state().outcome == Outcome::playing && state().tick < 2000) {
        player().wait(0.02);
    }
    const EventRecord end = end_event(state());
    player().wait(3);
    ASSERT_EQ(player().game().screen(), "WonScreen");
    Player::press(SDL_SCANCODE_F6);
    EXPECT_THAT(player().words(), HasSubstr("Exported"));
    launch(StartAt::title);

    const Scenario replay = scenario_at(files_in("replays").back());
    EXPECT_FALSE(replay.start) << "the save should have brought its past with it";
    EXPECT_EQ(run_scenario(Mission(replay.level), replay).back().name, end.name);
    const std::filesystem::path test = files_in("tests").at(0);
    EXPECT_THAT(contents_of(test), AllOf(HasSubstr(R"("won")"), HasSubstr(R"("never")")));
    EXPECT_THAT(failures_of(scenario_at(test)), IsEmpty());
}

TEST_F(TimePlay, TakingOverAReplayKeepsItsPastInBothExports) {
    const Scenario watched =
        scenario_at(home.write("s.json", R"({"format": 1, "level": "level.json",
        "seconds": 9, "difficulty": {"damage": 50}, "orders": [
        {"t": 1, "who": "wren", "do": "move", "to": [2, 14]},
        {"t": 5, "who": "heron", "do": "move", "to": [20, 10]}]})"));
    launch(StartAt::title).watch(watched, 240);
    player().wait(1);
    ASSERT_EQ(state().tick, 240);
    Gamepad(player()).press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    ASSERT_EQ(player().game().screen(), "PlayScreen");
    player().click_world({2, 10});
    Player::press(SDL_SCANCODE_SPACE);
    player().wait(6);
    ASSERT_EQ(player().game().screen(), "WonScreen");
    EXPECT_EQ(state().difficulty.damage, 50);

    Player::press(SDL_SCANCODE_F6);
    player().settle();
    player().choose("Export a plan too");
    wait_until([&] { return files_in("tests").size() == 2; });
    EXPECT_THAT(player().words(), HasSubstr("The plan is in"));
    int plans = 0;
    for (const std::filesystem::path& file : files_in("tests")) {
        const Scenario test = scenario_at(file);
        ASSERT_EQ(test.orders.size(), 2);
        EXPECT_EQ(test.orders[0].tick, 60);
        EXPECT_EQ(test.orders[1].tick, 240);
        EXPECT_EQ(test.level_file, std::filesystem::canonical(level));
        EXPECT_THAT(failures_of(test), IsEmpty());
        plans += test.has_waiting_orders() ? 1 : 0;
    }
    EXPECT_EQ(plans, 1);
}

TEST_F(TimePlay, TheReplayIsOnTheDiskWhileTheGameIsStillRunning) {
    player().click_world({8, 4});
    wait_until([&] { return !files_in("replays").empty(); });
    const Scenario replay = scenario_at(files_in("replays").at(0));
    EXPECT_EQ(replay.orders.size(), 1);
    EXPECT_THAT(failures_of(replay), IsEmpty());
}

TEST_F(TimePlay, WatchPausesSpeedsUpScrubsAndSaysWhenTheLevelHasChanged) {
    player().click_world({8, 4});
    player().wait(20);
    launch(StartAt::title);
    player().watch(scenario_at(files_in("replays").at(0)));
    ASSERT_EQ(player().game().screen(), "ReplayScreen");
    player().wait(1);
    player().click_text("Faster");
    player().wait(1);
    player().click_text("Pause");
    player().wait(1);
    EXPECT_EQ(state().tick, 180);
    EXPECT_NEAR(player().heron().at.y, 4, 0.1);
    player().click_button(has_command<Seek>);
    player().wait(0.1);
    EXPECT_NEAR(state().tick, 600, 5);
    EXPECT_THAT(player().words(), Not(HasSubstr("has changed")));

    level = home.write("level.json", std::string(gun_yard).insert(1, R"("seed": 5, )"));
    launch(StartAt::title);
    player().watch(scenario_at(files_in("replays").at(0)));
    EXPECT_THAT(player().words(), HasSubstr("The level has changed"));
    player().click_text("Close");
    EXPECT_EQ(player().game().screen(), "TitleScreen");
    EXPECT_EQ(files_in("replays").size(), 1) << "watching records nothing";
}

}  // namespace
}  // namespace nightjar::test

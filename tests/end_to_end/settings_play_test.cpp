// Settings, as they are changed in the menu and felt in play.

#include <gmock/gmock.h>

#include "end_to_end/gamepad.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* lone_heron = R"("operatives": [{"id": "heron", "at": [20, 15]}])";
constexpr const char* facing_turret =
    R"(, "enemies": [{"id": "gun", "type": "turret", "at": [26, 15], "facing": 270}])";

class SettingsPlay : public testing::Test {
protected:
    /// Starts the game, or starts it again, with the same home.
    Player& launch(const std::string& more_keys = "") {
        player_.reset();
        player_ = std::make_unique<Player>(
            home.write("level.json", level_json(lone_heron + more_keys)), StartAt::briefing, &home);
        return *player_;
    }

    Player& begin_with(const std::string& settings, const std::string& more_keys = "") {
        (void)home.write("settings.json", R"({"format": 1, )" + settings + "}");
        Player& player = launch(more_keys);
        player.choose("Begin");
        return player;
    }

    static void open_settings(Player& player, const std::string& tab) {
        Player::press(SDL_SCANCODE_ESCAPE);
        player.click_text("Settings");
        player.click_text(tab);
    }

    static void leave_settings() {
        Player::press(SDL_SCANCODE_ESCAPE);
        Player::press(SDL_SCANCODE_ESCAPE);
    }

    Scratch home;

private:
    std::unique_ptr<Player> player_;
};

TEST_F(SettingsPlay, EachDeviceChangesThemAndTheyOutlastTheGame) {
    Player& player = begin_with(R"("captions": false)");
    open_settings(player, "Sound");
    player.draw();
    const auto notch = [&](int value) {
        const auto is_it = [value](const Hotspot& one) {
            const auto* change = std::get_if<SetValue>(&one.command);
            return change != nullptr && change->value == value;
        };
        return std::ranges::find_if(player.game().hotspots(), is_it)->rect.centre();
    };
    Player::drag(notch(8), notch(3) + Vec2{0, 40});
    Player::press(SDL_SCANCODE_TAB);
    Player::press(SDL_SCANCODE_TAB);
    player.choose("Captions");
    {
        Gamepad pad(player);
        pad.press(SDL_CONTROLLER_BUTTON_DPAD_DOWN);
        pad.lean_left_stick({-1, 0});
        player.wait(2);
    }

    const Settings settings = launch().game().settings();
    EXPECT_EQ(settings.volumes.master, 30);
    EXPECT_TRUE(settings.captions);
    EXPECT_EQ(settings.game_speed, 50) << "a held stick repeats, as far as the limit";
}

TEST_F(SettingsPlay, ARebindingSwapsWorksAndShowsInHelpHudAndHints) {
    Player& player = begin_with(R"("captions": false)",
                                R"(, "hints": [{"rect": [0, 0, 40, 30], "text": "Try {crawl}."}])");
    open_settings(player, "Controls");
    player.choose("Crawl, stand or get out");
    Player::press(SDL_SCANCODE_SPACE);
    EXPECT_THAT(player.words(), HasSubstr("which now has C"));
    leave_settings();
    Player::press(SDL_SCANCODE_SPACE);
    player.wait(0.1);
    EXPECT_TRUE(player.heron().crawling);
    Player::press(SDL_SCANCODE_C);
    EXPECT_THAT(player.words(),
                AllOf(HasSubstr("Try Space."), HasSubstr("Stand\nSpace"), HasSubstr("C resumes")));
    Player::press(SDL_SCANCODE_F1);
    EXPECT_THAT(player.words(), HasSubstr("Crawl, stand or get out\nSpace"));
}

TEST_F(SettingsPlay, AGamepadRebindsItsOwnButtonsAndARebindingTimesOut) {
    Player& player = begin_with(R"("captions": false)");
    open_settings(player, "Controls");
    Gamepad pad(player);
    pad.choose("Pistol");
    player.wait(7);
    EXPECT_EQ(player.game().screen(), "SettingsScreen");
    EXPECT_EQ(player.game().settings().bindings, Bindings());

    pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad.press(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    pad.press(SDL_CONTROLLER_BUTTON_A);
    pad.hold_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
    pad.hold_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
    pad.press(SDL_CONTROLLER_BUTTON_B);
    pad.press(SDL_CONTROLLER_BUTTON_START);
    pad.hold_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, true);
    EXPECT_EQ(player.game().scene().selection.armed, OrderKind::shoot);
}

TEST_F(SettingsPlay, NoDoubleClickOnASlotChangesAnything) {
    Player& player = begin_with(R"("captions": false)");
    open_settings(player, "Controls");
    player.draw();
    const Hotspots slots = player.game().hotspots();
    for (const Hotspot& slot : slots) {
        if (has_command<Callback>(slot) && slot.focus.column == 0) {
            Player::click(slot.rect.centre(), 2);
            player.settle();
            ASSERT_EQ(player.game().screen(), "RebindScreen");
            player.click_text("Cancel");
            player.draw();
        }
    }
    EXPECT_EQ(player.game().settings().bindings, Bindings());
}

TEST_F(SettingsPlay, ADamagedFileIsSetAsideWithAMessage) {
    (void)home.write("settings.json", R"({"format": 1, "game_speed": 5})");
    Player& player = launch();
    player.wait(0.1);
    EXPECT_THAT(player.words(), AllOf(HasSubstr("settings.damaged-1.json"), HasSubstr(":1:29:")));
    player.choose("Carry on");
    EXPECT_EQ(player.game().screen(), "BriefingScreen");
}

TEST_F(SettingsPlay, DifficultyChangesAtOnceAndComesBackWithASave) {
    Player& player = begin_with(R"("difficulty": {"damage": 20})", facing_turret);
    Player::press(SDL_SCANCODE_F5);
    open_settings(player, "Difficulty");
    EXPECT_THAT(player.words(), HasSubstr("Custom"));
    player.choose("Difficulty");
    Player::press(SDL_SCANCODE_DOWN);
    player.choose("Difficulty");
    ASSERT_THAT(player.words(), HasSubstr("Normal"));
    leave_settings();
    player.wait(1);
    EXPECT_EQ(player.heron().health, 75);
    Player::press(SDL_SCANCODE_F9);
    player.settle();
    EXPECT_THAT(player.words(), HasSubstr("difficulty it was saved with"));
    Player::press(SDL_SCANCODE_SPACE);
    player.wait(1);
    EXPECT_EQ(player.heron().health, 95);
}

TEST_F(SettingsPlay, PauseWhenSeenStopsTimeOnceForEachEncounter) {
    Player& player = begin_with(R"("difficulty": {"pause_when_seen": true})", facing_turret);
    player.wait(9);
    EXPECT_EQ(player.game().state().tick, 1);
    EXPECT_THAT(player.words(), HasSubstr("being seen"));
    Player::press(SDL_SCANCODE_SPACE);
    player.wait(1);
    EXPECT_EQ(player.game().state().tick, 61);
}

TEST_F(SettingsPlay, HintsAndNoiseWarningsCanBeTurnedOff) {
    const auto words_with = [&](const std::string& assists) {
        Player& player = begin_with(R"("difficulty": {)" + assists + "}", R"(,
            "hints": [{"rect": [0, 0, 40, 30], "text": "Tread softly"}], "ground": "gravel",
            "enemies": [{"id": "guard", "type": "guard", "at": [20, 12]}])");
        Player::point_at(player.game().camera().to_screen({23, 15}));
        return player.words();
    };
    EXPECT_THAT(words_with(""), AllOf(HasSubstr("Tread softly"), HasSubstr("Would hear")));
    EXPECT_THAT(words_with(R"("hints": false, "noise_warnings": false)"),
                AllOf(Not(HasSubstr("Tread softly")), Not(HasSubstr("Would hear"))));
}

TEST_F(SettingsPlay, HalfSpeedRunsHalfTheTicks) {
    Player& player = begin_with(R"("game_speed": 50)");
    player.wait(2);
    EXPECT_EQ(player.game().state().tick, 60);
}

TEST_F(SettingsPlay, CaptionsNameASoundAndItsDirection) {
    for (const bool are_on : {true, false}) {
        Player& player =
            begin_with(are_on ? R"("captions": true)" : R"("captions": false)", facing_turret);
        player.wait(0.7);
        const std::string words = player.words();
        EXPECT_EQ(words.find("Turret locks on, east") != std::string::npos, are_on);
        EXPECT_EQ(words.find("Turret fires, east") != std::string::npos, are_on);
    }
}

TEST_F(SettingsPlay, AWoundShakesAndFlashesUnlessThoseAreReduced) {
    for (const bool is_reduced : {false, true}) {
        Player& player =
            begin_with(is_reduced ? R"("reduced_shake": true, "reduced_flashing": true)"
                                  : R"("captions": false)",
                       facing_turret);
        const Vec2 at_rest = player.game().camera().to_screen(Vec2{});
        while (player.heron().health == 100) {
            player.wait(0.02);
        }
        player.wait(0.02);
        EXPECT_EQ(player.game().camera().to_screen(Vec2{}) == at_rest, is_reduced);
        EXPECT_EQ(player.game().status().flash.alpha == 0, is_reduced);
        EXPECT_EQ(player.game().scene().reduced_flashing, is_reduced);
    }
}

TEST_F(SettingsPlay, LosingTheFocusPausesAndLetsGoOfTheKeys) {
    Player& player = begin_with(R"("captions": false)");
    Player::key(SDL_SCANCODE_D, true);
    player.wait(0.5);
    Player::send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    player.wait(1);
    EXPECT_EQ(player.game().state().tick, 30);
    Player::press(SDL_SCANCODE_SPACE);
    player.wait(0.5);
    EXPECT_EQ(player.heron().velocity, Vec2{});

    Player& author = begin_with(R"("pause_when_unfocused": false)");
    Player::send_window_event(SDL_WINDOWEVENT_FOCUS_LOST);
    author.wait(1);
    EXPECT_EQ(author.game().state().tick, 60);
}

}  // namespace
}  // namespace nightjar::test

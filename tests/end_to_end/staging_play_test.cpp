// Openings, escapes, speech, beats and tips, through the real window.

#include <gmock/gmock.h>

#include "app/play/escape_scene.hpp"
#include "end_to_end/gamepad.hpp"
#include "support/campaign.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* staged_yard = R"({"format": 2, "name": "Staged yard", "size": [80, 24],
    "operatives": [{"id": "heron", "at": [12, 10]}],
    "enemies": [{"id": "post", "type": "guard", "at": [16, 10], "facing": 90}],
    "things": [{"id": "lorry", "type": "lorry", "at": [5, 19], "facing": 90}],
    "objectives": [{"id": "out", "type": "reach", "rect": [9, 15, 3, 3], "text": "Leave"}],
    "tips": [{"rect": [0, 0, 40, 24], "text": "He never looks behind"}],
    "opening_shots": [{"at": [70, 10], "who": "heron", "text": "The far gate", "seconds": 2}],
    "escapes": [{"at": [5, 19], "route": [[90, 19]], "who": "heron", "text": "Drive"}],
    "closing_shots": [{"at": [70, 10], "text": "All is quiet", "seconds": 2}],
    "barks": [{"on": "idle", "who": "post", "text": "Cold tonight"},
              {"on": "attack", "who": "post", "text": "You there"},
              {"on": "order", "who": "heron", "text": "At once"}]})";

class StagingPlay : public testing::Test {
protected:
    Player& open(const std::string& settings = "") {
        (void)home_.write("settings.json", R"({"format": 1)" + settings + "}");
        player_.reset();
        player_ = std::make_unique<Player>(home_.write("level.json", staged_yard),
                                           StartAt::briefing, &home_, Cutscenes::watched);
        player_->choose("Begin");
        return *player_;
    }

    static bool comes_to_say(Player& player, const std::string& text, double seconds) {
        for (int step = 0; step < 4 * seconds; ++step) {
            player.wait(0.25);
            if (std::ranges::count(player.game().status().speech, text, &Speech::text) > 0) {
                return true;
            }
        }
        return false;
    }

    static constexpr const char* no_cutscenes = R"(, "cutscenes": false)";

private:
    Scratch home_;
    std::unique_ptr<Player> player_;
};

TEST_F(StagingPlay, TheOpeningIsCaptionedAndTakesNoTimeFromTheMission) {
    Player& player = open();
    player.wait(1);
    EXPECT_THAT(player.words(), AllOf(HasSubstr("Heron\nThe far gate"), HasSubstr("skips")));
    EXPECT_EQ(player.game().state().tick, 0);
    player.wait(3);
    EXPECT_EQ(player.game().screen(), "PlayScreen");
    EXPECT_LT(player.game().state().tick, 60);
    EXPECT_TRUE(player.game().camera().shows(player.heron().at, -1));
}

TEST_F(StagingPlay, AKeyAClickOrAButtonSkipsTheOpeningAndDoesNothingElse) {
    const std::vector<std::function<void(Player&)>> skips{
        [](Player&) { Player::press(SDL_SCANCODE_C); }, [](Player&) { Player::click({300, 200}); },
        [](Player& player) { Gamepad(player).press(SDL_CONTROLLER_BUTTON_A); }};
    for (const auto& skip : skips) {
        Player& player = open();
        ASSERT_EQ(player.game().screen(), "OpeningScreen");
        skip(player);
        player.wait(0.3);
        EXPECT_TRUE(player.game().state().tick > 0 || player.game().status().paused);
        EXPECT_FALSE(player.heron().crawling);
        EXPECT_EQ(player.heron().at, (Vec2{12, 10}));
    }
}

TEST_F(StagingPlay, AWinPlaysTheEscapeTheClosingShotsAndThenTheDebrief) {
    Player& player = open();
    Player::press(SDL_SCANCODE_RETURN);
    player.settle();
    player.click_world({10.5, 16.5});
    player.wait(4.5);
    ASSERT_EQ(player.game().screen(), "EscapeScreen");
    EXPECT_THAT(player.words(), HasSubstr("Heron\nDrive"));
    for (int step = 0; step < 16 && player.words().find("Drive") != std::string::npos; ++step) {
        player.wait(0.5);
    }
    EXPECT_THAT(player.words(), HasSubstr("All is quiet"));
    player.wait(3);
    EXPECT_EQ(player.game().screen(), "WonScreen");
}

TEST(ClosingShots, NeedNoEscape) {
    const Scratch scratch;
    Player player(scratch.write("level.json", level_json(R"(
        "operatives": [{"id": "heron", "at": [12, 10]}], "triggers": [{"do": ["win"]}],
        "closing_shots": [{"at": [30, 10], "text": "All is quiet", "seconds": 3}])",
                                                         2)),
                  StartAt::briefing, nullptr, Cutscenes::watched);
    player.choose("Begin");
    player.wait(2.5);
    EXPECT_THAT(player.words(), HasSubstr("All is quiet"));
    player.wait(3);
    EXPECT_EQ(player.game().screen(), "WonScreen");
}

TEST(EscapeScene, TheSquadBoardsAndTheLorryDrivesOff) {
    const Mission mission(parse_level(staged_yard));
    const State ending = starting_state(mission);
    const EscapeScene scene(mission, ending);
    const State boarded = scene.posed(ending, scene.seconds_to_board() + 0.01F);
    EXPECT_TRUE(boarded.operatives[0].is_aboard());
    EXPECT_NEAR(boarded.movables[0].pose.at.x, 5, 0.1);
    const State gone = scene.posed(ending, scene.length());
    EXPECT_GT(gone.movables[0].pose.at.x, 18);
    EXPECT_LT(distance(gone.operatives[0].at, gone.movables[0].pose.at), 3);
}

TEST_F(StagingPlay, PeopleMutterAnswerAndCallOut) {
    Player& player = open(no_cutscenes);
    EXPECT_TRUE(comes_to_say(player, "Cold tonight", 90));
    player.click_world({22, 10});
    EXPECT_TRUE(comes_to_say(player, "At once", 1));
    EXPECT_TRUE(comes_to_say(player, "You there", 8));
    EXPECT_THAT(player.words(), HasSubstr("You there"));
    EXPECT_FALSE(
        comes_to_say(open(R"(, "cutscenes": false, "small_talk": false)"), "Cold tonight", 90));
}

TEST_F(StagingPlay, ATakedownSlowsTimeForAMomentUnlessBeatsAreOff) {
    const auto ticks_in_three_seconds = [&](const char* settings) {
        Player& player = open(settings);
        Player::press(SDL_SCANCODE_H);
        player.click_world({16, 10});
        player.wait(3);
        EXPECT_TRUE(player.game().state().enemies[0].is_down());
        return player.game().state().tick;
    };
    const int without = ticks_in_three_seconds(R"(, "cutscenes": false, "beats": false)");
    EXPECT_NEAR(without - ticks_in_three_seconds(no_cutscenes), 13, 2);
}

TEST_F(StagingPlay, ATipIsShownOnlyOnRequest) {
    Player& player = open(no_cutscenes);
    EXPECT_THAT(player.words(), Not(HasSubstr("never looks")));
    Player::press(SDL_SCANCODE_F4);
    EXPECT_THAT(player.words(), HasSubstr("never looks"));
    Player::press(SDL_SCANCODE_M);
    EXPECT_THAT(player.words(), Not(HasSubstr("never looks")));
    player.click_button(Action::tip);
    EXPECT_THAT(player.words(), HasSubstr("never looks"));
}

TEST_F(StagingPlay, ATipIsOfferedAtTheThirdFailureInOnePlace) {
    Player& player = open(no_cutscenes);
    for (int failure = 1; failure <= 3; ++failure) {
        EXPECT_FALSE(player.game().status().offers_a_tip);
        player.click_world({22, 10});
        for (int step = 0; step < 100 && player.game().state().times_spotted == 0; ++step) {
            player.wait(0.1);
        }
        Player::key(SDL_SCANCODE_R, true);
        player.wait(4);
        Player::key(SDL_SCANCODE_R, false);
        player.settle();
        ASSERT_EQ(player.game().state().tick, 0);
        Player::press(SDL_SCANCODE_SPACE);
    }
    EXPECT_THAT(player.words(), AllOf(HasSubstr("Stuck? F4"), Not(HasSubstr("never looks"))));
}

TEST(Briefing, MissionThreeKeepsItsTwist) {
    const std::string file = classic_files().at(2);
    Player player(source_path("levels/" + file));
    int hidden = 0;
    for (const auto& objective :
         parse_level(contents_of(source_path("levels/" + file))).objectives) {
        if (objective.is_hidden) {
            ++hidden;
            EXPECT_THAT(player.words(), Not(HasSubstr(objective.text)));
        }
    }
    EXPECT_EQ(hidden, 2);
}

}  // namespace
}  // namespace nightjar::test

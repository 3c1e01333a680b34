// What the HUD tells a player who is finding their way.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "end_to_end/player.hpp"
#include "sim/story/triggers.hpp"
#include "ui/input/prompts.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

std::string words_in_play(const std::string& keys, double seconds = 0.2) {
    const Scratch scratch;
    Player player(scratch.write("level.json", level_json(keys + R"(,
        "operatives": [{"id": "a", "at": [5, 15]}, {"id": "b", "at": [10, 15]}])")));
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(seconds);
    return player.words();
}

TEST(Guidance, AHintWaitsForAMessageAndThenShows) {
    const std::string keys = R"("hints": [{"rect": [0, 0, 40, 30], "text": "Keep low"}],
                                "triggers": [{"text": "Good evening"}])";
    EXPECT_THAT(words_in_play(keys), AllOf(HasSubstr("Good evening"), Not(HasSubstr("Keep low"))));
    EXPECT_THAT(words_in_play(keys, 5),
                AllOf(Not(HasSubstr("Good evening")), HasSubstr("Keep low")));
}

TEST(Guidance, AQuotationIsShownAsSpeechIfItsSpeakerHasAPortrait) {
    const std::string dialogue =
        R"("triggers": [{"text": "Wren: “Over here.” Shrike, by radio: “Where?”"}])";
    EXPECT_THAT(words_in_play(dialogue), HasSubstr("Wren\nOver here.\n"));
    EXPECT_THAT(words_in_play(dialogue, 5), HasSubstr("Shrike, by radio\nWhere?\n"));
    EXPECT_THAT(words_in_play(R"("triggers": [{"text": "Sign: “Keep out.”"}])"),
                HasSubstr("Sign: “Keep out.”"));
}

TEST(Guidance, AFlagSaysHowManyOfTheSquadItHas) {
    EXPECT_THAT(words_in_play(R"("objectives": [
                    {"id": "a", "type": "reach", "rect": [3, 13, 4, 4], "text": "Gather"}])"),
                HasSubstr("Gather (1 of 2 there)"));
}

TEST(Guidance, AnOptionalObjectiveAtTheEndOfALongListIsShown) {
    std::string steps = R"({"id": "o0", "type": "reach", "rect": [30, 1, 2, 2]})";
    for (int step = 1; step < 12; ++step) {
        steps += fmt::format(
            R"(, {{"id": "o{}", "type": "reach", "rect": [30, 1, 2, 2], "after": "o0"}})", step);
    }
    EXPECT_THAT(words_in_play(R"("objectives": [)" + steps + R"(, {"id": "extra", "type": "reach",
                    "rect": [30, 9, 2, 2], "optional": true, "text": "Extra"}])"),
                HasSubstr("Extra (optional)"));
}

TEST(Guidance, OnlyARoostNearTheSquadIsExplained) {
    const auto words_with_roost_at = [](int x) {
        return words_in_play(fmt::format(
            R"("flocks": [{{"id": "f", "count": 4, "at": [{}, 15], "roost": true}}])", x));
    };
    EXPECT_THAT(words_with_roost_at(17), HasSubstr("flushes them"));
    EXPECT_THAT(words_with_roost_at(24), Not(HasSubstr("flushes them")));
}

TEST(Guidance, TagsOnTheMapKeepOffEachOther) {
    const Scratch scratch;
    Player player(scratch.write("level.json", level_json(R"(
        "operatives": [{"id": "a", "at": [20, 15]}],
        "flocks": [{"id": "f", "count": 4, "at": [25, 15], "roost": true},
                   {"id": "g", "count": 4, "at": [25.5, 15], "roost": true},
                   {"id": "h", "count": 4, "at": [25, 15.2], "roost": true}])")));
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(0.2);
    player.draw();
    std::vector<Rect> tags;
    for (const DrawnText& printed : player.game().printed()) {
        if (printed.text.ends_with("flushes them")) {
            EXPECT_TRUE(
                std::ranges::none_of(tags, [&](Rect tag) { return overlap(tag, printed.rect); }));
            tags.push_back(printed.rect);
        }
    }
    EXPECT_EQ(tags.size(), 3U);
}

TEST(Guidance, FlocksThatRiseTogetherShareOneLabel) {
    const Scratch scratch;
    Player player(scratch.write("level.json", level_json(R"(
        "operatives": [{"id": "a", "at": [20, 15]}],
        "flocks": [{"id": "f", "count": 4, "at": [21, 15], "roost": true},
                   {"id": "g", "count": 4, "at": [19, 15], "roost": true}])")));
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(2.5);
    player.draw();
    ASSERT_EQ(std::ranges::count(player.game().state().flocks, Mood::flush, &Flock::mood), 2);
    EXPECT_EQ(std::ranges::count(player.game().printed(), "Flushed", &DrawnText::text), 1);
}

TEST(Guidance, ABodyThatSeveralFlocksHaveNoticedHasOneTag) {
    const Scratch scratch;
    Player player(scratch.write("level.json", level_json(R"(
        "operatives": [{"id": "a", "at": [18, 15]}],
        "enemies": [{"id": "guard", "type": "guard", "at": [20, 15], "facing": 90}],
        "flocks": [{"id": "f", "species": "crow", "count": 2, "at": [5, 5]},
                   {"id": "g", "species": "crow", "count": 2, "at": [35, 5]}])")));
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(0.1);
    Player::press(SDL_SCANCODE_Q);
    player.click_world({20, 15});
    player.wait(4);
    player.draw();
    const auto is_a_warning = [](const DrawnText& one) {
        return one.text.starts_with("Draws crows");
    };
    EXPECT_EQ(std::ranges::count_if(player.game().printed(), is_a_warning), 1);
}

TEST(Guidance, EveryControlThatAShippedLevelNamesExists) {
    const Bindings usual;
    const Prompts prompts{usual};
    for (const std::filesystem::path& file : shipped_levels()) {
        const Level level = level_at(file);
        std::string text = level.briefing;
        for (const Hint& hint : level.hints) {
            text += hint.text;
        }
        for (const Hint& tip : level.tips) {
            text += tip.text;
        }
        for (const std::string& message : sim::trigger_texts(level, "say")) {
            text += message;
        }
        EXPECT_THAT(prompts.fill_in(text), Not(HasSubstr("{"))) << file;
    }
}

}  // namespace
}  // namespace nightjar::test

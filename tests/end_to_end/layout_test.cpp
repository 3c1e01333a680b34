// Every screen, at the extremes of size and shape: no words are cut off or lie over others.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "end_to_end/player.hpp"

namespace nightjar::test {
namespace {

struct Display {
    int width;
    int height;
    int interface_scale;
};

/// A full HUD, long names and several scripts. Its first objective is one step away.
std::string crowded_level() {
    std::string objectives;
    for (int index = 0; index < 9; ++index) {
        objectives += fmt::format(
            R"({{"id": "o{0}", "type": "reach", "rect": [24, 0, 16, 30], "optional": {1},
                 "text": "Objective {0}, which has a long way of putting things"}},)",
            index, index > 5 ? R"(true, "badge": "A badge")" : "false");
    }
    return level_json(
        R"("name": "The night of the long name, 夜鹰之夜, which goes on and on and on",
        "briefing": "今晚我们要潜入海岬上的仓库，取走密码本，然后从远处的大门离开。探照灯只能看见被它照亮的东西。\nשלום לכם. مرحبا بكم.",
        "debriefing": "Well done. Well done. Well done. Well done. Well done.", "par": 60,
        "epilogue": "And so they all went home.",
        "operatives": [{"id": "a", "at": [22, 14]}, {"id": "b", "type": "scout", "at": [22, 15]},
                       {"id": "c", "type": "sapper", "at": [22, 16]}],
        "enemies": [{"id": "far", "type": "guard", "at": [2, 2]}],
        "hints": [{"rect": [0, 0, 40, 30], "text": "A hint that is long enough to need more than one line on any screen, since it goes on and on about {crawl} and {steer}."}],
        "objectives": [)" +
        objectives + "]");
}

class EveryScreen : public testing::TestWithParam<Display> {
protected:
    void check(Player& player, const std::string& name) const {
        SCOPED_TRACE(name);
        player.wait(0.02);
        player.draw();
        const Rect screen{
            {}, {static_cast<float>(GetParam().width), static_cast<float>(GetParam().height)}};
        const auto is_on_screen = [&](Rect rect) {
            return contains(screen, rect.low) && contains(screen, rect.high);
        };
        const std::vector<DrawnText>& printed = player.game().printed();
        ASSERT_GT(printed.size(), 2);
        for (std::size_t first = 0; first < printed.size(); ++first) {
            EXPECT_TRUE(is_on_screen(printed[first].rect)) << printed[first].text;
            for (std::size_t second = 0; second < first; ++second) {
                EXPECT_FALSE(overlap(grown(printed[first].rect, -1), printed[second].rect))
                    << printed[first].text << " lies over " << printed[second].text;
            }
        }
        const Hotspots& hotspots = player.game().hotspots();
        for (const Hotspot& hotspot : hotspots) {
            EXPECT_TRUE(is_on_screen(hotspot.rect));
            EXPECT_EQ(hotspot_at(hotspots, hotspot.rect.low + Vec2{1, 1}), &hotspot);
        }
    }

    void check_tabs(Player& player, const std::string& name) const {
        player.choose(name);
        for (int tab = 0; tab < count_of(player.game().page().tabs); ++tab) {
            check(player, fmt::format("{} {}", name, tab));
            Player::press(SDL_SCANCODE_TAB);
        }
        Player::press(SDL_SCANCODE_ESCAPE);
    }
};

TEST_P(EveryScreen, HoldsAfterAResize) {
    const Scratch home;
    // The world is drawn small, which is much quicker and moves no words.
    (void)home.write("settings.json",
                     fmt::format(R"({{"format": 1, "quality": "low", "interface_scale": {}}})",
                                 GetParam().interface_scale));
    Player player(home.write("level.json", crowded_level()), StartAt::title, &home);
    player.resize(GetParam().width, GetParam().height);
    check(player, "title");
    check_tabs(player, "Settings");
    check_tabs(player, "Help");
    player.choose("Missions");
    check(player, "missions");
    Player::press(SDL_SCANCODE_RETURN);
    check(player, "briefing");
    player.choose("Begin");
    player.wait(0.1);
    Player::press(SDL_SCANCODE_F9);
    Player::press(SDL_SCANCODE_F5);
    Player::press(SDL_SCANCODE_SPACE);
    check(player, "play");
    Player::press(SDL_SCANCODE_SPACE);
    Player::press(SDL_SCANCODE_ESCAPE);
    check(player, "menu");
    for (const char* page : {"Save game", "Load game"}) {
        player.choose(page);
        check(player, page);
        Player::press(SDL_SCANCODE_ESCAPE);
    }
    player.choose("Resume");
    Player::press(SDL_SCANCODE_0);
    Player::key(SDL_SCANCODE_D, true);
    player.wait(4);
    ASSERT_EQ(player.game().screen(), "WonScreen");
    check(player, "debrief");
    player.click_text("Epilogue");
    check(player, "epilogue");
    EXPECT_THAT(player.words(), testing::ContainsRegex("went home.*Missions won\n1 of 1"));
    player.click_text("Back");
    player.click_text("Watch");
    check(player, "replay");
}

INSTANTIATE_TEST_SUITE_P(Layout, EveryScreen,
                         testing::Values(Display{1024, 600, 100}, Display{1024, 600, 150},
                                         Display{1024, 768, 150}, Display{1280, 720, 80},
                                         Display{3440, 1440, 150}, Display{3840, 2160, 100}),
                         [](const testing::TestParamInfo<Display>& shape) {
                             return fmt::format("{}x{}_at_{}", shape.param.width,
                                                shape.param.height, shape.param.interface_scale);
                         });

TEST(Layout, ALongBriefingScrollsToItsEndByKeyOrWheelAndKeepsItsButtons) {
    std::string briefing;
    for (int line = 0; line < 60; ++line) {
        briefing += "Words and words.\\n";
    }
    const Scratch scratch;
    Player player(scratch.write("level.json", level_json(R"("briefing": ")" + briefing + R"(",
        "operatives": [{"id": "heron", "at": [5, 5]}],
        "objectives": [{"id": "a", "type": "reach", "rect": [9, 9, 2, 2], "text": "The end"}])")));
    EXPECT_THAT(player.words(), testing::Not(testing::HasSubstr("The end")));
    Player::key(SDL_SCANCODE_DOWN, true);
    player.wait(3);
    Player::key(SDL_SCANCODE_DOWN, false);
    EXPECT_THAT(player.words(), testing::HasSubstr("The end"));
    Player::scroll(5);
    EXPECT_THAT(player.words(), testing::Not(testing::HasSubstr("The end")));
    player.click_text("Begin");
    EXPECT_EQ(player.game().screen(), "PlayScreen");
}

}  // namespace
}  // namespace nightjar::test

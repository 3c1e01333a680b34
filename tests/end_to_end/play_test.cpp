#include <gtest/gtest.h>

#include "core/ticks.hpp"
#include "end_to_end/player.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

std::string field_level(const std::string& keys = "") {
    return R"({"format": 1, "size": [120, 90], "operatives": [{"id": "heron", "at": [60, 45]}],)" +
           keys + "}";
}

TEST(Play, MissionOneIsWonFromTheTitleScreenByMouseAndKeys) {
    const Scenario route = scenario_at(source_path("tests/scenarios/missions/01-win-main.json"));
    Player player(source_path("levels/01-fence-line.json"), StartAt::title);
    player.wait(2);
    player.click_text("Missions");
    player.click_text("Not yet won");
    ASSERT_EQ(player.game().screen(), "BriefingScreen");
    player.click_text("Begin");
    Player::scroll(-4);
    // Choosing whoever is chosen already makes the camera follow them.
    Player::press(SDL_SCANCODE_1);

    for (const auto& [tick, order] : route.orders) {
        player.wait(to_seconds(tick - player.game().state().tick));
        player.draw();
        if (order.kind == OrderKind::move) {
            player.click_world(order.point, order.run ? 2 : 1);
        } else if (order.kind == OrderKind::use) {
            player.click_world(route.level.things[order.target.index].at);
        } else {
            Player::press(SDL_SCANCODE_C);
        }
    }
    player.wait(6);
    EXPECT_EQ(player.game().screen(), "WonScreen");
    EXPECT_EQ(player.heron().health, 100);
    for (const char* button : {"Missions", "Back", "Quit"}) {
        player.click_text(button);
    }
    EXPECT_TRUE(player.game().has_quit());
}

TEST(Play, KeysSteerRunAndCrawl) {
    const Scratch scratch;
    Player player(scratch.write("level.json", field_level()));
    Player::press(SDL_SCANCODE_RETURN);
    const auto speed_now = [&] {
        player.wait(0.2);
        return length(player.heron().velocity);
    };
    Player::key(SDL_SCANCODE_D, true);
    Player::key(SDL_SCANCODE_W, true);
    EXPECT_NEAR(speed_now(), 2.5, 0.01);
    EXPECT_NEAR(heading_of(player.heron().velocity), 45, 0.1);
    Player::key(SDL_SCANCODE_LSHIFT, true);
    EXPECT_NEAR(speed_now(), 4.5, 0.01);
    Player::key(SDL_SCANCODE_LSHIFT, false);
    Player::press(SDL_SCANCODE_C);
    EXPECT_NEAR(speed_now(), 1.2, 0.01);
    Player::key(SDL_SCANCODE_D, false);
    Player::key(SDL_SCANCODE_W, false);
    EXPECT_EQ(speed_now(), 0);
}

TEST(Play, APauseStopsTimeButTakesOrders) {
    const Scratch scratch;
    Player player(scratch.write("level.json", field_level()));
    player.wait(1);
    Player::press(SDL_SCANCODE_RETURN);
    Player::press(SDL_SCANCODE_SPACE);
    player.click_world({65, 45});
    player.wait(3);
    EXPECT_EQ(player.game().state().tick, 0);
    Player::press(SDL_SCANCODE_SPACE);
    Player::key(SDL_SCANCODE_TAB, true);
    player.wait(1);
    EXPECT_EQ(player.game().state().tick, 180);
    EXPECT_NEAR(player.heron().at.x, 65, 0.05);
}

TEST(Play, ALossIsRetriedWithOneKey) {
    const Scratch scratch;
    Player player(scratch.write(
        "level.json",
        field_level(R"("enemies": [{"id": "gun", "type": "turret", "at": [60, 50]}])")));
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(5);
    ASSERT_EQ(player.game().screen(), "LostScreen");
    player.draw();
    Player::press(SDL_SCANCODE_RETURN);
    player.wait(0.1);
    EXPECT_EQ(player.game().screen(), "PlayScreen");
    EXPECT_EQ(player.heron().health, 100);
}

TEST(Play, ThePistolKillsAGuardWithTheOverlayShowing) {
    const Scratch scratch;
    Player player(scratch.write(
        "level.json", field_level(R"("enemies": [{"id": "a", "type": "guard", "at": [60, 40]},
 {"id": "hidden", "type": "sentry_gun", "at": [64, 45]}], "walls": [{"rect": [62, 30, 0.5, 30]}])")));
    Player::press(SDL_SCANCODE_RETURN);
    Player::press(SDL_SCANCODE_F3);
    Player::press(SDL_SCANCODE_G);
    for (const float health : {50.0F, 0.0F}) {
        Player::press(SDL_SCANCODE_RETURN);
        player.wait(0.5);
        player.draw();
        EXPECT_EQ(player.game().state().enemies[0].health, health);
    }
    EXPECT_EQ(player.game().screen(), "PlayScreen");
}

TEST(Play, ClicksLandTrueAfterPanningZoomingAndResizing) {
    const Scratch scratch;
    Player player(scratch.write("level.json", field_level()));
    Player::press(SDL_SCANCODE_RETURN);
    const float scale = player.game().camera().pixels_per_metre();
    Player::scroll(-2);
    Player::key(SDL_SCANCODE_RIGHT, true);
    player.wait(0.2);
    Player::key(SDL_SCANCODE_RIGHT, false);
    EXPECT_LT(player.game().camera().pixels_per_metre(), scale * 0.9F);
    EXPECT_GT(player.game().camera().centre().x, 64);

    player.resize(700, 600);
    player.wait(0.1);
    player.draw();
    EXPECT_EQ(player.game().camera().screen(), (Vec2{700, 600}));
    player.click_world({66, 40}, 2);
    player.wait(2);
    EXPECT_LT(distance(player.heron().at, {66, 40}), 0.1F);
}

TEST(Play, SavingTheLevelReloadsItUnlessItIsBroken) {
    const Scratch scratch;
    Player player(scratch.write("level.json", field_level()));
    Player::press(SDL_SCANCODE_RETURN);
    (void)scratch.write("level.json",
                        field_level(R"("enemies": [{"id": "a", "type": "turret", "at": [9, 9]}])"));
    player.wait(1);
    EXPECT_EQ(player.game().state().enemies.size(), 1);
    (void)scratch.write("level.json", "{");
    player.wait(1);
    player.draw();
    EXPECT_EQ(player.game().state().enemies.size(), 1);
    EXPECT_GT(player.game().state().tick, 100);
}

}  // namespace
}  // namespace nightjar::test

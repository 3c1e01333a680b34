// How much of an order the forecast checks, and what it tells the player.

#include <gmock/gmock.h>

#include "support/levels.hpp"
#include "ui/hud/forecast_marks.hpp"

namespace nightjar::test {
namespace {

/// A long crawl from the west ends under the gun, and one to the north is safe.
class LongCrawl : public testing::Test {
protected:
    LongCrawl() { state.operatives[0].crawling = true; }

    [[nodiscard]] Forecast crawl_to(Vec2 place, int most_ticks = longest_forecast_ticks) const {
        const std::array orders{Order{.who = 0, .kind = OrderKind::move, .point = place}};
        return forecast(mission, state, orders, most_ticks);
    }

    [[nodiscard]] Tag verdict_on(const Forecast& ahead) const {
        const Camera camera(mission.level.terrain.bounds(), {1280, 720});
        return verdict_of({.mission = mission,
                           .state = state,
                           .camera = camera,
                           .selection = {.group = group},
                           .forecast = &ahead})
            .value_or(Verdict{})
            .tag;
    }

    Mission mission = mission_with(R"("operatives": [{"id": "heron", "at": [2, 28]},
                                                    {"id": "wren", "type": "scout", "at": [6, 2]}],
        "enemies": [{"id": "gun", "type": "turret", "at": [38, 28], "facing": 270,
                     "arc": [268, 272]}])");
    State state = starting_state(mission);
    std::vector<int> group{0};
};

TEST_F(LongCrawl, ThatEndsInAConeIsRedHoweverFarOffThatIs) {
    const Forecast ahead = crawl_to({35, 28});
    EXPECT_GT(ahead.sighting.value_or(Sighting{}).tick, 20 * ticks_per_second);
    EXPECT_EQ(verdict_on(ahead).color, palette::danger);
}

TEST_F(LongCrawl, OfAGroupNamesWhoIsSeen) {
    const Forecast ahead = crawl_to({35, 28});
    EXPECT_THAT(verdict_on(ahead).text, testing::StartsWith("Seen in"));
    group = {0, 1};
    EXPECT_THAT(verdict_on(ahead).text, testing::StartsWith("Heron is seen in"));
}

TEST_F(LongCrawl, ThatIsSafeIsCheckedToItsEnd) {
    const Forecast ahead = crawl_to({2, 2});
    EXPECT_TRUE(ahead.is_whole);
    EXPECT_LT(distance(ahead.ways[0].back().at, {2, 2}), 0.1);
    EXPECT_THAT(verdict_on(ahead).text, testing::EndsWith("to the end"));
    EXPECT_EQ(verdict_on(ahead).color, palette::good);
}

TEST_F(LongCrawl, ThatIsCutShortIsNotGreenAndMarksTheRest) {
    const Forecast ahead = crawl_to({35, 28}, longest_live_forecast_ticks);
    EXPECT_FALSE(ahead.sighting);
    ASSERT_FALSE(ahead.unchecked_ways.at(0).empty());
    EXPECT_LT(distance(ahead.unchecked_ways[0].back(), {35, 28}), 0.1);
    EXPECT_EQ(verdict_on(ahead).text, "Unseen for 12 s; the rest is not checked");
    EXPECT_EQ(verdict_on(ahead).color, palette::wary);
}

}  // namespace
}  // namespace nightjar::test

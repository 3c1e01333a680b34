#include <gtest/gtest.h>

#include "formats/files.hpp"
#include "support/levels.hpp"
#include "timeline/playback.hpp"

namespace nightjar::test {
namespace {

TEST(Missions, AnUnseenWinSurvivesOrdersAFifthOfASecondEarlyOrLate) {
    Scenario scenario =
        scenario_at(source_path("tests/scenarios/missions/01-win-by-the-south.json"));
    scenario.level.flocks.clear();
    const Mission mission(scenario.level);
    Random random{7};
    for (int attempt = 0; attempt < 8; ++attempt) {
        Scenario shaky = scenario;
        for (TimedOrder& order : shaky.orders) {
            order.tick += random.below(25) - 12;
        }
        std::ranges::stable_sort(shaky.orders, {}, &TimedOrder::tick);
        const Events events = run_scenario(mission, shaky);
        EXPECT_EQ(std::ranges::count(events, EventKind::won, &Event::kind), 1);
        EXPECT_EQ(std::ranges::count(events, EventKind::seen, &Event::kind), 0);
    }
}

}  // namespace
}  // namespace nightjar::test

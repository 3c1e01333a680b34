// What must hold for every Classic mission. Their scenarios, in tests/scenarios/missions/, say the
// rest.

#include <gmock/gmock.h>

#include "campaign/playthrough.hpp"
#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "replay/testing/slips.hpp"
#include "sim/story/badges.hpp"
#include "support/campaign.hpp"

namespace nightjar::test {
namespace {

class Classic : public testing::TestWithParam<std::string> {
protected:
    /// Those of this mission whose names go on like this after its number.
    static std::vector<Scenario> scenarios_called(const std::string& name) {
        std::vector<Scenario> scenarios;
        for (const auto& file : scenario_files("missions", number_of(GetParam()) + "-" + name)) {
            scenarios.push_back(scenario_at(file));
        }
        return scenarios;
    }

    Level level = level_at(source_path("levels/" + GetParam()));
};

TEST_P(Classic, TwoWinsByAPlayersOrdersEarnAllFourBadges) {
    const std::vector<Scenario> wins = scenarios_called("win-");
    std::vector<Badge> missing = badges_of(level);
    EXPECT_GE(wins.size(), 2);
    EXPECT_EQ(missing.size(), 4);
    for (const Scenario& win : wins) {
        for (const TimedOrder& timed : win.orders) {
            EXPECT_NE(timed.order.kind, OrderKind::place);
        }
        const State end = play_through(win).end;
        EXPECT_EQ(end.outcome, Outcome::won);
        std::erase_if(missing, [&](const Badge& badge) { return is_earned(badge, level, end); });
    }
    for (const Badge& badge : missing) {
        ADD_FAILURE() << "no recorded win earns " << id_of(level, badge);
    }
}

TEST_P(Classic, TheMainWinIsUnseenWithEachOrderUpToAFifthOfASecondOff) {
    const Scenario main_win = scenarios_called("win-main").at(0);
    for (int attempt = 0; attempt < Slips::patterns; ++attempt) {
        Slips slips(attempt);
        Scenario shaky = main_win;
        for (TimedOrder& timed : shaky.orders) {
            timed.tick = slips.slip(timed.tick);
        }
        const State end = play_through(shaky).end;
        EXPECT_EQ(end.outcome, Outcome::won) << "attempt " << attempt;
        EXPECT_EQ(end.times_spotted, 0) << "attempt " << attempt;
    }
}

TEST_P(Classic, RunningStraightAtTheObjectivesLoses) {
    EXPECT_EQ(play_through(scenarios_called("running-straight").at(0)).end.outcome, Outcome::lost);
}

TEST_P(Classic, StandingAtTheStartForFiveMinutesIsSafe) {
    const State end = stand_for(level, 300);
    EXPECT_EQ(end.tick, to_ticks(300));
    EXPECT_EQ(end.times_spotted, 0);
}

TEST_P(Classic, ItTellsItsPartOfTheStoryAndOnlyTheLastHasTheEnding) {
    EXPECT_NE(level.briefing, "");
    EXPECT_NE(level.debriefing, "");
    EXPECT_FALSE(level.hints.empty());
    EXPECT_EQ(!level.epilogue.empty(), GetParam() == classic_files().back());
}

INSTANTIATE_TEST_SUITE_P(Missions, Classic, testing::ValuesIn(classic_files()), number_of_mission);

}  // namespace
}  // namespace nightjar::test

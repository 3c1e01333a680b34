// What must hold for every mission. Their scenarios, in tests/scenarios/missions/, say the rest.

#include "support/campaign.hpp"

#include <gmock/gmock.h>

#include "core/ticks.hpp"
#include "files/files.hpp"
#include "presentation/sentences.hpp"
#include "replay/playback.hpp"
#include "replay/testing/slips.hpp"
#include "sim/story/badges.hpp"

namespace nightjar::test {
namespace {

class Campaign : public testing::TestWithParam<std::string> {
protected:
    /// Those of this mission whose names go on like this after its number.
    static std::vector<Scenario> scenarios_called(const std::string& name) {
        std::vector<Scenario> scenarios;
        for (const auto& file : files_under(source_path("tests/scenarios/missions"), ".json")) {
            if (file.filename().string().starts_with(GetParam().substr(0, 3) + name)) {
                scenarios.push_back(scenario_at(file));
            }
        }
        return scenarios;
    }

    [[nodiscard]] State end_of(const Scenario& scenario) const {
        State state = without_birds(starting_state(mission, scenario));
        for (Events events; !has_ended(scenario, state); events.clear()) {
            tick_with(mission, state, scenario, events);
        }
        return state;
    }

    Mission mission{parse_level(contents_of(source_path("levels/" + GetParam())))};
};

TEST_P(Campaign, TwoWinsByAPlayersOrdersEarnAllFourBadges) {
    const std::vector<Scenario> wins = scenarios_called("win-");
    std::vector<Badge> missing = badges_of(mission.level);
    EXPECT_GE(wins.size(), 2);
    EXPECT_EQ(missing.size(), 4);
    for (const Scenario& win : wins) {
        for (const TimedOrder& timed : win.orders) {
            EXPECT_NE(timed.order.kind, OrderKind::place);
        }
        const State end = end_of(win);
        EXPECT_EQ(end.outcome, Outcome::won);
        std::erase_if(missing,
                      [&](const Badge& badge) { return is_earned(badge, mission.level, end); });
    }
    for (const Badge& badge : missing) {
        ADD_FAILURE() << "no recorded win earns " << id_of(mission.level, badge);
    }
}

TEST_P(Campaign, TheMainWinIsUnseenWithEachOrderUpToAFifthOfASecondOff) {
    const Scenario main_win = scenarios_called("win-main").at(0);
    for (int attempt = 0; attempt < Slips::patterns; ++attempt) {
        Slips slips(attempt);
        Scenario shaky = main_win;
        for (TimedOrder& timed : shaky.orders) {
            timed.tick = slips.slip(timed.tick);
        }
        const State end = end_of(shaky);
        EXPECT_EQ(end.outcome, Outcome::won) << "attempt " << attempt;
        EXPECT_EQ(end.times_spotted, 0) << "attempt " << attempt;
    }
}

TEST_P(Campaign, RunningStraightAtTheObjectivesLoses) {
    EXPECT_EQ(end_of(scenarios_called("running-straight").at(0)).outcome, Outcome::lost);
}

TEST_P(Campaign, StandingAtTheStartForFiveMinutesIsSafe) {
    Scenario standing;
    standing.ticks = to_ticks(300);
    const State end = end_of(standing);
    EXPECT_EQ(end.tick, standing.ticks);
    EXPECT_EQ(end.times_spotted, 0);
}

TEST_P(Campaign, ItTellsItsPartOfTheStoryAndOnlyTheLastHasTheEnding) {
    const Level& level = mission.level;
    EXPECT_NE(level.briefing, "");
    EXPECT_NE(level.debriefing, "");
    EXPECT_FALSE(level.hints.empty());
    EXPECT_EQ(!level.epilogue.empty(), GetParam() == campaign_files().back());
}

INSTANTIATE_TEST_SUITE_P(Missions, Campaign, testing::ValuesIn(campaign_files()),
                         number_of_mission);

}  // namespace
}  // namespace nightjar::test

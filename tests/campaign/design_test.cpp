// What each campaign mission's file must hold. See "Designing a mission" in docs/campaign.md.

#include <gmock/gmock.h>

#include "campaign/playthrough.hpp"
#include "core/ticks.hpp"
#include "sim/story/badges.hpp"
#include "support/campaign.hpp"

namespace nightjar::test {
namespace {

class CampaignDesign : public testing::TestWithParam<std::string> {
protected:
    Level level = level_at(source_path("levels/" + GetParam()));
};

TEST_P(CampaignDesign, ItSetsAProblemAndTellsItsPartOfTheStory) {
    std::vector<Objective> required = level.objectives;
    std::erase_if(required, [](const Objective& objective) { return objective.is_optional; });
    EXPECT_EQ(level.format, 2);
    EXPECT_THAT(required.size(), testing::AllOf(testing::Ge(2), testing::Le(4)));
    EXPECT_LE(std::ranges::count(level.objectives, ObjectiveKind::reach, &Objective::kind), 1)
        << "only the way out is a place to walk to";
    EXPECT_THAT(level.hints.size(), testing::AllOf(testing::Ge(1), testing::Le(6)));
    EXPECT_FALSE(level.tips.empty());
    EXPECT_FALSE(level.flocks.empty());
    EXPECT_EQ(badges_of(level).size(), 4);

    EXPECT_NE(level.briefing, "");
    EXPECT_NE(level.debriefing, "");
    EXPECT_FALSE(level.staging.opening.value_or(std::vector<CameraShot>{}).empty());
    EXPECT_FALSE(level.staging.escapes.empty());
    EXPECT_FALSE(level.staging.closing.empty());
    EXPECT_EQ(!level.epilogue.empty(), number_of(GetParam()) == "08");
}

TEST_P(CampaignDesign, StandingAtTheStartForFiveMinutesIsSafe) {
    const State end = stand_for(level, 300);
    EXPECT_EQ(end.tick, to_ticks(300));
    EXPECT_EQ(end.times_spotted, 0);
}

TEST_P(CampaignDesign, ItHasTheScenariosThatShowItIsFair) {
    for (const char* name : {"-running-straight-loses", "-overlooks-are-safe"}) {
        EXPECT_EQ(scenario_files("campaign", number_of(GetParam()) + name).size(), 1) << name;
    }
}

INSTANTIATE_TEST_SUITE_P(Missions, CampaignDesign, testing::ValuesIn(campaign_files()),
                         number_of_mission);

}  // namespace
}  // namespace nightjar::test

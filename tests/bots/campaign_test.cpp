// No campaign mission after the first two falls to one cheap strategy, whenever it is begun.

#include "support/campaign.hpp"

#include <list>

#include <fmt/format.h>

#include "bots/bot.hpp"
#include "core/enum.hpp"

namespace nightjar::test {
namespace {

constexpr int starting_times = 12;
/// Together they span about as long as a patrol's round.
constexpr double seconds_between_starts = 3.1;

std::vector<std::string> missions_that_need_a_plan() {
    std::vector<std::string> files = campaign_files();
    std::erase_if(files, is_a_first_lesson);
    return files;
}

class CampaignBots : public testing::TestWithParam<std::string> {};

TEST_P(CampaignBots, AllDieFromTwelveStartingTimes) {
    std::list<bots::Course> courses;
    for (const auto& file : scenario_files("campaign", number_of(GetParam()) + "-win-")) {
        courses.emplace_back(scenario_at(file));
    }
    ASSERT_FALSE(courses.empty());
    for (int start = 0; start < starting_times; ++start) {
        // Each start copies the next win's route, so that no way in is the soft one.
        const bots::Course& course = *std::next(courses.begin(), start % count_of(courses));
        for (const bots::Style style : enum_values<bots::Style>) {
            const bots::BotRun run = run_bot(style, course, start * seconds_between_starts);
            const std::string name =
                fmt::format("{}-{}-{}", std::filesystem::path(course.win.file).stem().string(),
                            name_of(style), start);
            EXPECT_TRUE(run.ending == bots::Ending::lost) << how_to_watch(run, name);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Missions, CampaignBots, testing::ValuesIn(missions_that_need_a_plan()),
                         number_of_mission);

}  // namespace
}  // namespace nightjar::test

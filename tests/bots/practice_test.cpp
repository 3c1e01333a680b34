// What must hold for each level in levels/practice/: it takes a plan, and more than one will do.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "bots/bot.hpp"
#include "core/enum.hpp"
#include "support/campaign.hpp"

namespace nightjar::test {
namespace {

std::vector<std::filesystem::path> practice_levels() {
    std::vector<std::filesystem::path> levels = shipped_levels();
    std::erase_if(levels,
                  [](const auto& level) { return level.parent_path().filename() != "practice"; });
    return levels;
}

/// The names, without `.json`, of the recorded wins of the practice levels.
std::vector<std::string> practice_wins() {
    std::vector<std::string> names;
    for (const auto& level : practice_levels()) {
        for (const auto& file : scenario_files("missions", level.stem().string() + "-win-")) {
            names.push_back(file.stem());
        }
    }
    return names;
}

TEST(PracticeLevels, EachHasThreePlansAndAWinAfterAnAlarm) {
    const auto levels = practice_levels();
    ASSERT_FALSE(levels.empty());
    for (const auto& level : levels) {
        const std::string wins = level.stem().string() + "-win-";
        EXPECT_THAT(practice_wins(),
                    testing::Contains(testing::StartsWith(wins)).Times(testing::Ge(4)));
        EXPECT_THAT(practice_wins(), testing::Contains(wins + "after-an-alarm"));
    }
}

class PracticeWin : public testing::TestWithParam<std::string> {};

TEST_P(PracticeWin, IsMadeOfAPlayersOrdersAndNoBotCanCopyIt) {
    const bots::Course course(
        scenario_at(source_path("tests/scenarios/missions/" + GetParam() + ".json")));
    for (const TimedOrder& timed : course.win.orders) {
        EXPECT_NE(timed.order.kind, OrderKind::place);
    }
    for (const bots::Style style : enum_values<bots::Style>) {
        const bots::BotRun run = run_bot(style, course);
        EXPECT_EQ(run.ending, bots::Ending::lost)
            << how_to_watch(run, fmt::format("{}-{}", GetParam(), name_of(style)));
    }
}

INSTANTIATE_TEST_SUITE_P(Missions, PracticeWin, testing::ValuesIn(practice_wins()));

}  // namespace
}  // namespace nightjar::test

// What each campaign mission's recorded wins must show. Timing their orders is most of the cost,
// so one test asks everything of them, and prints the measures for a designer.

#include <iostream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "bots/starting_times.hpp"
#include "campaign/playthrough.hpp"
#include "core/ticks.hpp"
#include "presentation/sentences.hpp"
#include "replay/playback.hpp"
#include "replay/testing/expectations.hpp"
#include "replay/testing/scheduler.hpp"
#include "sim/story/badges.hpp"
#include "support/campaign.hpp"

namespace nightjar::test {
namespace {

using Playthroughs = std::vector<Playthrough>;

constexpr double most_shared_ground = 0.6;
constexpr int longest_wait_seconds = 12;
/// An alarm that rings as the squad leaves shows nothing about recovering from one.
constexpr int least_seconds_after_alarm = 30;
constexpr double least_margin_of_par = 1.2;
constexpr double seconds_to_react = 0.3;

bool is_after_a_mistake(const Playthrough& win) {
    return win.name.find("-win-after-") != std::string::npos;
}

void expect_a_players_plan(const Scenario& win) {
    for (const WrittenOrder& written : win.written_orders) {
        EXPECT_NE(written.order.kind, OrderKind::place) << win.file << ':' << written.line;
        EXPECT_NE(written.cue, Cue::time) << win.file << ':' << written.line;
    }
}

void expect_what_it_expects(const Scenario& win) {
    const EventLog events = run_scenario(Mission(win.level), win);
    for (const Expectation& expectation : win.expectations) {
        EXPECT_EQ(find_failure(expectation, events), std::nullopt) << win.file;
    }
}

void expect_different_ground(const Playthroughs& plans) {
    for (int second = 1; second < count_of(plans); ++second) {
        for (int first = 0; first < second; ++first) {
            const double shared = shared_ground(plans[first], plans[second]);
            std::cout << fmt::format("{} and {} share {:.0f}%\n", plans[first].name,
                                     plans[second].name, 100 * shared);
            EXPECT_LE(shared, most_shared_ground);
        }
    }
}

void expect_each_badge_earned_and_missed(const Playthroughs& wins, const Level& level) {
    for (const Badge& badge : badges_of(level)) {
        const auto earners = std::ranges::count_if(
            wins, [&](const Playthrough& win) { return is_earned(badge, level, win.end); });
        EXPECT_GT(earners, 0) << "no win earns " << id_of(level, badge);
        EXPECT_LT(earners, count_of(wins)) << "every win earns " << id_of(level, badge);
    }
    const int quickest =
        std::ranges::min(wins, {}, [](const auto& win) { return win.end.tick; }).end.tick;
    EXPECT_GE(level.par_seconds, least_margin_of_par * to_seconds(quickest));
}

void expect_work_for_everyone(const Playthroughs& wins, const Level& level) {
    for (int who = 0; who < count_of(level.operatives); ++who) {
        const auto has_work = [who](const auto& win) { return win.specialists.contains(who); };
        EXPECT_TRUE(level.operatives[who].captive || std::ranges::any_of(wins, has_work))
            << "no win needs a skill of " << level.operatives[who].id;
    }
}

void expect_a_brisk_main_win(const Playthrough& main) {
    EXPECT_EQ(main.end.times_spotted, 0);
    EXPECT_LT(main.idle_ticks * 5, main.end.tick);
    EXPECT_LE(to_seconds(main.longest_wait_ticks), longest_wait_seconds);
    EXPECT_GE(main.checkpoints, 1);
}

/// A player takes a moment to answer each cue. Orders that follow on at once are planned ahead.
void expect_time_to_react(Scenario win) {
    for (WrittenOrder& written : win.written_orders) {
        written.tick = none;
        written.delay_ticks += written.cue == Cue::given ? 0 : to_ticks(seconds_to_react);
    }
    win.orders.clear();
    win.ticks *= 2;
    Diagnostics diagnostics;
    schedule_orders(win, diagnostics);
    const State end = play_through(win).end;
    const auto why = [&] {
        return fmt::format("with {} s more of delay on each order that is not \"given\"\n{}",
                           seconds_to_react, fmt::join(diagnostics.lines(), "\n"));
    };
    EXPECT_EQ(end.outcome, Outcome::won) << why();
    EXPECT_EQ(end.times_spotted, 0) << why();
}

void expect_a_choice_of_plans(const Playthroughs& plans, const Level& level) {
    EXPECT_GE(plans.size(), 3);
    EXPECT_TRUE(std::ranges::any_of(plans, [&](const Playthrough& plan) {
        return count_killed(level, plan.end) == 0;
    })) << "every plan kills";
    EXPECT_TRUE(std::ranges::any_of(plans, [&](const Playthrough& plan) {
        return plan.objectives != plans.front().objectives;
    })) << "every plan does the objectives in the same order";
}

void expect_a_recovery(const Playthrough& win) {
    EXPECT_GT(win.end.times_spotted, 0);
    EXPECT_GE(to_seconds(win.ticks_after_alarm), least_seconds_after_alarm);
}

class CampaignWins : public testing::TestWithParam<std::string> {};

TEST_P(CampaignWins, DifferInKindEarnEveryBadgeAndAreBeyondTheBots) {
    const std::string number = number_of(GetParam());
    const Level level = level_at(source_path("levels/" + GetParam()));
    std::vector<Scenario> scenarios;
    Playthroughs wins;
    for (const auto& file : scenario_files("campaign", number + "-win-")) {
        const Scenario& win = scenarios.emplace_back(scenario_at(file));
        wins.push_back(play_through(win));
        std::cout << summary_of(wins.back(), level) << '\n';
        EXPECT_EQ(wins.back().end.outcome, Outcome::won) << file;
        expect_a_players_plan(win);
        expect_what_it_expects(win);
        if (wins.back().name == number + "-win-main") {
            expect_a_brisk_main_win(wins.back());
            expect_time_to_react(win);
        }
    }
    ASSERT_EQ(std::ranges::count(wins, number + "-win-main", &Playthrough::name), 1);
    expect_each_badge_earned_and_missed(wins, level);
    expect_work_for_everyone(wins, level);

    Playthroughs plans = wins;
    std::erase_if(plans, is_after_a_mistake);
    EXPECT_GE(plans.size(), 2);
    expect_different_ground(plans);
    if (!is_a_first_lesson(GetParam())) {
        expect_a_choice_of_plans(plans, level);
        const auto recovery =
            std::ranges::find(wins, number + "-win-after-an-alarm", &Playthrough::name);
        ASSERT_NE(recovery, wins.end());
        expect_a_recovery(*recovery);
        ASSERT_FALSE(HasFailure()) << "the bots are slow, so they wait until the rest holds";
        bots::expect_every_bot_to_die(scenarios);
    }
}

INSTANTIATE_TEST_SUITE_P(Missions, CampaignWins, testing::ValuesIn(campaign_files()),
                         number_of_mission);

}  // namespace
}  // namespace nightjar::test

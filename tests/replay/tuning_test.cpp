// Tests that survive a change of rules: plans, and the repair of recordings.

#include <gmock/gmock.h>

#include "core/ticks.hpp"
#include "formats/scenarios/scenario_writer.hpp"
#include "replay/recorder.hpp"
#include "replay/testing/plan_export.hpp"
#include "replay/testing/scheduler.hpp"
#include "replay/testing/verdict.hpp"
#include "solver/repair/repair.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

Scenario mission_scenario(const std::string& name) {
    return scenario_at(source_path("tests/scenarios/missions/" + name + ".json"));
}

Scenario with_enemies_faster(Scenario scenario, float factor) {
    for (EnemySetup& enemy : scenario.level.enemies) {
        enemy.type.stats.speed *= factor;
        enemy.type.stats.chase_speed *= factor;
        enemy.type.stats.turn_rate *= factor;
    }
    return scenario;
}

bool passes_as_scheduled(Scenario scenario) {
    Diagnostics ignored;
    schedule_orders(scenario, ignored);
    return judge(Mission(scenario.level), scenario).unmet.empty();
}

/// The plan as it is read back from a file, and scheduled afresh.
Scenario exported_plan_of(const Scenario& test) {
    const Scratch scratch;
    return scenario_at(scratch.write("plan.json", scenario_text(plan_of(test), {}, "")));
}

std::vector<std::pair<int, Order>> timings_of(const Scenario& scenario) {
    std::vector<std::pair<int, Order>> timings;
    timings.reserve(scenario.orders.size());
    for (const TimedOrder& timed : scenario.orders) {
        timings.emplace_back(timed.tick, timed.order);
    }
    return timings;
}

TEST(Tuning, MissionOneIsWonByItsPlanWithEveryEnemyATenthFasterOrSlower) {
    const Scenario plan = mission_scenario("01-win-plan");
    const Scenario recording = mission_scenario("01-win-main");
    for (const float factor : {0.9F, 1.1F}) {
        EXPECT_TRUE(passes_as_scheduled(with_enemies_faster(plan, factor))) << factor;
        EXPECT_FALSE(passes_as_scheduled(with_enemies_faster(recording, factor))) << factor;
    }
}

TEST(Tuning, AnExportedPlanGivesEachOrderInItsRecordedTick) {
    const Mission mission = mission_with(R"(
        "operatives": [{"id": "heron", "at": [3, 25]}, {"id": "wren", "type": "scout", "at": [5, 25]}],
        "enemies": [{"id": "light", "type": "searchlight", "at": [20, 12], "stats": {"range": 12}},
                    {"id": "guard", "type": "guard", "at": [30, 5], "route": [[30, 5], [30, 20]]}])");
    constexpr std::array kinds{OrderKind::move,  OrderKind::move,  OrderKind::move,
                               OrderKind::steer, OrderKind::crawl, OrderKind::stand,
                               OrderKind::stone};
    std::set<Cue> cues;
    for (std::uint64_t seed = 0; seed < 6; ++seed) {
        Random random{seed};
        Session session(mission);
        for (int step = 0; step < 14; ++step) {
            Order order{random.below(2)};
            order.kind = kinds.at(random.below(count_of(kinds)));
            order.point = random.in_disc(4);
            order.point += order.kind == OrderKind::steer
                               ? Vec2{}
                               : session.state().operatives[order.who].at + Vec2{2, -1};
            order.is_queued = random.below(5) == 0;
            session.give(order);
            session.advance(random.below(4) * 0.9);
        }
        const Scenario test = regression_test_of(session);
        const Scenario plan = exported_plan_of(test);
        EXPECT_EQ(timings_of(plan), timings_of(test)) << "seed " << seed;
        EXPECT_TRUE(passes_as_scheduled(plan)) << "seed " << seed;
        for (const WrittenOrder& written : plan.written_orders) {
            cues.insert(written.cue);
        }
    }
    EXPECT_THAT(cues, testing::ElementsAre(Cue::ready, Cue::unseen, Cue::given, Cue::event));
}

TEST(Tuning, MissionOneIsWonByAnExportedPlanWhereItsRecordingFails) {
    const Scenario recording = mission_scenario("01-win-main");
    const Scenario plan = exported_plan_of(recording);
    EXPECT_EQ(timings_of(plan), timings_of(recording));
    EXPECT_FALSE(passes_as_scheduled(with_enemies_faster(recording, 1.05F)));
    EXPECT_TRUE(passes_as_scheduled(with_enemies_faster(plan, 1.05F)));
}

TEST(Repairing, AWinForTwoIsMendedAfterGuardsAreMadeFaster) {
    Scenario broken = mission_scenario("03-win-main");
    for (EnemySetup& enemy : broken.level.enemies) {
        enemy.type.stats.speed *= enemy.type.sprite == "guard" ? 1.02F : 1;
    }
    ASSERT_FALSE(passes_as_scheduled(broken));
    const RepairResult result = repair(broken, false, {.work = 40 * broken.ticks});
    ASSERT_TRUE(result.scenario) << testing::PrintToString(result.report);
    EXPECT_TRUE(passes_as_scheduled(*result.scenario));
    EXPECT_EQ(result.scenario->expectations.size(), broken.expectations.size());
    EXPECT_TRUE(std::ranges::equal(result.scenario->written_orders, broken.written_orders, {},
                                   &WrittenOrder::order, &WrittenOrder::order));
}

}  // namespace
}  // namespace nightjar::test

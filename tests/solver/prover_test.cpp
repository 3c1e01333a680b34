#include "solver/prover.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "solver/proof_text.hpp"
#include "solver/proving.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// A wall down the middle of the map, with a gap from y = 14 to 16.
constexpr std::string_view divide = R"({"rect": [20, 0, 0.5, 14]}, {"rect": [20, 16, 0.5, 14]})";
constexpr std::string_view lone_operative = R"("operatives": [{"id": "heron", "at": [3, 15]}])";
constexpr std::string_view east_exit = R"({"id": "exit", "type": "reach", "rect": [35, 13, 4, 4]})";
/// Its circle covers the gap.
constexpr std::string_view gun_at_the_gap = R"("enemies": [{"id": "gun", "type": "sentry_gun",
    "at": [23, 12], "circuit": "yard", "stats": {"range": 7}}])";

Mission divided_yard(std::string_view keys, std::string_view objectives = east_exit) {
    return mission_with(fmt::format(R"("walls": [{}], {}, "objectives": [{}], {})", divide,
                                    lone_operative, objectives, keys));
}

/// The ids of what it uses or frees, in order.
std::vector<std::string> targets_in_proof(const Mission& mission) {
    std::vector<std::string> ids;
    for (const TimedOrder& timed :
         checked_proof(mission, {.restrictions = {.tasks = {OrderKind::shoot}}}).orders) {
        if (is_task(timed.order.kind)) {
            ids.push_back(id_of(mission.level, timed.order.target));
        }
    }
    return ids;
}

Level shipped_level(const std::string& name) {
    return parse_level(contents_of(source_path("levels/" + name + ".json")));
}

TEST(Prover, ProvesMissionOneAndItsMarginIsTight) {
    const Mission mission(shipped_level("01-fence-line"));
    const Proof proof = checked_proof(mission);
    if (const std::optional<VerificationRun>& failure = proof.margin.failure) {
        EXPECT_EQ(std::abs(failure->shift_ticks), proof.margin.ticks + margin_step_ticks);
        EXPECT_FALSE(wins_unseen(mission, proof.orders, failure->shift_ticks));
    }
}

TEST(Prover, ProvesTheExamples) {
    for (const char* name : {"dog", "flyer", "guard", "harbour", "officer", "patrol_car",
                             "sentry_gun", "snow", "turret"}) {
        SCOPED_TRACE(name);
        checked_proof(Mission(shipped_level(std::string("examples/") + name)));
    }
}

TEST(Prover, SwitchesOffAGunThatCannotBePassed) {
    const Mission mission = divided_yard(fmt::format(
        R"({}, "things": [{{"id": "lever", "type": "switch", "at": [8, 5], "circuit": "yard"}}])",
        gun_at_the_gap));
    EXPECT_THAT(targets_in_proof(mission), ElementsAre("lever"));
}

TEST(Prover, BeatsAGateOnATimer) {
    const Mission mission = divided_yard(R"("things": [
        {"id": "lever", "type": "switch", "at": [8, 5], "circuit": "yard", "stats": {"seconds": 5}},
        {"id": "gate", "type": "gate", "rect": [20, 14, 0.5, 2], "circuit": "yard",
         "opens_when": "unpowered"}])");
    EXPECT_THAT(targets_in_proof(mission), ElementsAre("lever"));
}

TEST(Prover, FetchesTheKeyAndOpensTheDoor) {
    const Mission mission = divided_yard(R"("things": [{"id": "key", "type": "key", "at": [5, 27]},
        {"id": "door", "type": "door", "rect": [20, 14, 0.5, 2], "key": "key"}])");
    EXPECT_THAT(targets_in_proof(mission), ElementsAre("key", "door"));
}

TEST(Prover, CrawlsBehindALowWall) {
    const Mission mission = mission_with(fmt::format(
        R"({}, "objectives": [{}], "walls": [{{"rect": [2, 12, 36, 0.6], "type": "low"}},
        {{"rect": [10, 0, 20, 9]}}, {{"rect": [10, 18, 20, 12]}}],
        "enemies": [{{"id": "gun", "type": "sentry_gun", "at": [20, 11],
                      "stats": {{"range": 9}}}}])",
        lone_operative, east_exit));
    EXPECT_FALSE(wins_unseen(mission, going_straight(mission.level, true)));
    EXPECT_TRUE(std::ranges::any_of(checked_proof(mission).orders, [](const TimedOrder& timed) {
        return timed.order.kind == OrderKind::crawl;
    }));
}

TEST(Prover, SlipsPastARoostWithoutRaisingIt) {
    const Mission mission = divided_yard(R"(
        "flocks": [{"id": "gulls", "count": 8, "at": [20, 15], "radius": 2, "roost": true}],
        "enemies": [{"id": "guard", "type": "guard", "at": [27, 8], "facing": 0}])");
    EXPECT_TRUE(std::ranges::any_of(checked_proof(mission).orders, [](const TimedOrder& timed) {
        return timed.order.kind == OrderKind::crawl;
    }));
}

TEST(Prover, BringsAWholeSquadThroughAWatchedGap) {
    const Mission mission = mission_with(fmt::format(
        R"("walls": [{}], "objectives": [{}], "operatives": [{{"id": "heron", "at": [3, 15]}},
        {{"id": "wren", "at": [3.8, 15]}}, {{"id": "shrike", "at": [3, 16]}}],
        "enemies": [{{"id": "tower", "type": "turret", "at": [25, 11],
                      "stats": {{"range": 12}}}}])",
        divide, east_exit));
    checked_proof(mission);
}

TEST(Prover, FilesASquadIntoANarrowDeadEnd) {
    checked_proof(mission_with(R"(
        "walls": [{"rect": [30, 13, 10, 1.5]}, {"rect": [30, 15.6, 10, 1.5]}],
        "operatives": [{"id": "heron", "at": [3, 15]}, {"id": "wren", "at": [3, 17]},
                       {"id": "shrike", "at": [3, 19]}],
        "objectives": [{"id": "boat", "type": "reach", "rect": [35, 14.5, 5, 1.1]}])"));
}

TEST(Prover, RescuesAndEscortsInTheOrderAskedFor) {
    const Mission mission = mission_with(R"(
        "operatives": [{"id": "heron", "at": [3, 15]},
                       {"id": "pilot", "type": "civilian", "at": [35, 5], "captive": true}],
        "enemies": [{"id": "tower", "type": "turret", "at": [20, 15], "stats": {"range": 16}}],
        "things": [{"id": "papers", "type": "papers", "at": [35, 25]},
                   {"id": "lever", "type": "switch", "at": [5, 5], "circuit": "spare"}],
        "objectives": [
            {"id": "take", "type": "take", "target": "papers", "optional": true},
            {"id": "free", "type": "rescue", "target": "pilot", "after": "take"},
            {"id": "home", "type": "escort", "target": "pilot", "rect": [1, 13, 4, 4],
             "after": "free"},
            {"id": "dark", "type": "switch", "target": "lever", "after": "home"}])");
    EXPECT_THAT(targets_in_proof(mission), ElementsAre("papers", "pilot", "lever"));
}

TEST(Prover, ATrialNamesWhoeverSeesALateRunner) {
    // The beam turns from north to south in 3 s, and the runner passes south of it.
    const Mission mission = mission_with(R"("operatives": [{"id": "heron", "at": [20, 20]}],
        "enemies": [{"id": "tower", "type": "turret", "at": [20, 15], "facing": 0,
                     "stats": {"turn_rate": 60, "fov": 60, "range": 8}}],
        "objectives": [{"id": "exit", "type": "reach", "rect": [18, 25, 4, 4]}])");
    const std::vector<TimedOrder> orders{{to_ticks(1.58), {0, OrderKind::move, {20, 27}, true}}};
    WorkMeter meter;
    EXPECT_TRUE(verify_orders(mission, {}, orders, 0, meter).is_won_unseen);
    const TimingMargin margin = measure_margin(mission, {}, orders, meter);
    EXPECT_EQ(margin.ticks, to_ticks(0.2));
    ASSERT_TRUE(margin.failure);
    EXPECT_THAT(verification_text(*margin.failure), HasSubstr("0.3 s late, tower sees heron"));
}

}  // namespace
}  // namespace nightjar::test

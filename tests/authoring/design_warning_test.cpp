// What `check` says of levels that load, but will not play as their authors meant.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "authoring/check.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// With Heron in the west of the map.
std::string heron_level(const std::string& keys) {
    return level_json(R"("operatives": [{"id": "heron", "at": [5, 15]}], )" + keys);
}

std::vector<std::string> warnings_with(const std::string& keys) {
    return complaints_about(heron_level(keys));
}

/// A wall from north to south, with a gap that begins at y = 15.
std::string wall_with_gap(double gap, double thickness = 1, double top = 0) {
    return fmt::format(R"({{"rect": [20, {}, {}, {}]}}, {{"rect": [20, {}, {}, 15]}})", top,
                       thickness, 15 - top, 15 + gap, thickness);
}

std::vector<std::string> warnings_with_walls(const std::string& walls) {
    return warnings_with(R"("walls": [)" + walls + "]");
}

TEST(SweptStart, NamesTheEnemyAndTheTimeThatTheGameGives) {
    const std::string keys = R"("enemies": [
        {"id": "far", "type": "turret", "at": [38, 2]},
        {"id": "tower", "type": "turret", "at": [10, 15], "facing": 0}])";
    const Mission mission(parse_level(heron_level(keys)));
    State state = starting_state(mission);
    Events events;
    while (state.enemies[1].senses.glimpsed == none && state.tick < 1000) {
        tick(mission, state, {}, events);
    }
    const std::string seconds = fmt::format("{:.1f}", (state.tick - 1) / 60.0);
    EXPECT_THAT(
        warnings_with(keys),
        ElementsAre(AllOf(HasSubstr(R"("tower" sweeps the start of "heron" after )" + seconds),
                          HasSubstr("(at /operatives/0/at)"))));
}

TEST(SweptStart, FollowsPatrolsAndRespectsWallsArcsAndPower) {
    EXPECT_THAT(warnings_with(R"("enemies": [{"id": "otto", "type": "guard", "at": [38, 15],
                                              "route": [[38, 15], [8, 15]]}])"),
                ElementsAre(HasSubstr(R"("otto" sweeps)")));
    const std::string tower = R"("enemies": [{"id": "tower", "type": "turret", "at": [10, 15])";
    EXPECT_THAT(warnings_with(tower + R"(}], "walls": [{"rect": [7, 10, 1, 10]}])"), IsEmpty());
    EXPECT_THAT(warnings_with(tower + R"(, "facing": 90, "arc": [45, 135]}])"), IsEmpty());
    EXPECT_THAT(warnings_with(tower + R"(, "circuit": "a"}], "things": [
                    {"id": "lever", "type": "switch", "at": [2, 2], "circuit": "a", "on": false}])"),
                IsEmpty());
}

TEST(SweptStart, ReportsEachOperativeOnceButNoCaptive) {
    EXPECT_THAT(complaints_about(level_json(R"("operatives": [{"id": "a", "at": [15, 15]},
        {"id": "b", "at": [5, 15]}, {"id": "c", "at": [10, 20], "captive": true}],
        "enemies": [{"id": "tower", "type": "turret", "at": [10, 15]}])")),
                ElementsAre(HasSubstr(R"(start of "a")"), HasSubstr(R"(start of "b")")));
}

TEST(NarrowGap, IsReportedOnceWithItsWidthAndPlace) {
    Diagnostics diagnostics;
    const auto document = parse_json(heron_level(R"("walls": [)" + wall_with_gap(0.5, 3) + "]"),
                                     "test.json", diagnostics);
    check_document(*document, library());
    ASSERT_THAT(diagnostics.lines(),
                ElementsAre(AllOf(HasSubstr("is 0.50 m wide"), HasSubstr("no way round"),
                                  HasSubstr("widen it to 0.62 m"), HasSubstr("(at /walls/0)"))));
    const Vec2 place = diagnostics.sorted()[0].place.value();
    EXPECT_NEAR(place.x, 21.5, 1.51);
    EXPECT_NEAR(place.y, 15.25, 0.01);
}

TEST(NarrowGap, OnlyOneThatLooksPassableAndIsNotIsReported) {
    EXPECT_THAT(warnings_with_walls(wall_with_gap(0.2)), IsEmpty());
    EXPECT_THAT(warnings_with_walls(wall_with_gap(0.3)), ElementsAre(HasSubstr("0.30 m wide")));
    EXPECT_THAT(warnings_with_walls(wall_with_gap(0.6)), ElementsAre(HasSubstr("0.60 m wide")));
    EXPECT_THAT(warnings_with_walls(wall_with_gap(0.62)), IsEmpty());
}

TEST(NarrowGap, MattersOnlyIfTheWayRoundIsLong) {
    EXPECT_THAT(warnings_with_walls(wall_with_gap(0.5, 1, 2)),
                ElementsAre(HasSubstr("the way round is 27 m longer")));
    EXPECT_THAT(warnings_with_walls(wall_with_gap(0.5, 1, 12)), IsEmpty());
}

TEST(NarrowGap, IsFoundBetweenCurvesAndAtTheEdgeButNotInACorner) {
    EXPECT_THAT(warnings_with_walls(R"({"circle": [20, 7, 7.75]}, {"circle": [20, 23, 7.75]})"),
                ElementsAre(HasSubstr("too narrow")));
    EXPECT_THAT(warnings_with_walls(R"({"rect": [20, 0.4, 1, 30]})"),
                ElementsAre(HasSubstr("0.40 m wide")));
    EXPECT_THAT(warnings_with_walls(R"({"polygon": [[20, 0], [35, 2], [35, 9]]})"), IsEmpty());
}

TEST(NarrowGap, IntoASmallPocketMattersOnlyIfSomethingIsInIt) {
    const std::string pocket = R"("walls": [{"line": [[35, 0], [35, 5], [39.5, 5]]}])";
    EXPECT_THAT(warnings_with(pocket), IsEmpty());
    EXPECT_THAT(
        warnings_with(pocket + R"(, "things": [{"id": "a", "type": "key", "at": [37, 2]}])"),
        ElementsAre(HasSubstr("no way round")));
}

/// The wall has a doorway, with a door that has these keys.
std::vector<std::string> warnings_with_door(const std::string& door, const std::string& things,
                                            const std::string& more = "") {
    return warnings_with(R"("walls": [)" + wall_with_gap(2) + R"(], "things": [
        {"id": "door", "type": "door", "rect": [20, 15, 1, 2], )" +
                         door + "}, " + things + "], " + more);
}

TEST(Reach, AKeyBehindItsOwnDoorIsReported) {
    const std::string exit =
        R"("objectives": [{"id": "exit", "type": "reach", "rect": [30, 5, 2, 2]}])";
    EXPECT_THAT(
        warnings_with_door(R"("key": "k")", R"({"id": "k", "type": "key", "at": [30, 20]})", exit),
        ElementsAre(HasSubstr(R"("door" can never be opened: its key "k" is behind it)"),
                    HasSubstr(R"("exit" is unreachable for "heron")")));
    EXPECT_THAT(
        warnings_with_door(R"("key": "k")", R"({"id": "k", "type": "key", "at": [9, 20]})", exit),
        IsEmpty());
}

TEST(Reach, AGateWhoseOnlySwitchIsBehindItIsReported) {
    const std::string gate = R"("circuit": "a", "opens_when": "unpowered")";
    const std::string behind = R"({"id": "far", "type": "switch", "at": [30, 5], "circuit": "a"})";
    const std::string before = R"({"id": "near", "type": "switch", "at": [9, 5], "circuit": "a")";
    EXPECT_THAT(warnings_with_door(gate, behind), ElementsAre(HasSubstr(R"(its switch "far")")));
    EXPECT_THAT(warnings_with_door(gate, behind + ", " + before + "}"), IsEmpty());
    // To supply power, both must be on.
    const std::string off = R"({"id": "far", "type": "switch", "at": [30, 5], "circuit": "a",
                                "on": false}, )";
    EXPECT_THAT(warnings_with_door(R"("circuit": "a")", off + before + R"(, "on": false})"),
                ElementsAre(HasSubstr(R"(its switch "far")")));
}

TEST(Reach, KeysAreFollowedFromDoorToDoorAndAChargeOpensAny) {
    const auto warnings_for = [](const std::string& second_key, const std::string& type) {
        return complaints_about(level_json(R"("things": [
            {"id": "outer", "type": "door", "rect": [10, 0, 1, 30], "key": "a"},
            {"id": "inner", "type": "door", "rect": [20, 0, 1, 30], "key": "b"},
            {"id": "a", "type": "key", "at": [5, 5]}, {"id": "b", "type": "key", "at": )" +
                                           second_key + R"(}],
            "operatives": [{"id": "one", "at": [5, 15], "type": ")" +
                                           type + "\"}]"));
    };
    EXPECT_THAT(warnings_for("[15, 5]", "commando"), IsEmpty());
    EXPECT_THAT(warnings_for("[25, 5]", "commando"),
                ElementsAre(HasSubstr(R"("inner" can never)")));
    EXPECT_THAT(warnings_for("[25, 5]", "sapper"), IsEmpty());
}

TEST(Reach, EveryKindOfTargetMustBeWithinReachOfHandsOrWeapons) {
    const auto warnings_behind = [](const std::string& walls) {
        return complaints_about(level_json(R"("walls": [)" + walls + R"(],
            "operatives": [{"id": "heron", "at": [2, 2]},
                           {"id": "pilot", "at": [25, 3], "captive": true}],
            "enemies": [{"id": "tower", "type": "turret", "at": [25, 25]}],
            "things": [{"id": "papers", "type": "papers", "at": [21.2, 6]},
                       {"id": "lever", "type": "switch", "at": [25, 9]},
                       {"id": "dynamo", "type": "generator", "at": [25, 15]}],
            "objectives": [{"id": "a", "type": "take", "target": "papers"},
                           {"id": "b", "type": "switch", "target": "lever"},
                           {"id": "c", "type": "rescue", "target": "pilot"},
                           {"id": "d", "type": "destroy", "target": ["dynamo", "tower"]}])"));
    };
    const auto misses = [](const std::string& id) { return HasSubstr("get at \"" + id + "\""); };
    EXPECT_THAT(warnings_behind(wall_with_gap(2)), IsEmpty());
    EXPECT_THAT(warnings_behind(R"({"rect": [20.9, 0, 0.1, 30], "type": "fence"})"),
                ElementsAre(misses("papers"), misses("lever"), misses("pilot")));
    EXPECT_THAT(warnings_behind(wall_with_gap(0)),
                ElementsAre(misses("papers"), misses("lever"), misses("pilot"), misses("dynamo"),
                            misses("tower")));
}

}  // namespace
}  // namespace nightjar::test

// What the loader and `check` say of triggers, places and routes.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "formats/definitions.hpp"
#include "formats/level_format.hpp"
#include "formats/scenarios/event_format.hpp"
#include "json/text.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using ScriptCases = std::vector<std::pair<std::string, std::string>>;

/// One of everything that a trigger can name. A first trigger spawns `late`.
std::vector<std::string> complaints_about_trigger(const std::string& trigger) {
    return complaints_about(level_json(R"("operatives": [{"id": "heron", "at": [2, 2]}],
        "places": [{"id": "well", "at": [9, 9]}],
        "things": [{"id": "papers", "type": "papers", "at": [3, 3]},
                   {"id": "lever", "type": "switch", "at": [3, 5], "circuit": "yard"},
                   {"id": "gate", "type": "gate", "rect": [20, 4, 0.3, 3], "circuit": "yard"},
                   {"id": "door", "type": "door", "rect": [20, 14, 0.3, 2]}],
        "enemies": [{"id": "late", "type": "guard", "at": [38, 28], "absent": true},
                    {"id": "tower", "type": "turret", "at": [38, 22]}],
        "objectives": [{"id": "papers", "type": "take", "target": "papers"},
                       {"id": "out", "type": "reach", "rect": [0, 9, 2, 2], "after": "papers"}],
        "triggers": [{"id": "first", "delay": 99, "do": [{"do": "spawn", "target": "late"}]}, )" +
                                           trigger + "]",
                                       2));
}

void expect_one_complaint_each(std::string_view form, const ScriptCases& cases) {
    for (const auto& [part, message] : cases) {
        EXPECT_THAT(complaints_about_trigger(fmt::format(fmt::runtime(form), part)),
                    ElementsAre(HasSubstr(message)))
            << part;
    }
}

TEST(TriggerFormat, EachMistakeInAConditionGetsOneMessageThatNamesIt) {
    expect_one_complaint_each(
        R"({{"when": {}, "do": ["win"]}})",
        {
            {R"("hears")",
             R"("hears" is only for an enemy's brain; a trigger can use alarm_rings)"},
            {R"({"elapsd": 2})", R"(did you mean "elapsed"?)"},
            {R"({"elapsed": "wait_time"})", "expected a number"},
            {R"({"objective_done": "paper"})",
             R"(unknown objective "paper"; did you mean "papers"?)"},
            {R"("objective_done")", R"(needs the parameter "objective")"},
            {R"({"fired": "frist"})", R"(did you mean "first"?)"},
            {R"({"fired": ""})", "unknown trigger"},
            {R"({"fired": 1})", "expected an id"},
            {R"({"in_area": "wel"})", R"(did you mean "well"?)"},
            {R"({"in_area": {"who": "heron"}})", R"(or a shape such as "rect")"},
            {R"({"in_area": {"place": "well", "circle": [1, 1, 1]}})", "not both"},
            {R"({"in_area": {"place": "well", "who": "door"}})", "a thing that can move"},
            {R"({"gone": "heron"})", R"("heron" is not an enemy, or a thing)"},
            {R"({"alarm_rings": "door"})", R"("door" is not an alarm)"},
            {R"({"seen": "door"})", "an operative or an enemy"},
        });
}

TEST(TriggerFormat, EachMistakeInAnActionGetsOneMessageThatNamesIt) {
    expect_one_complaint_each(
        R"({{"do": [{}]}})",
        {
            {R"("patrol")", R"("patrol" is only for an enemy's brain)"},
            {R"("say")", R"(needs the parameter "text")"},
            {R"({"do": "say", "text": ""})", "cannot be empty"},
            {R"({"do": "spawn", "target": "tower"})", R"(not an enemy with "absent": true)"},
            {R"({"do": "spawn", "target": []})", "at least one id"},
            {R"({"do": "spawn", "target": ["late", "lat"]})", "/triggers/1/do/0/target/1"},
            {R"({"do": "set_route", "target": "tower", "route": []})", "an enemy that can move"},
            {R"({"do": "set_route", "target": "late", "route_mode": "once"})",
             R"(parameter "route")"},
            {R"({"do": "set_route", "target": "late", "route": [[50, 1]]})", "outside the map"},
            {R"({"do": "set_route", "target": "late", "route": [], "route_mode": "onc"})",
             R"(did you mean "once"?)"},
            {R"({"do": "set", "target": "door"})", R"(needs the parameter "on")"},
            {R"({"do": "set", "target": "yrad", "on": true})", R"(did you mean "yard"?)"},
            {R"({"do": "set", "target": "gate", "on": true})", "name its circuit"},
            {R"({"do": "set", "target": "papers", "on": true})", "is not a door, a switch"},
            {R"({"do": "unlock", "target": "door"})", "is not a locked door"},
            {R"("look_at")", R"(exactly one of "at" and "target")"},
            {R"({"do": "look_at", "at": "well", "target": "heron"})", "exactly one of"},
            {R"({"do": "play_sound", "name": "hron"})", R"(did you mean "horn"?)"},
        });
}

TEST(TriggerFormat, CheckFindsTriggersThatCanNeverFire) {
    expect_one_complaint_each(
        R"({{"id": "second", "when": {}, "do": ["win"]}})",
        {
            {R"({"fired": "second"})", R"(can never fire: it waits for "second")"},
            {R"({"all": [{"elapsed": 1}, "alarm_rings"]})", "there is no alarm"},
            {R"({"objective_done": "out"})", R"(the mission is won as soon as "out" is done)"},
            {R"({"in_area": {"circle": [90, 9, 2]}})", "outside the map"},
            {R"({"any": []})", "is empty"},
        });
    EXPECT_THAT(complaints_about_trigger(
                    R"({"do": ["win"], "when": {"all": [{"gone": "late"}, {"not": "alarm_rings"},
        {"any": [{"objective_done": "papers"}, "alarm_rings"]}]}})"),
                IsEmpty());
}

TEST(TriggerFormat, CheckFindsAbsentEnemiesThatNeverCome) {
    const auto with_trigger = [](const std::string& keys) {
        return complaints_about(level_json(R"("enemies": [
            {"id": "chief", "type": "guard", "at": [9, 9], "absent": true},
            {"id": "man", "type": "guard", "at": [9, 9], "absent": true, "leader": "chief"}],
            "triggers": [{)" + keys + "}]",
                                           2));
    };
    EXPECT_THAT(with_trigger(R"("do": [{"do": "spawn", "target": "chief"}])"), IsEmpty());
    EXPECT_THAT(with_trigger(R"("do": [{"do": "spawn", "target": "man"}])"),
                ElementsAre(HasSubstr(R"(nothing spawns "chief")")));
    EXPECT_THAT(
        with_trigger(R"("when": {"gone": "man"}, "do": [{"do": "spawn", "target": "chief"}])"),
        ElementsAre(HasSubstr("/enemies/0/absent"), HasSubstr("/enemies/1/absent"),
                    HasSubstr("can never fire")));
}

TEST(TriggerFormat, CheckAllowsForWhatTriggersOpenAndWin) {
    const auto with_actions = [](const std::string& actions) {
        return complaints_about(level_json(R"("operatives": [{"id": "heron", "at": [2, 2]}],
            "walls": [{"rect": [20, 0, 0.3, 4]}, {"rect": [20, 6, 0.3, 24]}],
            "things": [{"id": "door", "type": "door", "rect": [20, 4, 0.3, 2], "locked": true}],
            "lamps": [{"at": [9, 9], "circuit": "yard"}],
            "enemies": [{"id": "a", "type": "guard", "at": [38, 28], "wary_route": [[15, 28]]}],
            "objectives": [{"id": "out", "type": "reach", "rect": [30, 1, 2, 2], "optional": true}],
            "triggers": [{"do": [)" + actions + "]}]",
                                           2));
    };
    EXPECT_THAT(with_actions(R"({"do": "set_route", "target": "a", "route": [{"at": [5, 28]}]})"),
                ElementsAre(HasSubstr("has no switch"), HasSubstr("/enemies/0/wary_route/0"),
                            HasSubstr("never won"), HasSubstr(R"("out" is unreachable)"),
                            HasSubstr("/triggers/0/do/0/route/0")));
    EXPECT_THAT(with_actions(R"({"do": "set", "target": ["door", "yard"], "on": true}, "win")"),
                IsEmpty());
    // Guards do not use a door that was ever locked.
    EXPECT_THAT(
        with_actions(
            R"({"do": "unlock", "target": "door"}, {"do": "set", "target": "yard", "on": false}, "win")"),
        ElementsAre(HasSubstr("/enemies/0/wary_route/0")));
}

TEST(TriggerFormat, EachMistakeInAnEnemyOrABrainGetsOneMessageThatNamesIt) {
    const auto guard = [](const std::string& keys) {
        return R"("enemies": [{"id": "a", "type": "guard", "at": [9, 9], )" + keys + "}]";
    };
    const auto brain = [&](const std::string& action) {
        return guard(R"("brain": "b")") +
               R"(, "brains": {"b": {"start": "s", "states": {"s": {"actions": [)" + action +
               "]}}}}";
    };
    const ScriptCases cases{
        {guard(R"("route": [{"wait": 1}])"), R"(missing key "at")"},
        {guard(R"("route": [{"at": [1, 1], "wait": -1}])"), "out of range"},
        {guard(R"("route": [{"at": [1, 1], "facing": 9}])"), R"(unknown key "facing")"},
        {guard(R"("absent": true, "reserve": "b")") +
             R"(, "things": [{"id": "b", "type": "alarm", "at": [1, 1]}])",
         "remove one of the two"},
        {guard(R"("facing": 0)") + R"(, "places": [{"id": "a", "at": [1, 1]}])", "duplicate id"},
        {brain(R"("win")"), R"("win" is only for triggers)"},
        {brain(R"({"do": "go_to", "place": "well"})"), "/brains/b/states/s/actions/0/place"},
        {R"("triggers": [{"id": "a"}, {"id": "a"}])", "duplicate id"},
        {R"("triggers": [{"when": {"elapsed": 1}}])", "a trigger needs actions"},
    };
    for (const auto& [keys, message] : cases) {
        EXPECT_THAT(complaints_about(level_json(keys, 2)), ElementsAre(HasSubstr(message))) << keys;
    }
}

TEST(TriggerFormat, FormatOneRefusesTheNewKeys) {
    const std::string guard = R"("enemies": [{"id": "a", "type": "guard", "at": [9, 9], )";
    const std::string trigger = R"("triggers": [{"text": "a", )";
    for (const std::string& keys :
         {guard + R"("route": [{"at": [1, 1]}]}])", guard + R"("route_mode": "once"}])",
          guard + R"("wary_route": []}])", guard + R"("absent": true}])",
          trigger + R"("do": ["win"]}])", trigger + R"("when": "seen"}])",
          trigger + R"("delay": 1}])", trigger + R"("repeat": true}])",
          std::string(R"("places": [])")}) {
        EXPECT_THAT(complaints_about(level_json(keys)),
                    ElementsAre(HasSubstr(R"(needs "format": 2)")))
            << keys;
    }
}

TEST(TriggerFormat, ABrainInItsOwnFileFindsItsPlacesInEachLevel) {
    std::vector<Definition> definitions = library().definitions;
    definitions.push_back(
        {"brains", "clerk",
         R"({"format": 1, "start": "a", "states": {"a": {"actions": [{"do": "go_to", "place": "desk"}]}}})"});
    Diagnostics faults;
    const AssetDatabase assets = with_definitions(library(), definitions, faults);
    const auto load = [&](const std::string& places) {
        const auto document = parse_json(
            level_json(
                R"("enemies": [{"id": "a", "type": "guard", "at": [9, 9], "brain": "clerk"}], "places": )" +
                    places,
                2),
            "test.json", faults);
        return read_level(Value(*document), assets);
    };
    for (const Vec2 desk : {Vec2{12, 9}, Vec2{9, 6}}) {
        const Mission mission(
            load(fmt::format(R"([{{"id": "desk", "at": {}}}])", json::to_json(desk))));
        State state = starting_state(mission);
        for (Events events; state.tick < 240;) {
            tick(mission, state, {}, events);
        }
        EXPECT_LT(distance(state.enemies[0].at, desk), 0.3F);
    }
    EXPECT_THAT(faults.lines(), IsEmpty());
    (void)load(R"([{"id": "dusk", "at": [1, 1]}])");
    EXPECT_THAT(
        faults.lines(),
        ElementsAre(AllOf(
            HasSubstr("/enemies/0"),
            HasSubstr(R"(its brain "clerk" does not fit this level: unknown place "desk")"))));
}

TEST(TriggerFormat, ATriggerOfFormatOnePrintsOnlyWhatItAlwaysDid) {
    const Mission mission = mission_with(R"("triggers": [{"checkpoint": true, "text": "Go."}])");
    State state = starting_state(mission);
    Events events;
    tick(mission, state, {}, events);
    std::vector<std::string> printed;
    for (const Event& event : events) {
        printed.push_back(to_json(record_of(mission.level, event)));
    }
    EXPECT_THAT(printed, ElementsAre(R"({"t": 0, "event": "message", "text": "Go."})",
                                     R"({"t": 0, "event": "checkpoint"})"));
}

}  // namespace
}  // namespace nightjar::test

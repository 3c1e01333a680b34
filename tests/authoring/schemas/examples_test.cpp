// Rules that span several keys, which the loader and the schemas each state in their own way.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "authoring/schemas/validation.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

SampleFile level_having(const std::string& keys) {
    return {FileKind::level, level_json(keys)};
}

SampleFile brain_with_state(const std::string& state) {
    return {FileKind::brain, R"({"format": 1, "start": "a", "states": {"a": )" + state + "}}"};
}

SampleFile scenario_having(const std::string& keys) {
    const std::string level = level_json(R"("operatives": [{"id": "heron", "at": [2, 2]}])");
    return {FileKind::scenario,
            fmt::format(R"({{"format": 1, "level": {}, "seconds": 2, {}}})", level, keys)};
}

SampleFile brain_with_condition(const std::string& condition) {
    return brain_with_state(R"({"transitions": [{"if": )" + condition + "}]}");
}

SampleFile level_with_thing(const std::string& keys) {
    return level_having(R"("things": [{"id": "a", )" + keys + "}]");
}

SampleFile scenario_with_order(const std::string& keys) {
    return scenario_having(R"("orders": [{"t": 0, "who": "heron", )" + keys + "}]");
}

TEST(SchemaExamples, ALevelMayUseItsOwnUnitsAndBrains) {
    expect_both_accept({level_having(R"(
        "brains": {"note": "Mine.", "sniff": {"start": "a", "states": {"note": 1, "a": {}}}},
        "units": {"note": "Mine.", "dog": {"brain": "sniff", "sprite": "dog"},
                  "pup": {"like": "dog"}},
        "enemies": [{"id": "rex", "type": "pup", "at": [1, 1], "brain": "sniff"}])")});
}

TEST(SchemaExamples, NullStandsForAnOptionalValue) {
    expect_both_accept({
        level_having(R"("name": null, "weather": null, "walls": null, "units": {"a": null})"),
        level_having(R"("enemies": [{"id": "a", "type": "guard", "at": [1, 1], "brain": null,
                                     "arc": null, "stats": {"fov": null}}])"),
        level_with_thing(R"("type": "alarm", "at": [1, 1], "zone": null, "stats": null)"),
        brain_with_state(R"({"icon": null, "actions": [{"do": "patrol", "speed": null}]})"),
        scenario_having(R"("difficulty": null, "expect": [{"event": "seen", "who": null}])"),
    });
}

TEST(SchemaExamples, BothAcceptEachFormOfACondition) {
    expect_both_accept({
        brain_with_condition(R"("arrived")"),
        brain_with_condition(R"({"elapsed": 2, "note": "A while."})"),
        brain_with_condition(R"({"elapsed": "wait_time"})"),
        brain_with_condition(R"({"elapsed": {"seconds": 2}})"),
        brain_with_condition(R"({"not": {"all": ["hurt", {"any": ["hears", {"chance": 0.5}]}]}})"),
    });
}

TEST(SchemaExamples, AnOrderHasATimeOrACue) {
    const auto order_with = [](const std::string& keys) {
        return scenario_having(R"("orders": [{"who": "heron", "do": "crawl")" + keys + "}]");
    };
    expect_both_accept(
        {order_with(R"(, "when": "unseen", "delay": 1)"),
         order_with(R"(, "when": {"event": "actor", "who": "heron", "facing": 90})")});
    expect_both_refuse({order_with(""), order_with(R"(, "when": "soon")"),
                        order_with(R"(, "when": "ready", "t": 1)"),
                        order_with(R"(, "t": 1, "delay": 1)"),
                        order_with(R"(, "when": {"event": "seen", "radius": 1})")});
}

TEST(SchemaExamples, TriggersAndBrainsEachHaveTheirOwnWords) {
    const auto trigger = [](const std::string& when, const std::string& action) {
        return SampleFile{
            FileKind::level,
            level_json(
                fmt::format(
                    R"("places": [{{"id": "well", "at": [1, 1]}}], "triggers": [{{"when": {}, "do": [{}]}}])",
                    when, action),
                2)};
    };
    expect_both_accept({trigger(R"({"in_area": "well"})", R"({"do": "look_at", "at": "well"})"),
                        trigger(R"({"not": {"in_area": {"circle": [1, 1, 1]}}})", R"("lose")"),
                        brain_with_condition(R"({"objective_done": "papers"})")});
    expect_both_refuse(
        {trigger(R"("hears")", R"("win")"), trigger(R"({"elapsed": "pause"})", R"("win")"),
         trigger(R"({"in_area": {}})", R"("win")"), trigger(R"({"elapsed": 1})", R"("patrol")"),
         trigger(R"({"elapsed": 1})", R"({"do": "look_at"})"),
         brain_with_state(R"({"enter": ["win"]})"),
         brain_with_state(R"({"enter": [{"do": "raise_alarm", "at": [1, 1]}]})")});
}

TEST(SchemaExamples, BothRefuseWrongLevels) {
    expect_both_refuse({
        {FileKind::level, "[]"},
        {FileKind::level, R"({"format": 1, "size": null})"},
        level_having(R"("walls": [{"rect": [1, 1, 2, 2], "circle": [1, 1, 1]}])"),
        level_having(R"("walls": [{"rect": null}])"),
        level_having(R"("walls": [{"circle": [1, 1, 1], "angle": 10}])"),
        level_having(R"("walls": [{"rect": [1, 1, 2, 2], "thickness": 1}])"),
        level_having(R"("walls": [{"polygon": [[1, 1], [2, 2]]}])"),
        level_having(R"("walls": [{"line": [[1, 1]]}])"),
        level_having(R"("enemies": [{"id": "a", "type": "gaurd", "at": [1, 1]}])"),
        level_having(R"("enemies": [{"id": "a", "type": "guard", "at": [1, 1], "brain": "x"}])"),
        level_having(R"("enemies": [{"id": "a", "type": "guard", "at": [1, 1], "fov": 9}])"),
        level_having(R"("operatives": [{"id": "a", "at": [1, 1],
                                        "abilities": ["knife", "carry", "cut", "stone", "trap", "chat"]}])"),
        level_having(R"("units": {"dog": {"sprite": "dog"}})"),
        level_having(R"("triggers": [{"seconds": 1}])"),
        level_having(R"("lamps": [{"at": [1, 1], "radius": 51}])"),
        level_having(R"("brains": {"dog": {"start": "a", "states": {"a": {"actions": ["x"]}}}})"),
        level_having(R"("objectives": [{"id": "a", "type": "reach", "rect": [1, 1, 2, 2],
                                        "badge": "Quick"}])"),
        level_with_thing(R"("type": "door", "at": [1, 1])"),
        level_with_thing(R"("type": "door", "circle": [1, 1, 1])"),
        level_with_thing(R"("type": "door", "line": [[1, 1], [2, 1], [3, 3]])"),
        level_with_thing(R"("type": "door", "rect": [1, 1, 2, 1], "opens_when": "powered")"),
        level_with_thing(R"("type": "door", "rect": [1, 1, 2, 1], "circuit": "a", "open": true)"),
        level_with_thing(R"("type": "barrel", "at": [1, 1], "on": true)"),
    });
}

TEST(SchemaExamples, BothRefuseWrongBrains) {
    expect_both_refuse({
        brain_with_state(R"({"actions": ["play_sound"]})"),
        brain_with_state(R"({"actions": [{"do": "sweep", "speed": 1}]})"),
        brain_with_condition("{}"),
        brain_with_condition(R"({"note": "Nothing else."})"),
        brain_with_condition(R"("elapsed")"),
        brain_with_condition(R"({"elapsed": -1})"),
        brain_with_condition(R"({"hurt": true})"),
        brain_with_condition(R"({"elapsed": 1, "chance": 1})"),
        brain_with_condition(R"({"not": {"any": ["haers"]}})"),
    });
}

TEST(SchemaExamples, BothRefuseWrongScenarios) {
    expect_both_refuse({
        {FileKind::scenario, R"({"format": 1, "seconds": 1, "level": {"format": 1}})"},
        scenario_with_order(R"("do": "move", "at": [1, 1])"),
        scenario_with_order(R"("do": "crawl", "run": true)"),
        scenario_with_order(R"("do": "charge", "at": [1, 1], "target": "heron")"),
        scenario_having(R"("expect": [{"event": "won", "who": "heron"}])"),
        scenario_having(R"("expect": [{"event": "won", "t": 1, "between": [0, 1]}])"),
        scenario_having(R"("expect": [{"never": {"event": "lost", "count": 1}}])"),
        scenario_having(R"("expect": [{"never": {"event": "lots"}}])"),
        scenario_having(R"("expect": [{"never": {"event": "lost"}, "count": 1}])"),
    });
}

}  // namespace
}  // namespace nightjar::test

#include <fmt/format.h>

#include "editor/author.hpp"
#include "editor/document/mentions.hpp"
#include "editor/document/references.hpp"
#include "editor/document/wiring.hpp"
#include "editor/drawing_board.hpp"
#include "editor/panels/argument_fields.hpp"
#include "editor/preview/preview.hpp"
#include "editor/tools/link_tools.hpp"
#include "editor/tools/select_tool.hpp"
#include "platform/offscreen.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

const std::string scripted_yard = level_json(R"(
  "operatives": [{"id": "heron", "at": [2, 2]}],
  "enemies": [
    {"id": "sentry", "type": "guard", "at": [30, 20]},
    {"id": "escort", "type": "guard", "at": [34, 20], "absent": true},
    {"id": "tower", "type": "turret", "at": [36, 28]}
  ],
  "things": [
    {"id": "gate", "type": "gate", "line": [[20, 2], [24, 2]], "circuit": "gate"},
    {"id": "door", "type": "door", "line": [[26, 2], [28, 2]], "locked": true},
    {"id": "bell", "type": "alarm", "at": [30, 4]},
    {"id": "box", "type": "crate", "at": [33, 4]},
    {"id": "shed", "type": "hideout", "at": [37, 4]}
  ],
  "places": [{"id": "well", "at": [6, 20]}],
  "triggers": [
    {"id": "sentry", "when": {"in_area": {"rect": [10, 10, 4, 4], "who": "heron"}}, "do": [
      {"do": "say", "text": "sentry", "who": "sentry"},
      {"do": "spawn", "target": "escort"},
      {"do": "set_route", "target": ["sentry", "escort"], "route": [[20, 20], {"at": [20, 26], "wait": 2}]},
      {"do": "set", "target": "gate", "on": true}]},
    {"when": {"any": [{"not": {"gone": "sentry"}}, {"fired": "sentry"}]}, "do": ["checkpoint"]},
    {"when": {"in_area": "well"}, "do": [{"do": "look_at", "at": [5, 5]}]}
  ])",
                                             2);

constexpr Piece sentry{"enemies", 0};
constexpr Piece ambush{"triggers", 0};

class ScriptedYard : public testing::Test {
protected:
    void remove(Piece piece) {
        document.apply("Delete", delete_pieces(*document.level(), {piece}));
        EXPECT_NO_THROW(parse_level(document.text())) << document.text();
    }

    Document document = document_of(scripted_yard);
    SelectTool select;
};

TEST_F(ScriptedYard, RenamingFollowsMentionsButNotTextsCircuitsOrATriggerOfTheSameName) {
    document.apply("Rename", rename_piece(*document.level(), sentry, "bob"));
    EXPECT_THAT(document.text(), AllOf(HasSubstr(R"("text": "sentry", "who": "bob")"),
                                       HasSubstr(R"(["bob", "escort"])"),
                                       HasSubstr(R"({"gone": "bob"}}, {"fired": "sentry"})")));
    document.apply("Rename", rename_piece(*document.level(), ambush, "trap"));
    document.apply("Rename", rename_piece(*document.level(), {"things", 0}, "portal"));
    document.apply("Rename", rename_piece(*document.level(), {"places", 0}, "pump"));
    EXPECT_THAT(document.text(),
                AllOf(HasSubstr(R"({"fired": "trap"})"), HasSubstr(R"("target": "gate")"),
                      HasSubstr(R"({"in_area": "pump"})")));
    EXPECT_EQ(rename_piece(*document.level(), ambush, "").json.text(), document.text());
}

TEST_F(ScriptedYard, RenamingAPlaceFollowsItIntoTheLevelsBrains) {
    document.apply(
        "Brain",
        set_piece_key(*document.level(), {}, {"brains", "thirsty"},
                      R"({"states": {"go": {"actions": [{"do": "go_to", "place": "well"}]}}})"));
    EXPECT_THAT(rename_piece(*document.level(), {"places", 0}, "pump").json.text(),
                Not(HasSubstr("well")));
}

TEST_F(ScriptedYard, DeletingTakesOutOnlyWhatCannotDoWithoutIt) {
    remove(sentry);
    EXPECT_THAT(document.text(), AllOf(HasSubstr(R"({"do": "say", "text": "sentry"})"),
                                       HasSubstr(R"("target": ["escort"])"),
                                       HasSubstr(R"({"any": [{"fired": "sentry"}]})")));
    remove({"enemies", 0});
    remove({"things", 0});
    EXPECT_EQ(parse_level(document.text()).triggers.at(0).actions.size(), 1);
}

TEST_F(ScriptedYard, ATriggerThatLosesItsConditionGoesRatherThanFireAtOnce) {
    remove(sentry);
    remove({"operatives", 0});
    EXPECT_EQ(document.level()->count_in("triggers"), 1);
    EXPECT_THAT(document.status, HasSubstr("The trigger sentry went with what it waited for"));
}

TEST_F(ScriptedYard, ACopyActsOnTheOtherCopiesAndItsShapesMove) {
    const LevelSnapshot copies(
        EditableJson(copy_pieces(*document.level(), {ambush, {"enemies", 1}, {"things", 0}})),
        library());
    document.apply("Paste", paste_pieces(*document.level(), copies, {1, 2}));
    EXPECT_THAT(
        document.level()->at({"triggers", 3}).value.source_text(),
        AllOf(HasSubstr(R"([11, 12, 4, 4], "who": "heron")"), HasSubstr(R"(["sentry", "escort2"])"),
              HasSubstr(R"([[21, 22], {"at": [21, 28], "wait": 2}])"),
              HasSubstr(R"("target": "gate2")")));
    EXPECT_EQ(circuit_of(document.level()->at({"things", 5})), "gate2");
}

TEST_F(ScriptedYard, AnAreaARouteAndAPointAreEachDraggedAlone) {
    drag_with(select, document, {12, 12}, {13, 12});
    drag_with(select, document, {15, 14}, {17, 15});
    EXPECT_THAT(changed_lines(scripted_yard, document.text()),
                ElementsAre(HasSubstr(R"([11, 10, 6, 5], "who")")));
    drag_with(select, document, {20, 21.5F}, {22, 21.5F});
    drag_with(select, document, {5, 5}, {7, 5});
    EXPECT_THAT(changed_lines(scripted_yard, document.text()),
                ElementsAre(HasSubstr("[11, 10, 6, 5]"),
                            HasSubstr(R"([[22, 20], {"at": [22, 26], "wait": 2}])"),
                            HasSubstr(R"("at": [7, 5])")));
}

TEST_F(ScriptedYard, LinesRunToAllThatATriggerActsOn) {
    std::vector<std::string> lines;
    for (const Wire& wire : wires_in(*document.level())) {
        if (wire.from == ambush) {
            lines.push_back(wire.action + " " + document.level()->at(wire.to).id);
        }
    }
    EXPECT_THAT(lines, ElementsAre(" heron", "say sentry", "spawn escort", "set_route sentry",
                                   "set_route escort", "set gate"));
}

TEST_F(ScriptedYard, TheListsOfferExactlyTheIdsThatTheLoaderTakes) {
    const std::vector<std::pair<ParameterKind, std::string>> uses{
        {ParameterKind::area, R"("when": {{"in_area": "{}"}})"},
        {ParameterKind::mover, R"("when": {{"in_area": {{"place": "well", "who": "{}"}}}})"},
        {ParameterKind::removable, R"("when": {{"gone": "{}"}})"},
        {ParameterKind::person, R"("when": {{"seen": "{}"}})"},
        {ParameterKind::alarm, R"("when": {{"alarm_rings": "{}"}})"},
        {ParameterKind::spot, R"("do": [{{"do": "look_at", "at": "{}"}}])"},
        {ParameterKind::absent_enemies, R"("do": [{{"do": "spawn", "target": "{}"}}])"},
        {ParameterKind::mobile_enemies,
         R"("do": [{{"do": "set_route", "target": "{}", "route": []}}])"},
        {ParameterKind::switches, R"("do": [{{"do": "set", "target": "{}", "on": true}}])"},
        {ParameterKind::locked_doors, R"("do": [{{"do": "unlock", "target": "{}"}}])"}};
    const LevelSnapshot& level = *document.level();
    for (const auto& [kind, keys] : uses) {
        std::vector<std::string> taken;
        for (const std::string& id : choices_for(level, ParameterKind::spot)) {
            const std::string trigger =
                R"({"id": "trial", )" + fmt::format(fmt::runtime(keys), id) + "}";
            if (level_from(add_pieces(level, {{"triggers", {trigger}}}).json.text(), "",
                           library())) {
                taken.push_back(id);
            }
        }
        EXPECT_THAT(choices_for(level, kind), testing::UnorderedElementsAreArray(taken)) << keys;
    }
}

TEST_F(ScriptedYard, APieceIsNotOfferedItsOwnId) {
    const formats::KeyRow& leader = *formats::row_named(keys_of("enemies"), "leader");
    EXPECT_THAT(document.level()->choices_for(leader, {sentry}), ElementsAre("escort", "tower"));
}

TEST(ScriptEditing, AnArgumentIsWrittenInTheShortestFormThatHoldsIt) {
    EditableJson trigger(R"({"when": {"in_area": "well"}})");
    const auto set = [&](int parameter, const std::string& written) {
        const EditableJson before = trigger;
        const ScriptCall call = condition_at(before.root(), {"when"});
        set_argument(trigger, call, call.parameters[parameter], written);
        return trigger.at({"when", "in_area"}).source_text();
    };
    EXPECT_EQ(set(0, R"("pump")"), R"("pump")");
    EXPECT_EQ(set(1, R"("heron")"), R"({"place": "pump", "who": "heron"})");
    EXPECT_EQ(set(0, R"({"rect": [1, 2, 3, 4]})"), R"({"rect": [1, 2, 3, 4], "who": "heron"})");
    EXPECT_EQ(set(0, R"("well")"), R"({"place": "well", "who": "heron"})");
    EXPECT_EQ(set(1, ""), R"({"place": "well"})");
}

TEST(ScriptEditing, EveryNewConditionAndActionLoadsAsItComes) {
    const Offscreen screen(64, 64);
    RenderContext gfx(screen.renderer(), source_path("assets"));
    EditableJson yard(scripted_yard);
    yard.set({"objectives"}, R"([{"id": "out", "type": "reach", "rect": [1, 1, 2, 2]}])");
    const Workspace workspace(gfx, library(), yard);
    int count = 0;
    const auto try_each = [&](auto table, const std::string& form, const JsonPath& path) {
        for (const auto& row : table) {
            if (row.suits(sim::Script::trigger)) {
                EditableJson trigger(fmt::format(fmt::runtime(form), row.name));
                add_needed_arguments(trigger, path, path.size() > 1, workspace);
                const Edit edit =
                    add_pieces(*workspace.document.level(), {{"triggers", {trigger.text()}}});
                EXPECT_NO_THROW(parse_level(edit.json.text())) << trigger.text();
                ++count;
            }
        }
    };
    try_each(decision_table(), R"({{"when": "{}", "do": []}})", {"when"});
    try_each(action_table(), R"({{"do": [{{"do": "{}"}}]}})", {"do", "0"});
    EXPECT_GE(count, 18);
}

TEST_F(Author, BuildsATriggerFromMenusAndTheMap) {
    choose("Guard");
    click({30, 22});
    choose_item("Area trigger");
    drag({4, 12}, {8, 16});
    choose("add an action");
    choose("Set route");
    choose("Draw a route");
    for (const Vec2 place : {Vec2{30, 24}, {36, 24}, {36, 24}}) {
        click(place);
    }
    click({36, 24});
    choose("wait");
    Player::type("4");
    press(SDL_SCANCODE_RETURN);
    choose("condition");
    choose("Not");
    EXPECT_THAT(
        text(),
        AllOf(
            HasSubstr(R"("when": {"not": {"in_area": {"rect": [4, 12, 4, 4]}}})"),
            HasSubstr(
                R"({"do": "set_route", "target": "guard", "route": [[30, 24], {"at": [36, 24], "wait": 4}]})")));
    EXPECT_THAT(complaints_about(text()), IsEmpty());
}

}  // namespace
}  // namespace nightjar::test

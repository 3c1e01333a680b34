#include <fmt/format.h>

#include "editor/document/references.hpp"
#include "editor/document/wiring.hpp"
#include "editor/drawing_board.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Ge;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Le;
using testing::Not;
using testing::SizeIs;

Document linked_yard() {
    return document_of(level_json(R"(
  "operatives": [{"id": "heron", "at": [2, 2]}],
  "enemies": [
    {"id": "chief", "type": "guard", "at": [30, 20], "route": [[30, 20], [34, 20]]},
    {"id": "second", "type": "guard", "at": [29, 20], "leader": "chief"},
    {"id": "tower", "type": "turret", "at": [30, 10]}
  ],
  "things": [{"id": "lever", "type": "switch", "at": [5, 5]}],
  "objectives": [
    {"id": "kill", "type": "eliminate", "target": "chief"},
    {"id": "leave", "type": "reach", "rect": [5, 20, 4, 4], "after": "kill"}
  ])"));
}

constexpr Piece chief{"enemies", 0};
constexpr Piece second{"enemies", 1};
constexpr Piece tower{"enemies", 2};
constexpr Piece lever{"things", 0};

std::string text_in(const Document& document, Piece piece, std::string_view key) {
    return document.level()->at(piece).value.peek(key).text();
}

TEST(Editing, MovingAWallOfAnyShippedLevelChangesOnlyItsOwnLine) {
    for (const std::filesystem::path& path : shipped_levels()) {
        const Document document = document_of(contents_of(path));
        const LevelSnapshot& level = *document.level();
        for (int wall = 0; wall < std::min(level.count_in("walls"), 8); ++wall) {
            const Edit edit = move_pieces(level, {{"walls", wall}}, {1, 0.5F});
            const std::string text = level.at({"walls", wall}).value.source_text();
            EXPECT_THAT(changed_lines(document.text(), edit.json.text()),
                        SizeIs(AllOf(Ge(1U), Le(lines_in(text).size()))))
                << path;
        }
    }
}

TEST(Editing, ReshapingNothingInAnyShippedLevelChangesNothing) {
    for (const std::filesystem::path& path : shipped_levels()) {
        const Document document = document_of(contents_of(path));
        Selection all;
        for (const auto& [piece, info] : document.level()->pieces()) {
            if (!piece.list.empty()) {
                all.insert(piece);
            }
        }
        const Edit edit = reshape_pieces(*document.level(), all, [](Geometries& /*geometries*/) {});
        EXPECT_EQ(edit.json.text(), document.text()) << path;
    }
}

TEST(Editing, AMoveKeepsNotesCommentsAndTheOrderOfKeys) {
    const Document document = document_of(level_json(
        R"("walls": [{"note": "门", "Style": "crate", "rect": [1, 2, /* wide */ 3.0, 4]}])"));
    EXPECT_THAT(
        move_pieces(*document.level(), {{"walls", 0}}, {2, 0}).json.text(),
        HasSubstr(R"({"note": "门", "Style": "crate", "rect": [3, 2, /* wide */ 3.0, 4]})"));
}

TEST(Editing, ARouteMovesWithItsGuard) {
    const Edit edit = move_pieces(*linked_yard().level(), {chief}, {1, 2});
    EXPECT_THAT(edit.json.text(), HasSubstr(R"([31, 22], "route": [[31, 22], [35, 22]])"));
}

TEST(Editing, AWaypointKeepsItsWaitWhenItMoves) {
    const Document document =
        document_of(level_json(R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5],
        "route": [[5, 5], {"wait": 3, "at": [9, 5]}]}])",
                               2));
    EXPECT_THAT(move_pieces(*document.level(), {{"enemies", 0}}, {1, 2}).json.text(),
                HasSubstr(R"([[6, 7], {"wait": 3, "at": [10, 7]}])"));
}

TEST(Editing, EveryOneOfHundredsOfStepsIsUndoneAndRedone) {
    Document document = linked_yard();
    std::vector<std::string> versions{document.text()};
    for (int step = 0; step < 300; ++step) {
        document.apply("Rename", rename_piece(*document.level(), chief, fmt::format("c{}", step)));
        versions.push_back(document.text());
    }
    for (int step = 299; step >= 0; --step) {
        document.undo();
        ASSERT_EQ(document.text(), versions[step]);
    }
    EXPECT_EQ(document.undo_label(), "");
    for (int step = 1; step <= 300; ++step) {
        document.redo();
        ASSERT_EQ(document.text(), versions[step]);
    }
}

TEST(Editing, ANewEditLeavesNothingToRedo) {
    Document document = linked_yard();
    document.apply("Move", move_pieces(*document.level(), {tower}, {1, 0}));
    document.undo();
    EXPECT_EQ(document.redo_label(), "Move");
    document.apply("Turn", rotate_pieces(*document.level(), {tower}, 90));
    EXPECT_EQ(document.redo_label(), "");
}

TEST(Editing, WhateverNamesARenamedPieceFollows) {
    Document document = linked_yard();
    document.apply("Rename", rename_piece(*document.level(), chief, "\"boss\""));
    EXPECT_EQ(text_in(document, second, "leader"), "\"boss\"");
    EXPECT_THAT(complaints_about(document.text()), IsEmpty());
    EXPECT_EQ(rename_piece(*document.level(), chief, "tower").json.text(), document.text());
}

TEST(Editing, DeletingAPieceLeavesNoMentionOfIt) {
    Document document = linked_yard();
    document.apply("Delete", delete_pieces(*document.level(), {chief}));
    EXPECT_THAT(document.text(), Not(HasSubstr("chief")));
    EXPECT_THAT(document.status, HasSubstr("\"kill\" went with its target"));
    EXPECT_THAT(complaints_about(document.text()), IsEmpty());
}

TEST(Editing, CopiesGetNewIdsAndNameEachOther) {
    Document document = linked_yard();
    const LevelSnapshot copies(EditableJson(copy_pieces(*document.level(), {chief, second})),
                               library());
    document.apply("Paste", paste_pieces(*document.level(), copies, {0, 5}));
    EXPECT_THAT(document.selection, ElementsAre(Piece{"enemies", 3}, Piece{"enemies", 4}));
    EXPECT_EQ(text_in(document, {"enemies", 4}, "leader"), "chief2");
    EXPECT_THAT(complaints_about(document.text()), IsEmpty());
}

TEST(Editing, ACircuitGoesWithItsLastSwitch) {
    Document document = document_of(level_json(R"(
  "lamps": [{"at": [9, 9], "circuit": "yard"}],
  "things": [
    {"id": "one", "type": "switch", "at": [5, 5], "circuit": "yard"},
    {"id": "two", "type": "switch", "at": [7, 5], "circuit": "yard"}
  ])"));
    document.apply("Delete", delete_pieces(*document.level(), {lever}));
    EXPECT_EQ(text_in(document, {"lamps", 0}, "circuit"), "yard");
    document.apply("Delete", delete_pieces(*document.level(), {lever}));
    EXPECT_THAT(document.text(), Not(HasSubstr("yard")));
}

TEST(Editing, WiringTwiceUnwires) {
    Document document = linked_yard();
    const std::size_t wires = wires_in(*document.level()).size();
    for (const std::size_t wanted : {wires + 1, wires}) {
        const std::optional<Edit> edit = toggle_wire(*document.level(), tower, lever);
        document.apply("Wire", edit.value_or(Edit{EditableJson("{}"), {}}));
        EXPECT_THAT(wires_in(*document.level()), SizeIs(wanted));
        EXPECT_EQ(text_in(document, tower, "circuit"), wanted > wires ? "lever" : "");
    }
}

}  // namespace
}  // namespace nightjar::test

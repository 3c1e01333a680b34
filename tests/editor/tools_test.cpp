#include "editor/drawing_board.hpp"
#include "editor/tools/link_tools.hpp"
#include "editor/tools/place_tool.hpp"
#include "editor/tools/select_tool.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Tools : public testing::Test {
protected:
    Document document = document_of(level_json(R"(
  "walls": [
    {"rect": [4, 4, 4, 2]},
    {"polygon": [[12, 4], [18, 4], [18, 8], [12, 8]]}
  ],
  "enemies": [{"id": "guard", "type": "guard", "at": [30, 20]}],
  "things": [{"id": "lever", "type": "switch", "at": [20, 20]}])"));
    std::string original = document.text();
    SelectTool select;
};

TEST_F(Tools, ThePaletteOffersOnlyWhatTheLevelsFormatHas) {
    const auto offers_a_dog = [&] {
        return std::ranges::any_of(
            palette_for(document.level()->library(), document.level()->format()),
            [](const auto& group) {
                return std::ranges::count(group.items, "Dog", &PaletteItem::label) > 0;
            });
    };
    EXPECT_FALSE(offers_a_dog());
    document.apply("Format", set_piece_key(*document.level(), {}, {"format"}, "2"));
    EXPECT_TRUE(offers_a_dog());
}

TEST_F(Tools, EveryPaletteItemPlacesSomethingThatLoadsAndOneUndoTakesItAway) {
    document.apply("Format", set_piece_key(*document.level(), {}, {"format"}, "2"));
    const std::string in_format_2 = document.text();
    std::set<std::string_view> lists;
    for (const PaletteGroup& group : palette_for(library(), newest_level_format)) {
        for (const PaletteItem& item : group.items) {
            if (!item.geometry && item.list == "objectives") {
                continue;
            }
            SCOPED_TRACE(item.label);
            const int before = document.level()->count_in(item.list);
            PlaceTool tool(item);
            click_with(tool, document, {10, 20});
            if (item.geometry && item.geometry->has_vertices()) {
                click_with(tool, document, {13, 20});
                click_with(tool, document, {13, 23});
            }
            tool.finish(document);
            EXPECT_EQ(document.level()->count_in(item.list), before + 1);
            EXPECT_NO_THROW(parse_level(document.text()));
            EXPECT_TRUE(document.level()->place_of({item.list, before}))
                << "it could not be clicked";
            document.undo();
            ASSERT_EQ(document.text(), in_format_2);
            lists.insert(item.list);
        }
    }
    EXPECT_THAT(lists, testing::UnorderedElementsAre(
                           "walls", "bushes", "shelters", "patches", "props", "lamps", "operatives",
                           "enemies", "flocks", "things", "objectives", "hints", "triggers",
                           "platforms", "links", "roofs", "places", "tips", "opening_shots",
                           "escapes", "closing_shots", "barks", "beats"));
}

TEST_F(Tools, ALinkIsDrawnInOneDragAndEachEndMovesAlone) {
    document.apply("Format", set_piece_key(*document.level(), {}, {"format"}, "2"));
    PlaceTool tool({"Ladder", "links", R"({"type": "ladder"})", Geometry{GeometryKind::link}});
    drag_with(tool, document, {10, 20}, {13, 20});
    EXPECT_THAT(document.text(),
                HasSubstr(R"({"type": "ladder", "from": [10, 20], "to": [13, 20]})"));
    click_with(select, document, {11, 20});
    drag_with(select, document, {13, 20}, {14, 24});
    EXPECT_THAT(document.text(), HasSubstr(R"("from": [10, 20], "to": [14, 24]})"));
    drag_with(select, document, {12, 22}, {17, 22});
    EXPECT_THAT(document.text(), HasSubstr(R"("from": [15, 20], "to": [19, 24]})"));
}

TEST_F(Tools, AnObjectiveTakesOnlyATargetThatSuitsIt) {
    PlaceTool tool({"Kill", "objectives", R"({"type": "eliminate"})", std::nullopt, "eliminate"});
    click_with(tool, document, {20, 20});
    EXPECT_EQ(document.text(), original);
    click_with(tool, document, {30, 20});
    EXPECT_THAT(document.text(), HasSubstr(R"("target": "guard")"));
}

TEST_F(Tools, ADragSnapsToTheGridAndIsOneStep) {
    drag_with(select, document, {6, 5}, {7.1F, 14.9F});
    EXPECT_THAT(changed_lines(original, document.text()), ElementsAre(HasSubstr("[5, 14, 4, 2]")));
    document.undo();
    EXPECT_EQ(document.text(), original);
}

TEST_F(Tools, ALongThingIsPickedAnywhereThatItIsDrawn) {
    Document wharf = document_of(level_json(R"("things": [
        {"id": "lorry", "type": "lorry", "at": [10, 10], "facing": 90, "stats": {"length": 8}},
        {"id": "hoist", "type": "hanging_load", "at": [20, 20], "facing": 90}])",
                                            2));
    click_with(select, wharf, {13.5F, 10});
    EXPECT_THAT(wharf.selection, ElementsAre(Piece{"things", 0}));
    click_with(select, wharf, {25, 20});
    EXPECT_THAT(wharf.selection, ElementsAre(Piece{"things", 1}));
    click_with(select, wharf, {10, 13.5F});
    EXPECT_THAT(wharf.selection, IsEmpty());
}

TEST_F(Tools, AClickThatSlipsAPixelMovesNothing) {
    drag_with(select, document, {6, 5}, {6.3F, 5});
    EXPECT_EQ(document.text(), original);
    EXPECT_THAT(document.selection, ElementsAre(Piece{"walls", 0}));
}

TEST_F(Tools, ABoxSelectsWhatIsInsideAndShiftAddsOrTakesAway) {
    drag_with(select, document, {1, 1}, {19, 10});
    EXPECT_THAT(document.selection, ElementsAre(Piece{"walls", 0}, Piece{"walls", 1}));
    click_with(select, document, {30, 20}, true);
    click_with(select, document, {6, 5}, true);
    EXPECT_THAT(document.selection, ElementsAre(Piece{"enemies", 0}, Piece{"walls", 1}));
    click_with(select, document, {2, 28});
    EXPECT_THAT(document.selection, IsEmpty());
}

TEST_F(Tools, HandlesResizeARectAndAddAndRemoveCorners) {
    click_with(select, document, {6, 5});
    drag_with(select, document, {8, 6}, {10, 9});
    EXPECT_THAT(document.text(), HasSubstr("[4, 4, 6, 5]"));
    click_with(select, document, {15, 6});
    drag_with(select, document, {15, 8}, {15, 11});
    select.update(document, {.at = {12, 4}, .is_right_click = true});
    EXPECT_THAT(document.text(), HasSubstr("[[18, 4], [18, 8], [15, 11], [12, 8]]"));
}

TEST_F(Tools, TheRingTurnsAPiece) {
    click_with(select, document, {6, 5});
    for (const Handle& handle : handles_of(*document.level(), document.selection, Pointer{}.unit)) {
        if (handle.kind == HandleKind::turn) {
            drag_with(select, document, handle.at, {12, 5});
        }
    }
    EXPECT_THAT(document.text(), HasSubstr(R"([4, 4, 4, 2], "angle": 90)"));
}

TEST_F(Tools, ARouteStartsAtItsGuard) {
    RouteTool tool;
    for (const Vec2 place : {Vec2{30, 20}, {35, 20}, {35, 25}, {35, 25}}) {
        click_with(tool, document, place);
    }
    EXPECT_TRUE(tool.is_done());
    EXPECT_THAT(document.text(), HasSubstr(R"("route": [[30, 20], [35, 20], [35, 25]])"));
}

}  // namespace
}  // namespace nightjar::test

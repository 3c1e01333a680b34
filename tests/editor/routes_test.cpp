#include "editor/drawing_board.hpp"
#include "editor/tools/link_tools.hpp"
#include "editor/tools/select_tool.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class Waypoints : public testing::Test {
protected:
    [[nodiscard]] Vec2 heading_handle() const {
        const std::vector<Handle> handles =
            handles_of(*document.level(), document.selection, Pointer{}.unit, document.waypoint());
        return handles
            .at(find_index(handles,
                           [&](const Handle& handle) {
                               return handle.kind == HandleKind::heading &&
                                      handle.index == document.waypoint().value().index;
                           }))
            .at;
    }

    Document document =
        document_of(level_json(R"("enemies": [{"id": "sentry", "type": "guard", "at": [10, 10],
    "route": [[10, 10], {"note": "gate", "at": [20.0, 10], "wait": 3.0, "face": 90}, [20, 20]]}])",
                               2));
    std::string original = document.text();
    SelectTool select;
};

TEST_F(Waypoints, AClickPicksOneAndItsRingSetsAHeadingThatARightClickRemoves) {
    click_with(select, document, {20, 20});
    EXPECT_EQ(document.waypoint(), (WaypointRef{{"enemies", 0}, 1, 2}));
    drag_with(select, document, heading_handle(), {15, 20});
    EXPECT_THAT(document.text(), HasSubstr(R"("face": 90}, {"at": [20, 20], "face": 270}])"));
    select.update(document, {.at = heading_handle(), .is_right_click = true});
    EXPECT_EQ(document.text(), original);
}

TEST(EscapeRoute, IsDrawnLikeAGuards) {
    Document document = document_of(level_json(R"("escapes": [{"at": [10, 10]}])", 2));
    RouteTool tool;
    for (const Vec2 place : {Vec2{10, 10}, Vec2{20, 10}, Vec2{30, 20}}) {
        click_with(tool, document, place);
    }
    tool.finish(document);
    EXPECT_EQ(parse_level(document.text()).staging.escapes[0].route.back(), (Vec2{30, 20}));
}

TEST_F(Waypoints, OneKeepsItsWaitAndItsSpellingAsItAndItsNeighboursChange) {
    drag_with(select, document, {20, 10}, {20, 6});
    drag_with(select, document, {15, 8}, {14, 2});
    select.update(document, {.at = {20, 20}, .is_right_click = true});
    EXPECT_THAT(
        document.text(),
        HasSubstr(
            R"([[10, 10], [14, 2], {"note": "gate", "at": [20.0, 6], "wait": 3.0, "face": 90}])"));
}

TEST_F(Waypoints, TurningAGroupTurnsTheHeadings) {
    document.apply("Add", add_pieces(*document.level(), {{"lamps", {R"({"at": [10, 10]})"}}}));
    const Edit edit = rotate_pieces(*document.level(), document.level()->everything(), 90);
    EXPECT_THAT(edit.json.text(), HasSubstr(R"("at": [10, 20], "wait": 3.0, "face": 180})"));
}

TEST_F(Waypoints, AWaryRouteIsDrawnBesideTheOtherAndMovesWithItsGuard) {
    RouteTool tool("wary_route");
    for (const Vec2 place : {Vec2{10, 10}, {5, 10}, {5, 10}}) {
        click_with(tool, document, place);
    }
    document.apply("Move", move_pieces(*document.level(), document.selection, {0, 1}));
    EXPECT_THAT(document.text(), HasSubstr(R"("face": 90}, [20, 21]],)"));
    EXPECT_THAT(document.text(), HasSubstr(R"("wary_route": [[10, 11], [5, 11]])"));
}

}  // namespace
}  // namespace nightjar::test

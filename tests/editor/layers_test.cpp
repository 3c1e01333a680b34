#include "editor/document/references.hpp"
#include "editor/drawing_board.hpp"
#include "editor/tools/place_tool.hpp"
#include "editor/tools/select_tool.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Layered : public testing::Test {
protected:
    Document document = document_of(level_json(R"(
  "patches": [{"rect": [2, 2, 10, 10], "surface": "dirt"}],
  "walls": [{"rect": [4, 4, 4, 2]}],
  "enemies": [{"id": "guard", "type": "guard", "at": [30, 20]}],
  "objectives": [{"id": "kill", "type": "eliminate", "target": "guard"}])"));
    std::string original = document.text();
    SelectTool select;
};

TEST_F(Layered, EveryListOfALevelIsOnALayer) {
    for (const KeyRow& row : level_keys()) {
        if (row.kind == KeyKind::list) {
            EXPECT_THAT(lists_in(layer_of(row.name)), testing::Contains(row.name));
        }
    }
}

TEST_F(Layered, AClickOrABoxPassesThroughAHiddenOrLockedLayer) {
    for (const Layers& layers :
         {Layers{.hidden = {editor::Layer::walls}}, {.locked = {editor::Layer::walls}}}) {
        document.set_layers(layers);
        click_with(select, document, {6, 5});
        EXPECT_THAT(document.selection, ElementsAre(Piece{"patches", 0}));
        drag_with(select, document, {0, 0}, {14, 14});
        EXPECT_THAT(document.selection, ElementsAre(Piece{"patches", 0}));
    }
    EXPECT_EQ(document.text(), original);
}

TEST_F(Layered, LockingDeselectsAndUndoDoesNotSelectAgain) {
    drag_with(select, document, {6, 5}, {6, 15});
    document.set_layers({.locked = {editor::Layer::walls}});
    EXPECT_THAT(document.selection, IsEmpty());
    document.undo();
    EXPECT_THAT(document.selection, IsEmpty());
}

TEST_F(Layered, ALockedObjectiveDoesNotGoWithItsTarget) {
    const Edit edit =
        delete_pieces(*document.level(), {{"enemies", 0}}, {.locked = {editor::Layer::objectives}});
    EXPECT_EQ(edit.json.text(), original);
    EXPECT_THAT(edit.status,
                HasSubstr("the objective kill would go too, and the layer Objectives is locked"));
}

TEST_F(Layered, PlacingAPieceShowsItsLayerAndNoOther) {
    document.set_layers({.hidden = {editor::Layer::bushes, editor::Layer::walls}});
    PlaceTool tool(matching_items(palette_for(library(), 1), "bush")[0].items[0]);
    click_with(tool, document, {20, 20});
    EXPECT_THAT(document.layers().hidden, ElementsAre(editor::Layer::walls));
}

}  // namespace
}  // namespace nightjar::test

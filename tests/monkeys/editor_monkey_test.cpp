// Random work with every tool of the editor.

#include <fmt/format.h>

#include "editor/document/references.hpp"
#include "editor/drawing_board.hpp"
#include "editor/preview/preview.hpp"
#include "editor/tools/link_tools.hpp"
#include "editor/tools/place_tool.hpp"
#include "editor/tools/select_tool.hpp"
#include "formats/saves/state_check.hpp"
#include "monkeys/endurance.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

class Scribbler {
public:
    Scribbler(Document& document, std::uint64_t seed) : document_(document), random_{seed} {}

    void edit() {
        const auto level = document_.level();
        const Selection selection = document_.selection;
        switch (random_.below(10)) {
            case 0:
                document_.apply("Delete", delete_pieces(*level, selection));
                break;
            case 1:
                paste(LevelSnapshot(EditableJson(copy_pieces(*level, selection)), library()));
                break;
            case 2:
                document_.apply("Turn",
                                rotate_pieces(*level, selection, random_.between(-180, 180)));
                break;
            case 3:
                random_.below(3) == 0 ? document_.redo() : document_.undo();
                break;
            default:
                wield(*random_tool());
        }
    }

private:
    void paste(const LevelSnapshot& fragment) {
        document_.apply("Paste", paste_pieces(*document_.level(), fragment, random_.in_disc(30)));
    }

    std::unique_ptr<Tool> random_tool() {
        const std::vector<PaletteItem>& items = groups_[random_.below(count_of(groups_))].items;
        switch (random_.below(6)) {
            case 0:
                return std::make_unique<RouteTool>();
            case 1:
                return std::make_unique<WireTool>();
            case 2:
            case 3:
                return std::make_unique<SelectTool>();
            default:
                return std::make_unique<PlaceTool>(items[random_.below(count_of(items))]);
        }
    }

    /// On a handle, on a piece, or anywhere, even off the map.
    Vec2 random_spot() {
        const LevelSnapshot& level = *document_.level();
        std::vector<Vec2> spots{random_point(random_, level.map().size() * 1.2F)};
        const auto piece =
            std::next(level.pieces().begin(), random_.below(count_of(level.pieces())));
        spots.push_back(level.place_of(piece->first).value_or(spots[0]));
        if (const auto handles = handles_of(level, document_.selection, Pointer{}.unit);
            !handles.empty()) {
            spots.push_back(handles[random_.below(count_of(handles))].at);
        }
        return spots[random_.below(count_of(spots))];
    }

    void wield(Tool& tool) {
        for (int stroke = random_.below(4); stroke >= 0; --stroke) {
            const Vec2 from = random_spot();
            const Vec2 to = random_spot();
            random_.below(2) == 0 ? drag_with(tool, document_, from, to)
                                  : click_with(tool, document_, from, random_.below(4) == 0);
        }
        tool.finish(document_);
    }

    Document& document_;
    Random random_;
    std::vector<PaletteGroup> groups_ = palette_for(library(), newest_level_format);
};

/// Returns whether it loaded. An edit may make an error, such as an outline that crosses itself.
bool try_playing(const std::string& text) {
    const std::optional<Level> level = level_from(text, "", library());
    if (level) {
        const Mission mission(*level);
        State state = starting_state(mission);
        for (Events events; state.tick < 3;) {
            tick(mission, state, {}, events);
        }
        EXPECT_EQ(find_unsafe_value(*level, state), "") << text;
    }
    return level.has_value();
}

TEST(EditorMonkey, MakesLevelsThatPlayAndCanUndoAllOfIt) {
    constexpr int edits = 150;
    const std::string original = contents_of(source_path("tests/fixtures/format-1/level.json"));
    for (int seed = 0; seed < monkey_seeds() && !HasFailure(); ++seed) {
        SCOPED_TRACE(fmt::format("seed {}", seed));
        Document document = document_of(original);
        Scribbler scribbler(document, seed);
        int faulty = 0;
        for (int step = 0; step < edits; ++step) {
            scribbler.edit();
            faulty += try_playing(document.text()) ? 0 : 1;
            while (!level_from(document.text(), "", library())) {
                document.undo();
            }
        }
        EXPECT_LT(faulty, edits / 4);
        EXPECT_NE(document.text(), original);
        while (!document.undo_label().empty()) {
            document.undo();
        }
        EXPECT_EQ(document.text(), original);
    }
}

}  // namespace
}  // namespace nightjar::test

#include "editor/workspace.hpp"

#include "editor/tools/select_tool.hpp"

namespace nightjar::editor {

Workspace::Workspace(render::RenderContext& gfx, const formats::AssetDatabase& library,
                     json::EditableJson json)
    : document(std::move(json), library),
      preview(std::in_place, gfx, library),
      pictures(library),
      analysis(library),
      tool(std::make_unique<SelectTool>()),
      cursor(document.level()->map().centre()) {
    preview->follow(document, 0);
}

void Workspace::set_tool(std::unique_ptr<Tool> next) {
    tool->finish(document);
    tool = std::move(next);
    overlay = {};
    document.status.clear();
}

void Workspace::reset_tool() {
    set_tool(std::make_unique<SelectTool>());
}

void Workspace::go_to(Piece piece, std::optional<Vec2> place) {
    constexpr float close_enough_to_see = 24;
    reset_tool();
    document.select(piece.list.empty() ? Selection{} : Selection{piece});
    if (!document.layers().can_pick(piece)) {
        document.status =
            "It is not selected, because " + document.layers().why_not(piece) + ". See Layers.";
    }
    place = place ? place : document.level()->place_of(piece);
    if (place) {
        viewport.centre = *place;
        viewport.pixels_per_metre = std::max(viewport.pixels_per_metre, close_enough_to_see);
    }
}

}  // namespace nightjar::editor

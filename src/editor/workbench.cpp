#include "editor/workbench.hpp"

#include "editor/tools/select_tool.hpp"

namespace nightjar {

Workbench::Workbench(Kit& kit, const Library& library, EditableJson json)
    : document(std::move(json), library),
      preview(std::in_place, kit, library),
      studies(library),
      tool(std::make_unique<SelectTool>()),
      cursor(document.level()->map().centre()) {
    preview->follow(document.level(), false, 0);
}

void Workbench::take_up(std::unique_ptr<Tool> next) {
    tool->finish(document);
    tool = std::move(next);
    overlay = {};
    document.remark.clear();
}

void Workbench::put_tool_down() {
    take_up(std::make_unique<SelectTool>());
}

void Workbench::go_to(Piece piece, std::optional<Vec2> place) {
    constexpr float close_enough_to_see = 24;
    put_tool_down();
    document.selection = piece.list.empty() ? Selection{} : Selection{piece};
    place = place ? place : document.level()->place_of(piece);
    if (place) {
        viewport.centre = *place;
        viewport.pixels_per_metre = std::max(viewport.pixels_per_metre, close_enough_to_see);
    }
}

}  // namespace nightjar

#include "editor/tools/argument_tool.hpp"

#include <fmt/format.h>

#include "editor/tools/select_tool.hpp"

namespace nightjar::editor {

std::string area_json(Rect area) {
    return fmt::format(R"({{"rect": {}}})",
                       tidy_json(std::array{area.low.x, area.low.y, area.size().x, area.size().y}));
}

ToolOverlay ArgumentTool::update(Document& document, const Pointer& pointer) {
    constexpr float reach_of_a_click = 2;
    const auto level = document.committed();
    const json::Value trigger = document.selection.size() == 1
                                    ? level->at(*document.selection.begin()).value
                                    : json::Value();
    const ScriptCall call = is_action_ ? action_at(trigger, path_) : condition_at(trigger, path_);
    // An undo, or a change in the panel, may have taken the call away.
    is_done_ = is_done_ || std::ranges::none_of(call.parameters, [&](const auto& one) {
                   return &one == &parameter_;
               });
    corner_ = pointer.is_pressed && !is_done_ ? pointer.snapped() : corner_;
    if (!corner_ || is_done_) {
        return {.outlines = {Geometry{.points = {pointer.snapped()}}}};
    }
    const Rect dragged = bounds_of(std::array{*corner_, pointer.snapped()});
    const Rect area = dragged.size().x > 0 && dragged.size().y > 0
                          ? dragged
                          : square_around(*corner_, reach_of_a_click);
    const Vec2 point = nearest_point(level->map(), pointer.snapped());
    const bool is_area = parameter_.kind == ParameterKind::area;
    document.draft(
        is_area ? "Draw an area" : "Pick a point",
        rewrite_pieces(
            *level, document.selection, [&](json::EditableJson& text, const PieceInfo& /*info*/) {
                set_argument(text, call, parameter_,
                             is_area ? area_json(area) : tidy_json(std::array{point.x, point.y}));
            }));
    if (!pointer.is_held) {
        finish(document);
        is_done_ = true;
    }
    return {.measure =
                is_area ? measure_of({GeometryKind::rect, {area.centre()}, area.size()}) : ""};
}

std::string ArgumentTool::instructions(const Document& /*document*/) const {
    return parameter_.kind == ParameterKind::area ? "Drag out the area. Esc stops."
                                                  : "Click the point. Esc stops.";
}

}  // namespace nightjar::editor

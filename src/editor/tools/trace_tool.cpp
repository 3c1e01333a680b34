#include "editor/tools/trace_tool.hpp"

#include "editor/tools/select_tool.hpp"

namespace nightjar::editor {
namespace {

/// Scales a rectangle in proportion, about the corner opposite the one that is dragged.
Rect scaled_by_corner(Rect rect, int corner, Vec2 to) {
    const Polygon corners = corners_of(rect);
    const Vec2 fixed = corners[(corner + 2) % 4];
    const Vec2 diagonal = corners[corner] - fixed;
    const auto [shorter, longer] = std::minmax({rect.size().x, rect.size().y});
    const float factor = std::min(
        std::max(dot(to - fixed, diagonal) / length_squared(diagonal), smallest_tracing / shorter),
        largest_tracing / longer);
    return bounds_of(std::array{fixed, fixed + diagonal * factor});
}

}  // namespace

ToolOverlay TraceTool::update(Document& /*document*/, const Pointer& pointer) {
    Rect& place = tracing_.place;
    if (tracing_.picture.empty()) {
        return {};
    }
    if (pointer.is_pressed) {
        const int corner =
            find_index(corners_of(place), [&](Vec2 one) { return pointer.is_near(one); });
        if (corner != none || contains(place, pointer.at)) {
            drag_ = {pointer.at, place, corner};
        }
    }
    if (drag_ && drag_->corner == none) {
        place = rect_at(drag_->old_place.low + pointer.snap.point(pointer.at - drag_->from),
                        drag_->old_place.size());
    } else if (drag_) {
        place = scaled_by_corner(drag_->old_place, drag_->corner, pointer.at);
    }
    if (!pointer.is_held) {
        drag_.reset();
    }
    const Geometry frame{GeometryKind::rect, {place.centre()}, place.size()};
    return {.outlines = {frame},
            .corners = corners_of(place),
            .measure = drag_ ? measure_of(frame) : ""};
}

void TraceTool::reset() {
    if (drag_) {
        tracing_.place = drag_->old_place;
    }
    drag_.reset();
}

std::string TraceTool::instructions(const Document& /*document*/) const {
    return tracing_.picture.empty()
               ? "Drop a picture on the window, or type its path on the right. Esc stops."
               : "Drag the picture to move it, or a corner to size it. Then choose a piece, and "
                 "draw over it.";
}

}  // namespace nightjar::editor

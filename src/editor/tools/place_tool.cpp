#include "editor/tools/place_tool.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/document/references.hpp"
#include "editor/tools/picking.hpp"
#include "editor/tools/select_tool.hpp"
#include "json/text.hpp"

namespace nightjar {

ToolOverlay PlaceTool::update(Document& document, const Pointer& pointer) {
    if (!stamp_.figure) {
        return pick_target(document, pointer);
    }
    if (pointer.is_pressed) {
        pressed_at_ = pointer.at;
    }
    is_dragging_ =
        !pointer.is_pressed && (is_dragging_ || (pointer.is_held && !pointer.is_near(pressed_at_)));
    return stamp_.figure->has_vertices() ? place_by_clicks(document, pointer)
                                         : place_by_drag(document, pointer);
}

EditableJson PlaceTool::new_text(const Blueprint& level) const {
    EditableJson text(stamp_.json);
    if (!stamp_.id.empty()) {
        text.set({"id"}, to_json(unused_id(level, stamp_.id)), names_of(keys_of(stamp_.list)));
    }
    return text;
}

void PlaceTool::draft_piece(Document& document, Figure figure) const {
    const auto level = document.settled();
    if (figure.kind == FigureKind::spot) {
        figure.points[0] = nearest_point(level->map(), figure.points[0]);
    }
    EditableJson text = new_text(*level);
    write_figure(text, keys_of(stamp_.list), figure, nullptr);
    document.draft("Place " + lower_case(stamp_.label),
                   add_pieces(*level, {{stamp_.list, {text.text()}}}));
}

ToolOverlay PlaceTool::pick_target(Document& document, const Pointer& pointer) const {
    const auto level = document.level();
    const std::optional<Piece> piece = piece_at(*level, pointer);
    if (!piece || !can_be_target(level->at(*piece), stamp_.id)) {
        return {};
    }
    if (pointer.is_pressed) {
        EditableJson text = new_text(*level);
        text.set({"target"}, to_json(level->at(*piece).id));
        document.make("Add an objective", add_pieces(*level, {{stamp_.list, {text.text()}}}));
    }
    return {.hovered = piece};
}

Figure PlaceTool::dragged_figure(const Pointer& pointer) const {
    Figure figure = *stamp_.figure;
    const Vec2 start = points_.empty() ? pointer.snapped() : points_[0];
    figure.points = {start};
    if (points_.empty() || !is_dragging_) {
        return moved(figure, pointer.snap.point(figure.anchor()) - figure.anchor());
    }
    if (figure.kind == FigureKind::rect) {
        const Rect box = bounds_of(std::array{start, pointer.snapped()});
        figure.size = {pointer.snap.extent(box.size().x), pointer.snap.extent(box.size().y)};
        figure.points = {box.low + figure.size / 2};
    } else if (figure.kind == FigureKind::circle) {
        figure.radius = pointer.snap.extent(distance(start, pointer.at));
    } else if (!figure.angle_key.empty()) {
        figure.angle = pointer.snap.heading(heading_of(pointer.at - start));
    }
    return figure;
}

ToolOverlay PlaceTool::place_by_drag(Document& document, const Pointer& pointer) {
    if (pointer.is_pressed) {
        document.settle();
        points_ = {pointer.snapped()};
    }
    const Figure figure = dragged_figure(pointer);
    if (points_.empty()) {
        return {.ghost = figure};
    }
    draft_piece(document, figure);
    if (!pointer.is_held) {
        finish(document);
    }
    return {.measure = measure_of(figure)};
}

Figure PlaceTool::figure_through(std::vector<Vec2> points) const {
    Figure figure = *stamp_.figure;
    figure.points = std::move(points);
    return figure;
}

ToolOverlay PlaceTool::place_by_clicks(Document& document, const Pointer& pointer) {
    const bool is_line = stamp_.figure->kind == FigureKind::line;
    const bool closes = points_.size() > 2 && pointer.is_near(points_[0]);
    Vec2 next = closes ? points_[0] : pointer.snapped();
    // The second half of a double-click may be a pixel or two from the first.
    next = !points_.empty() && pointer.is_near(points_.back()) ? points_.back() : next;
    if (points_.empty() && !pointer.is_pressed) {
        return {.ghost = Figure{.points = {next}}};
    }
    if (points_.empty()) {
        document.settle();
    }
    const bool repeats = points_.size() > 1 && next == points_.back();
    const bool ends_a_stroke = is_line && is_dragging_ && !pointer.is_held && points_.size() == 1;
    // A closed line ends where it began, but a polygon does not repeat its first corner.
    std::vector<Vec2> so_far = points_;
    if ((is_line || !closes) && (so_far.empty() || so_far.back() != next)) {
        so_far.push_back(next);
    }
    if (pointer.is_pressed || ends_a_stroke) {
        points_ = so_far;
    }
    const bool is_a_whole_door = stamp_.list == "things" && points_.size() == 2;
    if (pointer.is_right_click || ends_a_stroke || is_a_whole_door ||
        (pointer.is_pressed && (closes || repeats))) {
        finish(document);
        return {};
    }

    const Figure figure = figure_through(so_far);
    if (count_of(figure.points) >= figure.fewest_points()) {
        draft_piece(document, figure);
    } else {
        document.drop_draft();
    }
    return {.ghost = figure, .measure = fmt::format("{:.1f} m", distance(points_.back(), next))};
}

void PlaceTool::finish(Document& document) {
    // The draft of a line ends at the mouse, which is not yet one of its points.
    if (is_busy() && stamp_.figure->has_vertices()) {
        document.drop_draft();
        if (count_of(points_) >= stamp_.figure->fewest_points()) {
            draft_piece(document, figure_through(points_));
        }
    }
    Tool::finish(document);
}

bool PlaceTool::undo_click(Document& document) {
    if (!is_busy()) {
        return false;
    }
    points_.pop_back();
    document.drop_draft();
    return true;
}

std::string PlaceTool::advice(const Document& /*document*/) const {
    if (!stamp_.figure) {
        return "Click what the objective is about: it lights up if it will do. Esc stops.";
    }
    if (stamp_.list == "things" && stamp_.figure->has_vertices()) {
        return "Drag from one end of the doorway to the other. Esc stops.";
    }
    if (stamp_.figure->has_vertices()) {
        return "Click each corner, then double-click, right-click or press Enter to finish. Esc "
               "stops.";
    }
    if (stamp_.figure->is_shape()) {
        return "Click to place one, or drag out its size. Esc stops.";
    }
    return stamp_.figure->angle_key.empty()
               ? "Click to place one. Esc stops."
               : "Click to place one, or drag the way that it faces. Esc stops.";
}

}  // namespace nightjar

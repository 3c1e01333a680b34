#include "editor/tools/place_tool.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "editor/document/references.hpp"
#include "editor/tools/picking.hpp"
#include "editor/tools/select_tool.hpp"
#include "json/text.hpp"

namespace nightjar::editor {

ToolOverlay PlaceTool::update(Document& document, const Pointer& pointer) {
    if (!item_.geometry && item_.list != "objectives") {
        if (pointer.is_pressed) {
            const auto level = document.level();
            document.apply(
                item_.list == "triggers" ? "Add a trigger" : "Add a " + lower_case(item_.label),
                add_pieces(*level, {{item_.list, {new_text(*level).text()}}}));
            is_done_ = true;
        }
        return {};
    }
    if (!item_.geometry) {
        return pick_target(document, pointer);
    }
    if (pointer.is_pressed) {
        pressed_at_ = pointer.at;
    }
    is_dragging_ =
        !pointer.is_pressed && (is_dragging_ || (pointer.is_held && !pointer.is_near(pressed_at_)));
    return item_.geometry->has_vertices() ? place_by_clicks(document, pointer)
                                          : place_by_drag(document, pointer);
}

json::EditableJson PlaceTool::new_text(const LevelSnapshot& level) const {
    json::EditableJson text(item_.json);
    if (!item_.id.empty()) {
        text.set({"id"}, json::to_json(unused_id(level, item_.id)),
                 json::names_of(keys_of(item_.list)));
    }
    return text;
}

void PlaceTool::draft_piece(Document& document, Geometry geometry) const {
    const auto level = document.committed();
    if (!geometry.is_shape()) {
        for (Vec2& point : geometry.points) {
            point = nearest_point(level->map(), point);
        }
    }
    json::EditableJson text = new_text(*level);
    write_geometry(text, keys_of(item_.list), geometry, nullptr);
    document.draft("Place " + lower_case(item_.label),
                   add_pieces(*level, {{item_.list, {text.text()}}}));
}

ToolOverlay PlaceTool::pick_target(Document& document, const Pointer& pointer) const {
    const auto level = document.level();
    const std::optional<Piece> piece = piece_at(document, pointer);
    if (!piece || !can_be_target(level->at(*piece), item_.id)) {
        return {};
    }
    if (pointer.is_pressed) {
        json::EditableJson text = new_text(*level);
        text.set({"target"}, json::to_json(level->at(*piece).id));
        document.apply("Add an objective", add_pieces(*level, {{item_.list, {text.text()}}}));
    }
    return {.hovered = piece};
}

Geometry PlaceTool::dragged_geometry(const Pointer& pointer) const {
    Geometry geometry = *item_.geometry;
    const Vec2 start = points_.empty() ? pointer.snapped() : points_[0];
    geometry.points = {start};
    if (points_.empty() || !is_dragging_) {
        return moved(geometry, pointer.snap.point(geometry.anchor()) - geometry.anchor());
    }
    if (geometry.kind == GeometryKind::rect) {
        const Rect box = bounds_of(std::array{start, pointer.snapped()});
        geometry.size = {pointer.snap.extent(box.size().x), pointer.snap.extent(box.size().y)};
        geometry.points = {box.low + geometry.size / 2};
    } else if (geometry.kind == GeometryKind::circle) {
        geometry.radius = pointer.snap.extent(distance(start, pointer.at));
    } else if (!geometry.angle_key.empty()) {
        geometry.angle = pointer.snap.heading(heading_of(pointer.at - start));
    }
    return geometry;
}

ToolOverlay PlaceTool::place_by_drag(Document& document, const Pointer& pointer) {
    if (pointer.is_pressed) {
        document.commit();
        points_ = {pointer.snapped()};
    }
    const Geometry geometry = dragged_geometry(pointer);
    if (points_.empty()) {
        return {.outlines = {geometry}};
    }
    draft_piece(document, geometry);
    if (!pointer.is_held) {
        finish(document);
    }
    return {.measure = measure_of(geometry)};
}

Geometry PlaceTool::geometry_through(std::vector<Vec2> points) const {
    Geometry geometry = *item_.geometry;
    geometry.points = std::move(points);
    return geometry;
}

ToolOverlay PlaceTool::place_by_clicks(Document& document, const Pointer& pointer) {
    const bool is_line = item_.geometry->kind != GeometryKind::polygon;
    const bool closes = points_.size() > 2 && pointer.is_near(points_[0]);
    Vec2 next = closes ? points_[0] : pointer.snapped();
    // The second half of a double-click may be a pixel or two from the first.
    next = !points_.empty() && pointer.is_near(points_.back()) ? points_.back() : next;
    if (points_.empty() && !pointer.is_pressed) {
        return {.outlines = {Geometry{.points = {next}}}};
    }
    if (points_.empty()) {
        document.commit();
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
    const bool has_both_ends = item_.is_straight() && points_.size() == 2;
    if (pointer.is_right_click || ends_a_stroke || has_both_ends ||
        (pointer.is_pressed && (closes || repeats))) {
        finish(document);
        return {};
    }

    const Geometry geometry = geometry_through(so_far);
    if (count_of(geometry.points) >= geometry.fewest_points()) {
        draft_piece(document, geometry);
    } else {
        document.drop_draft();
    }
    return {.outlines = {geometry},
            .measure = fmt::format("{:.1f} m", distance(points_.back(), next))};
}

void PlaceTool::finish(Document& document) {
    // The draft of a line ends at the mouse, which is not yet one of its points.
    if (is_busy() && item_.geometry->has_vertices()) {
        document.drop_draft();
        if (count_of(points_) >= item_.geometry->fewest_points()) {
            draft_piece(document, geometry_through(points_));
        }
    }
    // A new trigger is for filling in, and a stray click must not make another.
    is_done_ = item_.list == "triggers" && !item_.id.empty() && document.has_draft();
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

std::string PlaceTool::instructions(const Document& /*document*/) const {
    if (!item_.geometry && item_.list != "objectives") {
        return "Click anywhere to add it. Its pin stands at the top of the map. Esc stops.";
    }
    if (!item_.geometry) {
        return "Click what the objective is about: it lights up if it will do. Esc stops.";
    }
    if (item_.geometry->kind == GeometryKind::link) {
        return "Drag across a platform's edge, from one floor to the other; a drop goes down. Esc "
               "stops.";
    }
    if (item_.is_straight()) {
        return "Drag from one end of the opening to the other. Esc stops.";
    }
    if (item_.geometry->has_vertices()) {
        return "Click each corner, then double-click, right-click or press Enter to finish. Esc "
               "stops.";
    }
    if (item_.geometry->is_shape()) {
        return "Click to place one, or drag out its size. Esc stops.";
    }
    return item_.geometry->angle_key.empty()
               ? "Click to place one. Esc stops."
               : "Click to place one, or drag the way that it faces. Esc stops.";
}

}  // namespace nightjar::editor

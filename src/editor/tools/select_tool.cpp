#include "editor/tools/select_tool.hpp"

#include <fmt/format.h>

#include "editor/tools/picking.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

std::optional<Handle> handle_at(const std::vector<Handle>& handles, const Pointer& pointer) {
    const auto nearest = std::ranges::min_element(
        handles, {}, [&](const Handle& handle) { return distance(handle.at, pointer.at); });
    const bool is_hit = nearest != handles.end() && pointer.is_near(nearest->at);
    return is_hit ? std::optional(*nearest) : std::nullopt;
}

/// Adjusts an offset to put the piece's corner on the grid, on each axis along which it has moved.
Vec2 snapped_offset(const Geometry& geometry, Vec2 offset, Snap snap) {
    const Vec2 stepped = snap.point(offset);
    if (geometry.kind == GeometryKind::rect && geometry.angle != 0) {
        return stepped;
    }
    const Vec2 aligned = snap.point(geometry.anchor() + offset) - geometry.anchor();
    return {stepped.x == 0 ? 0 : aligned.x, stepped.y == 0 ? 0 : aligned.y};
}

/// Drafts a rotation of the selection, and returns the angle to show.
float turn_by_handle(Document& document, Vec2 from, const Pointer& pointer) {
    const auto level = document.committed();
    const Selection& selection = document.selection;
    const Vec2 pivot = level->bounds_of_all(selection).value_or(Rect{}).centre();
    const float start =
        selection.size() > 1 ? 0 : level->at(*selection.begin()).geometries[0].angle;
    const float swept = heading_of(pointer.at - pivot) - heading_of(from - pivot);
    const float angle = pointer.snap.heading(start + swept);
    document.draft("Turn", rotate_pieces(*level, selection, angle - start));
    return angle;
}

/// A right-click removes a point, or a waypoint's heading.
void remove_by_handle(Document& document, const Handle& handle) {
    if (handle.kind == HandleKind::vertex) {
        document.pick_waypoint({});
        document.apply("Remove a point",
                       reshape_pieces(*document.level(), document.selection, [&](Geometries& all) {
                           all[handle.geometry] =
                               without_vertex(all[handle.geometry], handle.index);
                       }));
    } else if (handle.kind == HandleKind::heading) {
        document.apply("Remove a heading",
                       reshape_pieces(*document.level(), document.selection, [&](Geometries& all) {
                           all[handle.geometry].stops[handle.index].face.reset();
                       }));
    }
}

/// The waypoint that a handle belongs to, or that dragging it would make.
std::optional<WaypointRef> waypoint_of(const PieceInfo& info, const Handle& handle) {
    if (handle.kind == HandleKind::turn || !info.geometries[handle.geometry].can_stop) {
        return std::nullopt;
    }
    return WaypointRef{info.piece, handle.geometry,
                       handle.index + (handle.kind == HandleKind::midpoint ? 1 : 0)};
}

}  // namespace

std::string measure_of(const Geometry& geometry) {
    if (geometry.kind == GeometryKind::rect) {
        return fmt::format("{} × {} m", tidy_json(geometry.size.x), tidy_json(geometry.size.y));
    }
    const bool has_radius = !geometry.has_vertices() && geometry.radius > 0;
    return has_radius ? fmt::format("radius {} m", tidy_json(geometry.radius)) : "";
}

ToolOverlay SelectTool::update(Document& document, const Pointer& pointer) {
    ToolOverlay overlay;
    const std::optional<Handle> handle = handle_at(
        handles_of(*document.level(), document.selection, pointer.unit, document.waypoint()),
        pointer);
    if (!drag_ && pointer.is_right_click && handle) {
        remove_by_handle(document, *handle);
    } else if (pointer.is_pressed) {
        begin_drag(document, pointer, handle);
    }
    if (drag_) {
        drag_->has_moved = drag_->has_moved || !pointer.is_near(drag_->from);
        if (drag_->has_moved) {
            continue_drag(document, pointer, overlay);
        }
        if (!pointer.is_held) {
            end_drag(document, pointer);
        }
    } else if (!handle) {
        overlay.hovered = piece_at(document, pointer);
        // One trigger's pin looks like another's.
        if (overlay.hovered && overlay.hovered->list == "triggers") {
            overlay.measure = json::excerpt(document.level()->at(*overlay.hovered).title);
        }
    }
    return overlay;
}

void SelectTool::begin_drag(Document& document, const Pointer& pointer,
                            const std::optional<Handle>& handle) {
    document.commit();
    drag_ = {pointer.at, handle, handle ? std::nullopt : piece_at(document, pointer)};
    const auto level = document.level();
    document.pick_waypoint(handle ? waypoint_of(level->at(*document.selection.begin()), *handle)
                                  : std::nullopt);
    if (!drag_->piece || pointer.adds) {
        return;
    }
    // Patches cover most of a map, so a drag that starts on one draws a box unless it is selected.
    const Piece piece = *drag_->piece;
    const PieceInfo& info = level->at(piece);
    // A waypoint under its guard takes a second click, so that the first shows the guard.
    const bool is_on_its_body = piece.list == "enemies" && part_at(info, pointer) == 0;
    if (!is_on_its_body || document.selection == Selection{piece}) {
        document.pick_waypoint(waypoint_at(info, pointer));
    }
    if (!document.selection.contains(piece) && piece.list != "patches") {
        document.selection = {piece};
    }
    if (const std::optional<WaypointRef> waypoint = document.waypoint();
        waypoint && !is_on_its_body) {
        drag_->handle = {HandleKind::vertex, pointer.at, waypoint->geometry, waypoint->index};
        return;
    }
    drag_->moves_selection = document.selection.contains(piece) && !info.geometries.empty();
    drag_->part = piece.list == "triggers" ? part_at(info, pointer) : 0;
}

void SelectTool::continue_drag(Document& document, const Pointer& pointer,
                               ToolOverlay& overlay) const {
    const auto level = document.committed();
    if (drag_->moves_selection) {
        const Geometry& body = level->at(*drag_->piece).geometries[drag_->part];
        const Vec2 offset = snapped_offset(body, pointer.at - drag_->from, pointer.snap);
        document.draft("Move", move_pieces(*level, document.selection, offset, drag_->part));
    } else if (!drag_->handle) {
        overlay.box = bounds_of(std::array{drag_->from, pointer.at});
    } else if (const Handle handle = *drag_->handle; handle.kind == HandleKind::turn) {
        overlay.measure = fmt::format("{}°", turn_by_handle(document, handle.at, pointer));
    } else {
        document.draft(
            "Reshape", reshape_pieces(*level, document.selection, [&](Geometries& geometries) {
                geometries[handle.geometry] =
                    dragged(geometries[handle.geometry], handle, pointer.at, pointer.snap);
                const Geometry& result = geometries[handle.geometry];
                overlay.measure = handle.kind == HandleKind::heading
                                      ? fmt::format("{}°", *result.stops[handle.index].face)
                                      : measure_of(result);
            }));
    }
}

void SelectTool::end_drag(Document& document, const Pointer& pointer) {
    const Drag drag = *drag_;
    finish(document);
    if (drag.handle || (drag.moves_selection && drag.has_moved)) {
        return;
    }
    if (!pointer.adds) {
        document.selection.clear();
    }
    if (drag.has_moved) {
        document.selection.merge(pieces_in(document, bounds_of(std::array{drag.from, pointer.at})));
    } else if (drag.piece && document.selection.erase(*drag.piece) == 0) {
        document.selection.insert(*drag.piece);
    }
}

std::string SelectTool::instructions(const Document& document) const {
    if (document.selection.empty()) {
        return "Click a piece or drag a box to select. Choose something on the left to place it. "
               "Right-drag pans, and the wheel zooms.";
    }
    if (document.waypoint()) {
        return "Drag the ring to set the way to face here, and type a Wait on the right. A "
               "right-click removes the waypoint, or its heading.";
    }
    return "Drag to move; Ctrl ignores the grid. Squares reshape, the ring turns, and a "
           "right-click removes a point. Shift-click selects more.";
}

}  // namespace nightjar::editor

#include "editor/tools/link_tools.hpp"

#include <utility>

#include "editor/document/wiring.hpp"
#include "editor/tools/picking.hpp"

namespace nightjar::editor {
namespace {

bool has_routable_selection(const Document& document) {
    return document.selection.size() == 1 &&
           can_have_route(*document.level(), *document.selection.begin());
}

void draft_route(Document& document, const std::vector<Vec2>& route) {
    const auto set_route = [&](Geometries& geometries) {
        if (geometries.back().kind != GeometryKind::route) {
            geometries.push_back({GeometryKind::route});
        }
        geometries.back().points = route;
    };
    document.draft("Draw a route",
                   reshape_pieces(*document.committed(), document.selection, set_route));
}

}  // namespace

bool can_have_route(const LevelSnapshot& level, Piece piece) {
    const PieceInfo& info = level.at(piece);
    if (!info.takes("route") || info.geometries.empty()) {
        return false;
    }
    return piece.list == "flocks" ||
           formats::read_named(info.value.peek("type"), "", level.library().units)
               .is_ground_mover();
}

ToolOverlay RouteTool::update(Document& document, const Pointer& pointer) {
    const auto level = document.committed();
    if (!has_routable_selection(document)) {
        std::optional<Piece> piece = piece_at(document, pointer);
        piece = piece && can_have_route(*level, *piece) ? piece : std::nullopt;
        if (piece && pointer.is_pressed) {
            document.selection = {*piece};
        }
        return {.hovered = piece};
    }
    const Vec2 post = level->at(*document.selection.begin()).geometries[0].points[0];
    const Vec2 last = route_.empty() ? post : route_.back();
    const bool is_at_an_end =
        pointer.is_near(last) || pointer.is_near(post) || pointer.snapped() == last;
    if (pointer.is_right_click || (pointer.is_pressed && is_at_an_end && is_busy())) {
        finish(document);
        return {};
    }
    if (pointer.is_pressed && !is_at_an_end) {
        if (route_.empty()) {
            route_.push_back(post);
        }
        route_.push_back(pointer.snapped());
        draft_route(document, route_);
    }
    return {.outlines = {Geometry{GeometryKind::route, {last, pointer.snapped()}}}};
}

void RouteTool::finish(Document& document) {
    Tool::finish(document);
    is_done_ = true;
}

bool RouteTool::undo_click(Document& document) {
    if (!is_busy()) {
        return false;
    }
    route_.pop_back();
    document.drop_draft();
    if (route_.size() > 1) {
        draft_route(document, route_);
    } else {
        route_.clear();
    }
    return true;
}

std::string RouteTool::instructions(const Document& document) const {
    if (!has_routable_selection(document)) {
        return "Click the guard, car or flock that is to have a route. Esc stops.";
    }
    return "Click each waypoint, then double-click, right-click or press Enter. It loops back to "
           "its start.";
}

ToolOverlay WireTool::update(Document& document, const Pointer& pointer) {
    const auto level = document.level();
    const bool is_released = std::exchange(was_held_, pointer.is_held) && !pointer.is_held;
    std::optional<Piece> piece = piece_at(document, pointer);
    if (!from_) {
        piece = piece && can_start_wire(level->at(*piece)) ? piece : std::nullopt;
        from_ = pointer.is_pressed ? piece : std::nullopt;
        return {.hovered = piece};
    }
    const Vec2 start = level->place_of(*from_).value_or(pointer.at);
    std::optional<Edit> edit = piece ? toggle_wire(*level, *from_, *piece) : std::nullopt;
    ToolOverlay overlay{.hovered = edit ? piece : std::nullopt,
                        .outlines = {Geometry{GeometryKind::route, {start, pointer.at}}},
                        .measure = edit ? edit->status : ""};
    if (pointer.is_right_click || ((pointer.is_pressed || is_released) && piece != from_)) {
        if (edit && !pointer.is_right_click) {
            document.apply("Wire", std::move(*edit));
        }
        from_.reset();
    }
    return overlay;
}

std::string WireTool::instructions(const Document& /*document*/) const {
    return "Drag a switch to a turret, lamp, door or alarm; a key to a door; an enemy to its "
           "leader or its alarm. The same again unwires. Esc stops.";
}

}  // namespace nightjar::editor

#include "editor/tools/link_tools.hpp"

#include <utility>

#include "editor/document/wiring.hpp"
#include "editor/tools/picking.hpp"

namespace nightjar::editor {

bool can_have_route(const LevelSnapshot& level, Piece piece) {
    const PieceInfo& info = level.at(piece);
    if (!info.takes("route") || info.geometries.empty()) {
        return false;
    }
    return piece.list == "flocks" || piece.list == "escapes" ||
           formats::read_named(info.value.peek("type"), "", level.library().units)
               .is_ground_mover();
}

bool RouteTool::suits(const LevelSnapshot& level, Piece piece) const {
    const PieceInfo& info = level.at(piece);
    return holder_.empty() ? can_have_route(level, piece) && info.takes(key_)
                           : value_at(info.value, holder_).is_object();
}

bool RouteTool::has_its_piece(const Document& document) const {
    return document.selection.size() == 1 && suits(*document.level(), *document.selection.begin());
}

void RouteTool::draft_route(Document& document) const {
    const auto set_route = [&](Geometries& geometries) {
        const auto old = std::ranges::find_if(geometries, [&](const Geometry& geometry) {
            return geometry.key == key_ && geometry.holder == holder_;
        });
        (old == geometries.end() ? geometries.emplace_back() : *old) = {
            .kind = GeometryKind::route, .points = route_, .holder = holder_, .key = key_};
    };
    document.draft("Draw a route",
                   reshape_pieces(*document.committed(), document.selection, set_route));
}

ToolOverlay RouteTool::update(Document& document, const Pointer& pointer) {
    const auto level = document.committed();
    if (!has_its_piece(document)) {
        std::optional<Piece> piece = piece_at(document, pointer);
        piece = piece && suits(*level, *piece) ? piece : std::nullopt;
        if (piece && pointer.is_pressed) {
            document.selection = {*piece};
        }
        is_done_ = !holder_.empty();
        return {.hovered = piece};
    }
    // A piece's own route starts where it stands, and an action's wherever it is first clicked.
    std::vector<Vec2> so_far = route_;
    if (so_far.empty() && holder_.empty()) {
        so_far = {level->at(*document.selection.begin()).geometries[0].points[0]};
    }
    const bool is_at_an_end =
        !so_far.empty() && (pointer.is_near(so_far.back()) || pointer.is_near(so_far.front()) ||
                            pointer.snapped() == so_far.back());
    if (pointer.is_right_click || (pointer.is_pressed && is_at_an_end && is_busy())) {
        finish(document);
        return {};
    }
    const Vec2 last = so_far.empty() ? pointer.snapped() : so_far.back();
    if (pointer.is_pressed && !is_at_an_end) {
        route_ = so_far;
        route_.push_back(pointer.snapped());
        draft_route(document);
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
    if (route_.size() > (holder_.empty() ? 1 : 0)) {
        draft_route(document);
    } else {
        route_.clear();
    }
    return true;
}

std::string RouteTool::instructions(const Document& document) const {
    if (!has_its_piece(document)) {
        return "Click the guard, car or flock that is to have a route. Esc stops.";
    }
    return "Click each waypoint, then double-click, right-click or press Enter. Afterwards, click "
           "one to set its wait and heading.";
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

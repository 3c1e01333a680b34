#include "editor/tools/picking.hpp"

namespace nightjar::editor {
namespace {

// Where pieces overlap, the one with the highest priority is picked.
constexpr int ground_priority = 0;
constexpr int cover_priority = 1;
constexpr int area_priority = 2;
constexpr int line_priority = 3;
constexpr int solid_priority = 4;
constexpr int door_priority = 5;
/// For the pins of triggers and places, which must not hide a guard who stands there.
constexpr int marker_priority = 6;
constexpr int spot_priority = 7;

int priority_of_shape(Piece piece) {
    if (piece.list == "things" || piece.list == "walls") {
        return piece.list == "things" ? door_priority : solid_priority;
    }
    if (piece.list == "patches") {
        return ground_priority;
    }
    return piece.list == "objectives" ? area_priority : cover_priority;
}

std::optional<int> pick_priority(const PieceInfo& info, const Geometry& geometry,
                                 const Pointer& pointer) {
    constexpr float point_radius = 0.55F;
    constexpr float least_pick_radius = 10;
    constexpr float line_pick_radius = 4;
    const Piece piece = info.piece;
    const float away = distance_to(geometry, pointer.at);
    if (geometry.kind == GeometryKind::spot) {
        if (away <= std::max(point_radius, least_pick_radius * pointer.unit)) {
            return layer_of(piece.list) == Layer::triggers ? marker_priority : spot_priority;
        }
        return info.body && info.body->gap_to(pointer.at) <= 0 ? std::optional(door_priority)
                                                               : std::nullopt;
    }
    const auto is_near = [&](Vec2 point) { return pointer.is_near(point); };
    const bool is_on_line = away <= line_pick_radius * pointer.unit ||
                            (geometry.can_stop && std::ranges::any_of(geometry.points, is_near));
    if (geometry.kind == GeometryKind::link) {
        return is_on_line || away <= point_radius ? std::optional(door_priority) : std::nullopt;
    }
    if (geometry.kind == GeometryKind::route || is_invisible_area(piece, geometry)) {
        return is_on_line ? std::optional(line_priority) : std::nullopt;
    }
    if (!is_on_line && !covers(geometry, pointer.at)) {
        return std::nullopt;
    }
    return priority_of_shape(piece);
}

}  // namespace

bool is_invisible_area(Piece piece, const Geometry& geometry) {
    return geometry.is_shape() &&
           (!geometry.holder.empty() || layer_of(piece.list) == Layer::hints);
}

std::optional<Piece> piece_at(const Document& document, const Pointer& pointer) {
    const LevelSnapshot& level = *document.level();
    std::optional<Piece> best;
    std::pair<int, float> best_rank;
    const auto consider = [&](const PieceInfo& info, const Geometry& geometry) {
        const std::optional<int> priority = pick_priority(info, geometry, pointer);
        if (!priority || !document.layers().can_pick(info.piece)) {
            return;
        }
        // Among points the nearest wins, and among other kinds the one that is drawn last.
        const std::pair rank(*priority,
                             priority >= marker_priority ? -distance_to(geometry, pointer.at) : 0);
        if (!best || rank >= best_rank) {
            best = info.piece;
            best_rank = rank;
        }
    };
    for (const auto& [piece, info] : level.pieces()) {
        for (const Geometry& geometry : info.geometries) {
            consider(info, geometry);
        }
        if (piece.list == "triggers" || info.is_pinned()) {
            consider(info, {.points = {*level.place_of(piece)}});
        }
    }
    return best;
}

int part_at(const PieceInfo& info, const Pointer& pointer) {
    const int part = find_index(info.geometries, [&](const Geometry& geometry) {
        return pick_priority(info, geometry, pointer).has_value();
    });
    return std::max(part, 0);
}

std::optional<WaypointRef> waypoint_at(const PieceInfo& info, const Pointer& pointer) {
    for (int number = 0; number < count_of(info.geometries); ++number) {
        const Geometry& route = info.geometries[number];
        const int index =
            find_index(route.points, [&](Vec2 point) { return pointer.is_near(point); });
        if (route.can_stop && index != none) {
            return WaypointRef{info.piece, number, index};
        }
    }
    return std::nullopt;
}

Selection pieces_in(const Document& document, Rect box) {
    const LevelSnapshot& level = *document.level();
    return level.pieces_where([&](const PieceInfo& info) {
        const std::optional<Rect> bounds = level.bounds_of_all({info.piece});
        return bounds && document.layers().can_pick(info.piece) && contains(box, bounds->low) &&
               contains(box, bounds->high);
    });
}

}  // namespace nightjar::editor

#include "editor/document/geometry_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/enum.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

std::vector<Vec2> points_in(json::Value list) {
    std::vector<Vec2> points;
    for (const json::Value point : list.items()) {
        points.push_back((point.is_object() ? point.peek("at") : point).point());
    }
    return points;
}

std::optional<Geometry> read_any_shape(json::Value value, bool can_turn) {
    Geometry shape;
    if (value.peek("rect")) {
        const std::vector<json::Value> parts = value.peek("rect").tuple(4, "");
        shape.kind = GeometryKind::rect;
        shape.size = {parts[2].number(formats::extent_range, 1),
                      parts[3].number(formats::extent_range, 1)};
        const Vec2 corner{parts[0].number(json::coordinate_range),
                          parts[1].number(json::coordinate_range)};
        shape.points = {corner + shape.size / 2};
        shape.angle_key = can_turn ? "angle" : "";
        shape.angle = value.peek("angle").number(json::heading_range);
    } else if (value.peek("circle")) {
        const std::vector<json::Value> parts = value.peek("circle").tuple(3, "");
        shape.kind = GeometryKind::circle;
        shape.points = {
            {parts[0].number(json::coordinate_range), parts[1].number(json::coordinate_range)}};
        shape.radius = parts[2].number(formats::circle_radius_range, 1);
    } else if (value.peek("line")) {
        shape.kind = GeometryKind::line;
        shape.points = points_in(value.peek("line"));
        shape.radius =
            value.peek("thickness").number(formats::thickness_range, formats::default_thickness) /
            2;
    } else {
        shape.kind = GeometryKind::polygon;
        shape.points = points_in(value.peek("polygon"));
    }
    return shape.points.empty() ? std::nullopt : std::optional(shape);
}

Geometry read_spot(json::Value piece, const formats::KeyRows& keys, float default_radius) {
    Geometry spot{.points = {piece.peek("at").point()}};
    for (const char* key : {"angle", "facing"}) {
        spot.angle_key = formats::row_named(keys, key) != nullptr ? key : spot.angle_key;
    }
    spot.angle = piece.peek(spot.angle_key).number(json::heading_range);
    if (default_radius > 0) {
        spot.radius = piece.peek("radius").number(formats::roaming_range, default_radius);
    }
    if (piece.peek("arc")) {
        const std::vector<json::Value> ends = piece.peek("arc").tuple(2, "");
        spot.arc = {ends[0].number(json::heading_range), ends[1].number(json::heading_range)};
    }
    return spot;
}

std::string geometry_json(const Geometry& geometry) {
    const Vec2 first = geometry.anchor();
    if (geometry.kind == GeometryKind::rect) {
        return tidy_json(std::array{first.x, first.y, geometry.size.x, geometry.size.y});
    }
    if (geometry.kind == GeometryKind::circle) {
        return tidy_json(std::array{first.x, first.y, geometry.radius});
    }
    std::vector<std::string> points;
    points.reserve(geometry.points.size());
    for (const Vec2 point : geometry.points) {
        points.push_back(tidy_json(std::array{point.x, point.y}));
    }
    return geometry.has_vertices() ? fmt::format("[{}]", fmt::join(points, ", ")) : points[0];
}

/// Each point keeps the `wait` and `face` that it had. While points are only moved, they are
/// matched by their order, and when one is added or removed, by where they are.
std::string route_json(const Geometry& route, json::Value written) {
    const std::vector<json::Value> items = written.items();
    const std::vector<Vec2> before = points_in(written);
    std::vector<std::string> points;
    auto unmatched = before.begin();
    for (const Vec2 point : route.points) {
        const auto match = before.size() == route.points.size()
                               ? unmatched
                               : std::find(unmatched, before.end(), point);
        std::string text = tidy_json(std::array{point.x, point.y});
        if (match != before.end()) {
            unmatched = match + 1;
            if (const json::Value item = items[match - before.begin()]; item.is_object()) {
                json::EditableJson waypoint(item.source_text());
                waypoint.set({"at"}, text);
                text = waypoint.text();
            }
        }
        points.push_back(std::move(text));
    }
    return fmt::format("[{}]", fmt::join(points, ", "));
}

void write_link(json::EditableJson& piece, const formats::KeyRows& keys, const Geometry& link,
                const Geometry* old) {
    for (const int end : {0, 1}) {
        if (const Vec2 point = link.points[end]; old == nullptr || point != old->points[end]) {
            piece.set({end == 0 ? "from" : "to"}, tidy_json(std::array{point.x, point.y}),
                      json::names_of(keys));
        }
    }
}

}  // namespace

std::string_view key_of(GeometryKind kind) {
    return kind == GeometryKind::spot ? "at" : name_of(kind);
}

std::string tidy_json(float number) {
    constexpr double steps_in_a_metre = 1000;
    return json::to_json(std::round(number * steps_in_a_metre) / steps_in_a_metre);
}

std::string tidy_json(std::span<const float> numbers) {
    std::vector<std::string> parts;
    for (const float number : numbers) {
        parts.push_back(tidy_json(number));
    }
    return fmt::format("[{}]", fmt::join(parts, ", "));
}

Geometries read_geometries(json::Value piece, const formats::KeyRows& keys, float default_radius) {
    Geometries geometries;
    if (piece.peek("at")) {
        geometries.push_back(read_spot(piece, keys, default_radius));
    } else if (piece.peek("from") && piece.peek("to")) {
        geometries.push_back(
            {GeometryKind::link, {piece.peek("from").point(), piece.peek("to").point()}});
    } else if (const auto shape =
                   read_any_shape(piece, formats::row_named(keys, "angle") != nullptr)) {
        geometries.push_back(*shape);
    }
    for (const char* holder : {"area", "zone"}) {
        if (const auto shape = read_any_shape(piece.peek(holder), true)) {
            geometries.push_back(*shape);
            geometries.back().holder = holder;
        }
    }
    if (const std::vector<Vec2> route = points_in(piece.peek("route")); !route.empty()) {
        geometries.push_back({GeometryKind::route, route});
    }
    return geometries;
}

void write_geometry(json::EditableJson& piece, const formats::KeyRows& keys,
                    const Geometry& geometry, const Geometry* old) {
    const auto path_to = [&](std::string_view key) {
        return geometry.holder.empty() ? json::Words{key} : json::Words{geometry.holder, key};
    };
    const auto set = [&](std::string_view key, const std::string& json) {
        piece.set(path_to(key), json, json::names_of(keys));
    };
    if (geometry.kind == GeometryKind::link) {
        write_link(piece, keys, geometry, old);
        return;
    }
    if (geometry.points.empty()) {
        piece.erase(path_to(key_of(geometry.kind)));
        return;
    }
    if (old != nullptr && old->kind != geometry.kind) {
        for (const std::string_view key : {key_of(old->kind), {"angle"}, {"thickness"}}) {
            piece.erase(path_to(key));
        }
        old = nullptr;
    }
    if (old == nullptr || geometry_json(geometry) != geometry_json(*old)) {
        set(key_of(geometry.kind), geometry.kind == GeometryKind::route
                                       ? route_json(geometry, piece.root().peek("route"))
                                       : geometry_json(geometry));
    }
    if (geometry.angle != (old == nullptr ? 0 : old->angle)) {
        geometry.angle == 0 ? piece.erase(path_to(geometry.angle_key))
                            : set(geometry.angle_key, tidy_json(geometry.angle));
    }
    if (geometry.arc && (old == nullptr || geometry.arc != old->arc)) {
        set("arc", tidy_json(std::array{geometry.arc->x, geometry.arc->y}));
    }
    if (geometry.kind == GeometryKind::line &&
        geometry.radius != (old == nullptr ? formats::default_thickness / 2 : old->radius)) {
        set("thickness", tidy_json(2 * geometry.radius));
    }
    if (geometry.kind == GeometryKind::spot && old != nullptr && geometry.radius != old->radius) {
        set("radius", tidy_json(geometry.radius));
    }
}

}  // namespace nightjar::editor

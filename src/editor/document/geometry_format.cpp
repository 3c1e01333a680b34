#include "editor/document/geometry_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/enum.hpp"
#include "editor/document/route_format.hpp"
#include "editor/document/script.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

std::vector<Vec2> points_in(json::Value list) {
    std::vector<Vec2> points;
    for (const json::Value point : list.items()) {
        points.push_back(point.point());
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

void write_link(json::EditableJson& piece, const formats::KeyRows& keys, const Geometry& link,
                const Geometry* old) {
    for (const int end : {0, 1}) {
        if (const Vec2 point = link.points[end]; old == nullptr || point != old->points[end]) {
            piece.set({end == 0 ? "from" : "to"}, tidy_json(std::array{point.x, point.y}),
                      json::names_of(keys));
        }
    }
}

void write_route(json::EditableJson& object, const formats::KeyRows& keys, const Geometry& route,
                 const Geometry* old) {
    // An action must have a route, even an empty one.
    if (route.points.empty() && route.holder.empty()) {
        object.erase({route.key});
    } else if (old == nullptr || route.points != old->points || route.stops != old->stops) {
        object.set({route.key}, route_json(route), json::names_of(keys));
    }
}

void write_in_object(json::EditableJson& piece, const formats::KeyRows& keys,
                     const Geometry& geometry, const Geometry* old) {
    const auto set = [&](std::string_view key, const std::string& json) {
        piece.set({key}, json, json::names_of(keys));
    };
    if (geometry.kind == GeometryKind::link || geometry.kind == GeometryKind::route) {
        (geometry.kind == GeometryKind::link ? write_link : write_route)(piece, keys, geometry,
                                                                         old);
        return;
    }
    if (old != nullptr && old->kind != geometry.kind) {
        for (const std::string_view key : {key_of(old->kind), {"angle"}, {"thickness"}}) {
            piece.erase({key});
        }
        old = nullptr;
    }
    if (old == nullptr || geometry_json(geometry) != geometry_json(*old)) {
        set(geometry.key.empty() ? key_of(geometry.kind) : geometry.key, geometry_json(geometry));
    }
    if (geometry.angle != (old == nullptr ? 0 : old->angle)) {
        geometry.angle == 0 ? piece.erase({geometry.angle_key})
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

/// The areas, routes and points in a trigger's conditions and actions.
void add_script_geometries(json::Value trigger, Geometries& geometries) {
    for (const ScriptCall& call : calls_in_trigger(trigger)) {
        for (const sim::Parameter& parameter : call.parameters) {
            std::optional<Geometry> geometry;
            if (parameter.kind == ParameterKind::area) {
                geometry = read_any_shape(call.given, true);
            } else if (parameter.kind == ParameterKind::route) {
                geometry = read_route(call.given, parameter.name);
            } else if (const json::Value point = call.argument(parameter);
                       parameter.kind == ParameterKind::spot && point.is_list()) {
                geometry = Geometry{.points = {point.point()}, .key = parameter.name};
            }
            if (geometry) {
                geometry->holder = call.given_path();
                geometries.push_back(*geometry);
            }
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

Geometries read_geometries(json::Value piece, const formats::KeyRows& keys, float default_radius,
                           int format) {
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
            geometries.back().holder = {holder};
        }
    }
    for (const char* key : {"route", "wary_route"}) {
        if (const std::optional<Geometry> route = read_route(piece, key)) {
            geometries.push_back(*route);
        }
    }
    if (piece.peek("when") || piece.peek("do")) {
        add_script_geometries(piece, geometries);
    }
    for (Geometry& geometry : geometries) {
        const formats::KeyRow* row = formats::row_named(keys, geometry.key);
        geometry.can_stop = geometry.kind == GeometryKind::route &&
                            format >= formats::format_with_scripts &&
                            (row == nullptr || !row->members.empty());
    }
    return geometries;
}

void write_geometry(json::EditableJson& piece, const formats::KeyRows& keys,
                    const Geometry& geometry, const Geometry* old) {
    if (geometry.holder.empty()) {
        write_in_object(piece, keys, geometry, old);
        return;
    }
    if (geometry.holder.size() == 1 && !value_at(piece.root(), geometry.holder)) {
        piece.set({geometry.holder[0]}, "{}", json::names_of(keys));
    }
    edit_at(piece, geometry.holder,
            [&](json::EditableJson& holder) { write_in_object(holder, {}, geometry, old); });
}

}  // namespace nightjar::editor

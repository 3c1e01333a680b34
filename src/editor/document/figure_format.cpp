#include "editor/document/figure_format.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/enum.hpp"
#include "formats/keys/level_keys.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

std::vector<Vec2> points_in(Value list) {
    std::vector<Vec2> points;
    for (const Value point : list.items()) {
        points.push_back(point.point());
    }
    return points;
}

std::optional<Figure> read_any_shape(Value value, bool can_turn) {
    Figure shape;
    if (value.peek("rect")) {
        const std::vector<Value> parts = value.peek("rect").tuple(4, "");
        shape.kind = FigureKind::rect;
        shape.size = {parts[2].number(extent_range, 1), parts[3].number(extent_range, 1)};
        const Vec2 corner{parts[0].number(coordinate_range), parts[1].number(coordinate_range)};
        shape.points = {corner + shape.size / 2};
        shape.angle_key = can_turn ? "angle" : "";
        shape.angle = value.peek("angle").number(heading_range);
    } else if (value.peek("circle")) {
        const std::vector<Value> parts = value.peek("circle").tuple(3, "");
        shape.kind = FigureKind::circle;
        shape.points = {{parts[0].number(coordinate_range), parts[1].number(coordinate_range)}};
        shape.radius = parts[2].number(circle_radius_range, 1);
    } else if (value.peek("line")) {
        shape.kind = FigureKind::line;
        shape.points = points_in(value.peek("line"));
        shape.radius = value.peek("thickness").number(thickness_range, default_thickness) / 2;
    } else {
        shape.kind = FigureKind::polygon;
        shape.points = points_in(value.peek("polygon"));
    }
    return shape.points.empty() ? std::nullopt : std::optional(shape);
}

Figure read_spot(Value piece, const KeyRows& keys, float default_radius) {
    Figure spot{.points = {piece.peek("at").point()}};
    for (const char* key : {"angle", "facing"}) {
        spot.angle_key = row_named(keys, key) != nullptr ? key : spot.angle_key;
    }
    spot.angle = piece.peek(spot.angle_key).number(heading_range);
    if (default_radius > 0) {
        spot.radius = piece.peek("radius").number(roaming_range, default_radius);
    }
    if (piece.peek("arc")) {
        const std::vector<Value> ends = piece.peek("arc").tuple(2, "");
        spot.arc = {ends[0].number(heading_range), ends[1].number(heading_range)};
    }
    return spot;
}

std::string geometry_json(const Figure& figure) {
    const Vec2 first = figure.anchor();
    if (figure.kind == FigureKind::rect) {
        return tidy_json(std::array{first.x, first.y, figure.size.x, figure.size.y});
    }
    if (figure.kind == FigureKind::circle) {
        return tidy_json(std::array{first.x, first.y, figure.radius});
    }
    std::vector<std::string> points;
    points.reserve(figure.points.size());
    for (const Vec2 point : figure.points) {
        points.push_back(tidy_json(std::array{point.x, point.y}));
    }
    return figure.has_vertices() ? fmt::format("[{}]", fmt::join(points, ", ")) : points[0];
}

}  // namespace

std::string_view key_of(FigureKind kind) {
    return kind == FigureKind::spot ? "at" : name_of(kind);
}

std::string tidy_json(float number) {
    constexpr double steps_in_a_metre = 1000;
    return to_json(std::round(number * steps_in_a_metre) / steps_in_a_metre);
}

std::string tidy_json(std::span<const float> numbers) {
    std::vector<std::string> parts;
    for (const float number : numbers) {
        parts.push_back(tidy_json(number));
    }
    return fmt::format("[{}]", fmt::join(parts, ", "));
}

Figures read_figures(Value piece, const KeyRows& keys, float default_radius) {
    Figures figures;
    if (piece.peek("at")) {
        figures.push_back(read_spot(piece, keys, default_radius));
    } else if (const auto shape = read_any_shape(piece, row_named(keys, "angle") != nullptr)) {
        figures.push_back(*shape);
    }
    for (const char* holder : {"area", "zone"}) {
        if (const auto shape = read_any_shape(piece.peek(holder), true)) {
            figures.push_back(*shape);
            figures.back().holder = holder;
        }
    }
    if (const std::vector<Vec2> route = points_in(piece.peek("route")); !route.empty()) {
        figures.push_back({FigureKind::route, route});
    }
    return figures;
}

void write_figure(EditableJson& piece, const KeyRows& keys, const Figure& figure,
                  const Figure* old) {
    const auto path_to = [&](std::string_view key) {
        return figure.holder.empty() ? Words{key} : Words{figure.holder, key};
    };
    const auto set = [&](std::string_view key, const std::string& json) {
        piece.set(path_to(key), json, names_of(keys));
    };
    if (figure.points.empty()) {
        piece.erase(path_to(key_of(figure.kind)));
        return;
    }
    if (old != nullptr && old->kind != figure.kind) {
        for (const std::string_view key : {key_of(old->kind), {"angle"}, {"thickness"}}) {
            piece.erase(path_to(key));
        }
        old = nullptr;
    }
    if (old == nullptr || geometry_json(figure) != geometry_json(*old)) {
        set(key_of(figure.kind), geometry_json(figure));
    }
    if (figure.angle != (old == nullptr ? 0 : old->angle)) {
        figure.angle == 0 ? piece.erase(path_to(figure.angle_key))
                          : set(figure.angle_key, tidy_json(figure.angle));
    }
    if (figure.arc && (old == nullptr || figure.arc != old->arc)) {
        set("arc", tidy_json(std::array{figure.arc->x, figure.arc->y}));
    }
    if (figure.kind == FigureKind::line &&
        figure.radius != (old == nullptr ? default_thickness / 2 : old->radius)) {
        set("thickness", tidy_json(2 * figure.radius));
    }
    if (figure.kind == FigureKind::spot && old != nullptr && figure.radius != old->radius) {
        set("radius", tidy_json(figure.radius));
    }
}

}  // namespace nightjar

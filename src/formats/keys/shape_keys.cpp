// Shapes. The keys of one combine into a single `Shape`, so one function reads them all.

#include "formats/keys/object_formats.hpp"

namespace nightjar::formats::as {
namespace {

constexpr int fewest_corners = 3;
constexpr int fewest_line_points = 2;

KeyRow only_with(std::string_view other, KeyRow row) {
    row.only_with = other;
    return row;
}

const KeyRows& shape_keys() {
    static const KeyRows keys{
        {"rect", KeyKind::rect, "[x, y, width, height] in metres."},
        {.name = "polygon",
         .kind = KeyKind::points,
         .meaning = "Corners in either order. It may not cross itself.",
         .fewest = fewest_corners},
        {.name = "line",
         .kind = KeyKind::points,
         .meaning = "Points along it. Repeat the first one last for a closed ring.",
         .fewest = fewest_line_points},
        {"circle", KeyKind::circle, "[x, y, radius] in metres."},
        only_with("rect", {"angle", KeyKind::number, "Degrees clockwise about its centre.", "0",
                           json::heading_range}),
        only_with("line", {"thickness", KeyKind::number, "Metres across the line.",
                           json::to_json(default_thickness), thickness_range}),
    };
    return keys;
}

Rect read_rect(json::Value value) {
    const std::vector<json::Value> parts = value.tuple(4, "[x, y, width, height]");
    return rect_at(
        {parts[0].number(json::coordinate_range), parts[1].number(json::coordinate_range)},
        {parts[2].number(extent_range, 1), parts[3].number(extent_range, 1)});
}

/// Leaves out any point that repeats the one before.
std::vector<Vec2> read_points(json::Value value) {
    std::vector<Vec2> points;
    for (const json::Value item : value.items("points", most_items)) {
        if (const Vec2 point = item.point(); points.empty() || points.back() != point) {
            points.push_back(point);
        }
    }
    return points;
}

level::Shape read_polygon(json::Value value) {
    Polygon corners = read_points(value);
    if (corners.size() > 1 && corners.front() == corners.back()) {
        corners.pop_back();
    }
    if (count_of(corners) < fewest_corners) {
        value.error("a polygon needs at least 3 different points");
    } else if (crosses_itself(corners)) {
        value.error("this polygon crosses itself; list its corners in order round the outline");
    } else if (std::abs(signed_area(corners)) < 1e-6) {
        value.error(R"(this polygon has no area; use "line" for a thin wall)");
    } else {
        return level::polygon_shape(std::move(corners));
    }
    return {};
}

level::Shape read_line(json::Value value, json::Value thickness) {
    const float width = thickness.number(thickness_range, default_thickness);
    std::vector<Vec2> points = read_points(value);
    if (count_of(points) < fewest_line_points) {
        value.error("a line needs at least 2 different points");
        return {};
    }
    return level::line_shape(std::move(points), width);
}

level::Shape read_circle(json::Value value) {
    const std::vector<json::Value> parts = value.tuple(3, "[x, y, radius]");
    const Vec2 centre{parts[0].number(json::coordinate_range),
                      parts[1].number(json::coordinate_range)};
    return level::circle_shape(centre, parts[2].number(circle_radius_range, 1));
}

}  // namespace

level::Shape read_shape(json::Value value, json::Words keys) {
    if (value.is_list()) {
        value.expected(R"(an object with a shape, such as {"rect": [x, y, width, height]})");
        return {};
    }
    for (const KeyRow& row : shape_keys()) {
        if (std::ranges::count(keys, row.name) == 0) {
            keys.push_back(row.name);
        }
    }
    const json::Object given = value.object(keys);

    const auto is_given = [&](std::string_view key) { return static_cast<bool>(given[key]); };
    if (std::ranges::count_if(level::shape_kind_names, is_given) != 1) {
        given.self().error(R"(expected exactly one shape: "rect", "polygon", "line" or "circle")");
        return {};
    }
    if (!given["rect"]) {
        given["angle"].error(R"("angle" goes only with "rect"; remove it)");
    }
    if (given["line"]) {
        return read_line(given["line"], given["thickness"]);
    }
    given["thickness"].error(R"("thickness" goes only with "line"; remove it)");
    if (given["rect"]) {
        return level::rect_shape(read_rect(given["rect"]),
                                 given["angle"].number(json::heading_range));
    }
    return given["circle"] ? read_circle(given["circle"]) : read_polygon(given["polygon"]);
}

ValueFormat<Rect> rect() {
    return {{.kind = KeyKind::rect},
            [](json::Value value, Rect& target, LoadContext&) { target = read_rect(value); }};
}

ValueFormat<level::Shape> shape() {
    return {{.kind = KeyKind::object, .object_name = "shape", .members = shape_keys()},
            [](json::Value value, level::Shape& target, LoadContext&) {
                target = read_shape(value, {});
            }};
}

}  // namespace nightjar::formats::as

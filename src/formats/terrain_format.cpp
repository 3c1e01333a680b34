#include "formats/terrain_format.hpp"

#include <fmt/format.h>

#include "formats/keys/level_keys.hpp"

namespace nightjar {
namespace {

constexpr int most_walls = 20'000;
constexpr int most_corners = 10'000;
constexpr int most_lamps = 2'000;
constexpr float usual_thickness = 0.3F;

/// Leaves out any point that repeats the one before.
std::vector<Vec2> read_points(Value list) {
    std::vector<Vec2> points;
    for (const Value item : list.items("points", most_corners)) {
        if (const Vec2 point = item.point(); points.empty() || points.back() != point) {
            points.push_back(point);
        }
    }
    return points;
}

Shape read_polygon(Value value) {
    Polygon corners = read_points(value);
    if (corners.size() > 1 && corners.front() == corners.back()) {
        corners.pop_back();
    }
    if (corners.size() < 3) {
        value.error("a polygon needs at least 3 different points");
    } else if (crosses_itself(corners)) {
        value.error("this polygon crosses itself; list its corners in order round the outline");
    } else if (std::abs(signed_area(corners)) < 1e-6) {
        value.error(R"(this polygon has no area; use "line" for a thin wall)");
    } else {
        return polygon_shape(std::move(corners));
    }
    return {};
}

Shape read_line(Value value, Value thickness) {
    const float width = thickness.number(thickness_range, usual_thickness);
    std::vector<Vec2> points = read_points(value);
    if (points.size() < 2) {
        value.error("a line needs at least 2 different points");
        return {};
    }
    return line_shape(std::move(points), width);
}

Shape read_circle(Value value) {
    const std::vector<Value> parts = value.tuple(3, "[x, y, radius]");
    const Vec2 centre{parts[0].number(coordinate_range), parts[1].number(coordinate_range)};
    return circle_shape(centre, parts[2].number(circle_radius_range, 1));
}

WallStyle usual_style(const Wall& wall) {
    switch (wall.type) {
        case WallType::low:
            return WallStyle::sandbags;
        case WallType::fence:
            return WallStyle::wire;
        case WallType::deep_water:
            return WallStyle::sea;
        case WallType::wall:
            break;
    }
    return wall.shape.kind == ShapeKind::circle ? WallStyle::tank : WallStyle::stone;
}

Surface usual_ground(Setting setting) {
    switch (setting) {
        case Setting::snow:
            return Surface::snow;
        case Setting::harbour:
            return Surface::concrete;
        case Setting::farmland:
            break;
    }
    return Surface::grass;
}

Wall read_wall(Value value) {
    Wall wall{.shape = read_shape(value, names_of(wall_keys()))};
    wall.type = value.peek("type").choice("wall type", wall_type_names, WallType::wall);
    wall.style = value.peek("style").choice("style", wall_style_names, usual_style(wall));
    return wall;
}

Patch read_patch(Value value) {
    Patch patch{.shape = read_shape(value, names_of(patch_keys()))};
    if (value.is_object()) {
        patch.surface =
            Object(value).required("surface").choice("surface", surface_names, patch.surface);
    }
    return patch;
}

Prop read_prop(Value value, const Library& library) {
    const Object object = value.object(names_of(prop_keys()));
    return {.sprite = read_asset_name(object.required("sprite", R"("pallet")"), "prop", library,
                                      library.props),
            .at = object.required("at").point(),
            .angle = object["angle"].number(heading_range),
            .scale = object["scale"].number(prop_scale_range, 1)};
}

Lamp read_lamp(Value value) {
    const Object object = value.object(names_of(lamp_keys()));
    const Lamp usual;
    return {.at = object.required("at").point(),
            .radius = object["radius"].number(lamp_radius_range, usual.radius),
            .color = object["color"].color(usual.color)};
}

}  // namespace

Rect read_rect(Value value) {
    const std::vector<Value> parts = value.tuple(4, "[x, y, width, height]");
    return rect_at({parts[0].number(coordinate_range), parts[1].number(coordinate_range)},
                   {parts[2].number(extent_range, 1), parts[3].number(extent_range, 1)});
}

Shape read_shape(Value value, Words keys) {
    if (value.is_list()) {
        value.expected(R"(an object with a shape, such as {"rect": [x, y, width, height]})");
        return {};
    }
    for (const KeyRow& row : shape_keys()) {
        if (std::ranges::count(keys, row.name) == 0) {
            keys.push_back(row.name);
        }
    }
    const Object object = value.object(keys);

    const auto is_given = [&](std::string_view key) { return static_cast<bool>(object[key]); };
    if (std::ranges::count_if(shape_kind_names, is_given) != 1) {
        object.self().error(R"(expected exactly one shape: "rect", "polygon", "line" or "circle")");
        return {};
    }
    if (!object["rect"]) {
        object["angle"].error(R"("angle" goes only with "rect"; remove it)");
    }
    if (object["line"]) {
        return read_line(object["line"], object["thickness"]);
    }
    object["thickness"].error(R"("thickness" goes only with "line"; remove it)");
    if (object["rect"]) {
        return rect_shape(read_rect(object["rect"]), object["angle"].number(heading_range));
    }
    return object["circle"] ? read_circle(object["circle"]) : read_polygon(object["polygon"]);
}

Terrain read_terrain(const Object& level, const Library& library) {
    Terrain terrain;
    // After a bad size, the largest map keeps every position from being reported as well.
    const auto largest = static_cast<float>(side_range.highest);
    const std::vector<Value> size = level.required("size").tuple(2, "[width, height]");
    terrain.size = {size[0].number(side_range, largest), size[1].number(side_range, largest)};
    terrain.setting = level["setting"].choice("setting", setting_names, terrain.setting);
    terrain.weather = level["weather"].choice("weather", weather_names, terrain.weather);
    terrain.ground =
        level["ground"].choice("surface", surface_names, usual_ground(terrain.setting));
    for (const Value item : level["patches"].items("patches", most_walls)) {
        terrain.patches.push_back(read_patch(item));
    }
    for (const Value item : level["walls"].items("walls", most_walls)) {
        terrain.walls.push_back(read_wall(item));
    }
    for (const Value item : level["shelters"].items("shelters", most_lamps)) {
        terrain.shelters.push_back(read_shape(item, {}));
    }
    for (const Value item : level["bushes"].items("bushes", most_lamps)) {
        terrain.bushes.push_back(read_shape(item, {}));
    }
    for (const Value item : level["props"].items("props", most_walls)) {
        terrain.props.push_back(read_prop(item, library));
    }
    for (const Value item : level["lamps"].items("lamps", most_lamps)) {
        terrain.lamps.push_back(read_lamp(item));
    }
    return terrain;
}

}  // namespace nightjar

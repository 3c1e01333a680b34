#include "authoring/tiled/import.hpp"

#include "authoring/tiled/field_writer.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::authoring::tiled {
namespace {

struct Extent {
    /// Converts the map's pixels to the level's metres.
    Transform to_metres;
    Vec2 size;
};

double scale_property(const Map& map) {
    for (const std::string_view name : {"metres_per_tile", "meters_per_tile"}) {
        if (const Property* property = find_property(map.properties, name)) {
            return checked_number(name, property->value, metres_per_tile_range, property->location);
        }
    }
    return 1;
}

/// A map that names no format gets the first, so that importing it again changes nothing.
int format_property(const Map& map) {
    const Property* property = find_property(map.properties, "format");
    return property == nullptr ? 1
                               : static_cast<int>(checked_number("format", property->value,
                                                                 {1, formats::newest_level_format},
                                                                 property->location));
}

/// The pixels that the tiles and objects of a map cover. Nothing if it has none.
std::optional<Rect> drawn_bounds(const Map& map) {
    std::optional<Rect> bounds;
    const auto cover = [&](Rect more) {
        const Rect known = bounds.value_or(more);
        bounds = {{std::min(known.low.x, more.low.x), std::min(known.low.y, more.low.y)},
                  {std::max(known.high.x, more.high.x), std::max(known.high.y, more.high.y)}};
    };
    for (const Layer& layer : map.layers) {
        for (const Chunk& chunk : layer.chunks) {
            for (int index = 0; index < count_of(chunk.cells); ++index) {
                if (chunk.cells[index] != 0) {
                    const Vec2 corner = layer.offset + chunk.corner_of(index, map.cell_size);
                    cover(rect_at(corner, map.cell_size));
                }
            }
        }
        for (const MapObject& object : layer.objects) {
            const PlacedShape geometry = shape_of(object).placed_in(Transform{layer.offset});
            // Someone may stand on a point or walk along a line, and needs room to.
            const float room = geometry.points.empty() || geometry.form == ObjectShape::polygon
                                   ? 0
                                   : map.cell_size.x / 2;
            cover(grown(bounds_of(geometry.outline()), room));
        }
    }
    return bounds;
}

/// The whole cells that cover the bounds.
Rect in_whole_cells(Rect bounds, Vec2 cell) {
    constexpr float rounding_error = 0.01F;
    const Rect inner = grown(bounds, -rounding_error);
    return {{std::floor(inner.low.x / cell.x) * cell.x, std::floor(inner.low.y / cell.y) * cell.y},
            {std::ceil(inner.high.x / cell.x) * cell.x, std::ceil(inner.high.y / cell.y) * cell.y}};
}

/// How much of the map the level covers, and at what scale. Refuses a map that is too large.
Extent extent_of(const Map& map, std::optional<double> metres_per_tile, ImportLog& log) {
    Rect pixels{{}, box_transform({}, map.cell_size).turn(map.size_in_cells)};
    if (const std::optional<Rect> drawn = map.is_infinite ? drawn_bounds(map) : std::nullopt) {
        pixels = in_whole_cells(*drawn, map.cell_size);
    }
    // One scale serves both ways, so that tiles which are not square do not squash the map.
    const double metres = metres_per_tile ? *metres_per_tile : scale_property(map);
    const auto scale = static_cast<float>(metres / map.cell_size.x);
    const Extent extent{box_transform(-pixels.low * scale, {scale, scale}), pixels.size() * scale};

    constexpr double half_a_millimetre = 0.0005;
    if (std::max(extent.size.x, extent.size.y) > formats::side_range.highest + half_a_millimetre) {
        map.location.refuse(
            "the map is too large, at {} by {} m; the limit is {} m a side, so make it smaller or "
            "lower \"metres_per_tile\"",
            number_text(extent.size.x), number_text(extent.size.y), formats::side_range.highest);
    }
    if (pixels.low != Vec2{}) {
        log.warn(map.location,
                 fmt::format("the map is infinite, so the level's [0, 0] is its tile {}, {}",
                             number_text(pixels.low.x / map.cell_size.x),
                             number_text(pixels.low.y / map.cell_size.y)));
    }
    return extent;
}

void convert_map_properties(const Conversion& conversion) {
    const Map& map = conversion.map;
    for (const Field& field :
         fields_for(map.properties, rows_in(formats::level_keys()), "a level", conversion)) {
        const Property* property = find_property(map.properties, field.key);
        const Location& location = property != nullptr ? property->location : map.location;
        conversion.level.set(field.key,
                             {{location, "property " + in_quotes(field.key)}, field.json});
    }
}

void convert_layers(Conversion& conversion) {
    const std::vector<SceneObject>& objects = conversion.scene.objects();
    auto object = objects.begin();
    for (const Layer& layer : conversion.map.layers) {
        const std::string label = "layer " + in_quotes(layer.name);
        const std::string& class_name = layer.labels.front().class_name;
        if (!class_name.empty() && conversion.classes.named(class_name) == nullptr) {
            conversion.log.left_out(layer.location, "the class of " + label,
                                    conversion.classes.unknown(class_name));
        }
        bool is_used = convert_tiles(layer, conversion);
        for (; object != objects.end() && object->layer == &layer; ++object) {
            is_used = convert_object(*object, conversion) || is_used;
        }
        // Layers of walls are often hidden to show the picture under them.
        if (is_used && !layer.is_visible) {
            conversion.log.warn(layer.location, fmt::format("{} is hidden, but is imported; {}",
                                                            label, how_to_ignore));
        }
    }
}

/// All that is made on the way is freed before the level is checked, which takes memory too.
LevelWriter convert_map(const Map& map, const formats::AssetDatabase& library,
                        const Overrides& overrides, ImportLog& log) {
    const Extent extent = extent_of(map, overrides.metres_per_tile, log);
    const int format = overrides.format ? *overrides.format : format_property(map);
    const Origin whole_map{map.location, "the map"};
    LevelWriter level(whole_map);
    level.set("format", {whole_map, std::to_string(format)});
    level.set("size", {whole_map, point_text(extent.size)});

    const Classes classes(library, format);
    Conversion conversion{map, classes, extent.to_metres, level, log};
    convert_map_properties(conversion);
    convert_layers(conversion);
    return level;
}

}  // namespace

std::optional<std::string> import_map(const std::filesystem::path& path,
                                      const formats::AssetDatabase& library,
                                      const Overrides& overrides, files::Diagnostics& diagnostics) {
    ImportLog log(diagnostics);
    try {
        const Map map = read_map(path, log);
        LevelWriter level = convert_map(map, library, overrides, log);
        std::string text = log.has_errors() ? "" : level.checked_text(library, log);
        if (!log.has_errors()) {
            return text;
        }
    } catch (const ImportError& error) {
        diagnostics.add(error.diagnostic);
    }
    return std::nullopt;
}

}  // namespace nightjar::authoring::tiled

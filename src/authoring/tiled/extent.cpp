#include "authoring/tiled/extent.hpp"

#include <fmt/format.h>

#include "authoring/tiled/import.hpp"
#include "authoring/tiled/shape_text.hpp"
#include "authoring/tiled/words.hpp"
#include "formats/keys/level_keys.hpp"

namespace nightjar::tiled {
namespace {

double scale_property(const Map& map) {
    for (const std::string_view name : {"metres_per_tile", "meters_per_tile"}) {
        if (const Property* property = find_property(map.properties, name)) {
            const double metres = parse_number(property->value).value_or(0);
            if (metres < metres_per_tile_range.lowest || metres > metres_per_tile_range.highest) {
                property->location.refuse(
                    fmt::format("expected a number from {} to {} for \"{}\", found {}",
                                metres_per_tile_range.lowest, metres_per_tile_range.highest, name,
                                in_quotes(property->value)));
            }
            return metres;
        }
    }
    return 1;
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

}  // namespace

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
    if (std::max(extent.size.x, extent.size.y) > side_range.highest + half_a_millimetre) {
        map.location.refuse(fmt::format(
            "the map is too large, at {} by {} m; the limit is {} m a side, so make it smaller or "
            "lower \"metres_per_tile\"",
            number_text(extent.size.x), number_text(extent.size.y), side_range.highest));
    }
    if (pixels.low != Vec2{}) {
        log.warn(map.location,
                 fmt::format("the map is infinite, so the level's [0, 0] is its tile {}, {}",
                             number_text(pixels.low.x / map.cell_size.x),
                             number_text(pixels.low.y / map.cell_size.y)));
    }
    return extent;
}

}  // namespace nightjar::tiled

#include "scenery/waters.hpp"

#include "level/outlines.hpp"

namespace nightjar::scenery {
namespace {

/// Clipping moves a corner by less than this.
constexpr float border_tolerance = 0.005F;

void add_all(std::vector<Polygon>& list, const std::vector<Polygon>& more) {
    list.insert(list.end(), more.begin(), more.end());
}

std::vector<Polygon> clipped_to(Rect map, const std::vector<Polygon>& outlines) {
    const std::vector<Polygon> whole{corners_of(map)};
    return level::cut_out(whole, level::cut_out(whole, outlines));
}

std::vector<Polygon> shallows_of(const level::Terrain& terrain) {
    return clipped_to(terrain.bounds(), outlines_of(terrain, level::Surface::water));
}

/// The way out of the map from its border: diagonal at a corner, and zero away from the border.
Vec2 outward_direction(Rect map, Vec2 point) {
    const auto side = [](float value, float low, float high) {
        if (value < low + border_tolerance) {
            return -1.0F;
        }
        return value > high - border_tolerance ? 1.0F : 0.0F;
    };
    return {side(point.x, map.low.x, map.high.x), side(point.y, map.low.y, map.high.y)};
}

/// A strip outside the map for each edge that lies along its border.
std::vector<Polygon> extensions_beyond(Rect map, const std::vector<Polygon>& outlines) {
    std::vector<Polygon> strips;
    for (const auto [from, to] : edges_of(outlines)) {
        if (outward_direction(map, lerp(from, to, 0.5F)) != Vec2{}) {
            strips.push_back({from + outward_direction(map, from) * sea_reach,
                              to + outward_direction(map, to) * sea_reach, to, from});
        }
    }
    return strips;
}

}  // namespace

level::Shape sea_of(const level::Terrain& terrain) {
    const Rect map = terrain.bounds();
    std::vector<Polygon> parts;
    for (const level::Wall& wall : terrain.walls) {
        if (wall.style == level::WallStyle::sea) {
            add_all(parts, wall.shape.outlines);
        }
    }
    parts = clipped_to(map, parts);
    add_all(parts, extensions_beyond(map, parts));
    if (terrain.setting == level::Setting::harbour) {
        add_all(parts, extensions_beyond(map, shallows_of(terrain)));
    }

    level::Shape sea;
    sea.outlines = level::cut_out(parts, {});
    for (const Polygon& outline : sea.outlines) {
        sea.points.insert(sea.points.end(), outline.begin(), outline.end());
    }
    if (!sea.points.empty()) {
        sea.bounds = bounds_of(sea.points);
    }
    return sea;
}

std::vector<Polygon> open_water_of(const level::Terrain& terrain) {
    std::vector<Polygon> water = sea_of(terrain).outlines;
    add_all(water, shallows_of(terrain));
    if (water.empty()) {
        return {};
    }
    std::vector<Polygon> solids;
    for (const level::Wall& wall : terrain.walls) {
        if (wall.style != level::WallStyle::sea) {
            add_all(solids, wall.shape.outlines);
        }
    }
    for (const level::Platform& platform : terrain.platforms) {
        add_all(solids, platform.shape.outlines);
    }
    return level::cut_out(water, solids);
}

}  // namespace nightjar::scenery

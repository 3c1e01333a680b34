#include "scenery/plants/forest.hpp"

#include <array>

#include "scenery/drawing/lighting.hpp"
#include "scenery/drawing/soft_mask.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr float forest_depth = 7;
constexpr float crown_spacing = 2.7F;
constexpr float pine_spacing = 2.2F;
constexpr float largest_overhang = 0.2F;
constexpr float shade_width = 1.5F;
constexpr Color darkness = rgb(0x060b0c);

float distance_outside(Rect map, Vec2 point) {
    return distance(point, nearest_point(map, point));
}

/// The ground from `margin` beyond the map to well past the canvas.
std::array<Polygon, 2> surroundings(const Canvas& canvas, Rect map, float margin) {
    const Rect seen = canvas.visible();
    Polygon hole = corners_of(grown(map, margin));
    std::ranges::reverse(hole);
    const Rect both = bounds_of(std::array{map.low, map.high, seen.low, seen.high});
    return {corners_of(grown(both, forest_depth)), hole};
}

/// Where no tree grows: the sea, and each patch that runs right through the forest, as a road does.
std::vector<level::Shape> clearings_of(const level::Terrain& terrain, const level::Shape& sea) {
    std::vector<level::Shape> clearings(sea.outlines.empty() ? 0 : 1, sea);
    const auto is_beyond = [&](Vec2 point) {
        return distance_outside(terrain.bounds(), point) >= forest_depth;
    };
    for (const level::Patch& patch : terrain.patches) {
        if (std::ranges::any_of(patch.shape.points, is_beyond)) {
            clearings.push_back(patch.shape);
        }
    }
    return clearings;
}

/// Plants trees on the land outside the map.
struct Forest {
    Canvas& canvas;
    FoliagePainter& foliage;
    Rect map;
    std::span<const level::Shape> clearings;

    /// Paints the clump, unless it would hang far over the map or stand in a clearing.
    void plant(const Clump& clump) const {
        const float gap = distance_outside(map, clump.centre);
        const auto holds_it = [&](const level::Shape& clearing) {
            return depth_in(clearing, clump.centre) >= -clump.radius / 2;
        };
        if (gap >= clump.radius - largest_overhang - 0.01F && gap < forest_depth &&
            std::ranges::none_of(clearings, holds_it)) {
            foliage.paint(canvas, clump);
        }
    }
};

void paint_undergrowth(const Forest& forest, Leaf leaf) {
    const Rect nearby = grown(forest.canvas.visible(), 1);
    for (const Box& step : steps_along(closed(corners_of(forest.map)), {0.8F, 1}, nearby)) {
        Random random = random_at(step.centre);
        const float radius = random.between(0.45F, 1);
        const Vec2 centre = step.centre - step.across() * (radius - largest_overhang);
        forest.plant({centre, radius, random.between(0.1F, 0.45F), leaf});
    }
}

void paint_crown(const Forest& forest, Vec2 cell) {
    constexpr int bough_count = 6;
    Random random = random_at(cell);
    const Vec2 trunk = cell + random.in_disc(0.8F);
    const Leaf leaf = random.below(3) == 0 ? Leaf::oak : Leaf::fir;
    const float light = random.between(0.15F, 0.42F);
    const auto paint_bough = [&](Vec2 offset, float extra_light) {
        forest.plant({trunk + offset, random.between(0.85F, 1.15F), light + extra_light, leaf});
    };
    float heading = random.between(0, full_turn);
    for (int bough = 0; bough < bough_count; ++bough) {
        heading += full_turn / bough_count;
        paint_bough(direction_of(heading) * 1.1F, 0.2F * dot(direction_of(heading), to_moon));
    }
    paint_bough(to_moon * 0.2F, 0.25F);
}

void paint_lone_pine(const Forest& forest, Vec2 cell) {
    Random random = random_at(cell);
    const Vec2 trunk = cell + random.in_disc(0.7F);
    const float room = distance_outside(forest.map, trunk) + largest_overhang;
    const float radius = std::min(random.between(1.3F, 2), room);
    if (!contains(forest.map, trunk)) {
        forest.plant({trunk, radius, random.between(0, 0.7F), Leaf::pine});
    }
}

bool is_well_inside(const Canvas& canvas, Rect map) {
    const Rect clearing = grown(map, -2 * shade_width);
    return contains(clearing, canvas.visible().low) && contains(clearing, canvas.visible().high);
}

}  // namespace

void paint_forest(Canvas& canvas, FoliagePainter& foliage, const level::Terrain& terrain,
                  const level::Shape& sea) {
    const Rect map = terrain.bounds();
    if (is_well_inside(canvas, map)) {
        return;
    }
    const bool is_snowy = terrain.setting == level::Setting::snow;
    const std::vector<level::Shape> clearings = clearings_of(terrain, sea);
    canvas.clip_outside(clearings, [&] {
        const SoftMask shade(canvas.window(), shade_width, [map](Canvas& stencil) {
            stencil.fill(surroundings(stencil, map, -0.5F), ink);
        });
        shade.paint(canvas, faded(ink, 0.6F));
        canvas.fill(surroundings(canvas, map, largest_overhang),
                    is_snowy ? rgb(0x2c3c54) : rgb(0x0a1a14));
    });

    const Forest forest{canvas, foliage, map, clearings};
    paint_undergrowth(forest, is_snowy ? Leaf::pine : Leaf::oak);
    const float spacing = is_snowy ? pine_spacing : crown_spacing;
    const Rect nearby = intersection(grown(canvas.visible(), crown_spacing),
                                     grown(map, forest_depth + crown_spacing));
    for (const Vec2 cell : grid_points(nearby, spacing)) {
        if (!contains(map, cell)) {
            (is_snowy ? paint_lone_pine : paint_crown)(forest, cell);
        }
    }
}

void paint_border_fade(Canvas& canvas, Rect map) {
    if (is_well_inside(canvas, map)) {
        return;
    }
    const SoftMask fade(canvas.window(), 0.5F);
    fade.paint(canvas, darkness, [map](float, Vec2 point) {
        return ramp(0, forest_depth, distance_outside(map, point));
    });
}

}  // namespace nightjar::scenery

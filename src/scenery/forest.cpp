#include "scenery/forest.hpp"

#include <array>

#include "scenery/field.hpp"
#include "scenery/lighting.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr float forest_depth = 7;
constexpr float crown_spacing = 2.7F;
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

void paint_undergrowth(Canvas& canvas, Foliage& foliage, Rect map) {
    const Rect nearby = grown(canvas.visible(), 1);
    for (const Plot& step : steps_along(closed(corners_of(map)), {0.8F, 1}, nearby)) {
        Random random = random_at(step.centre);
        const float radius = random.between(0.45F, 1);
        const Vec2 centre = step.centre - step.across() * (radius - largest_overhang);
        foliage.paint(canvas, {centre, radius, random.between(0.1F, 0.45F), Leaf::oak});
    }
}

void paint_crown(Canvas& canvas, Foliage& foliage, Rect map, Vec2 cell) {
    constexpr int bough_count = 6;
    Random random = random_at(cell);
    const Vec2 trunk = cell + random.in_disc(0.8F);
    const Leaf leaf = random.below(3) == 0 ? Leaf::oak : Leaf::fir;
    const float light = random.between(0.15F, 0.42F);
    const auto paint_bough = [&](Vec2 offset, float extra_light) {
        const float radius = random.between(0.85F, 1.15F);
        const float gap = distance_outside(map, trunk + offset);
        if (gap > radius - largest_overhang && gap < forest_depth) {
            foliage.paint(canvas, {trunk + offset, radius, light + extra_light, leaf});
        }
    };
    float heading = random.between(0, full_turn);
    for (int bough = 0; bough < bough_count; ++bough) {
        heading += full_turn / bough_count;
        paint_bough(direction_of(heading) * 1.1F, 0.2F * dot(direction_of(heading), to_moon));
    }
    paint_bough(to_moon * 0.2F, 0.25F);
}

}  // namespace

void paint_forest(Canvas& canvas, Foliage& foliage, Rect map) {
    const Rect clearing = grown(map, -2 * shade_width);
    if (contains(clearing, canvas.visible().low) && contains(clearing, canvas.visible().high)) {
        return;
    }
    const Field shade(canvas.window(), shade_width, [map](Canvas& sketch) {
        sketch.fill(surroundings(sketch, map, -0.5F), ink);
    });
    shade.wash(canvas, faded(ink, 0.6F));
    canvas.fill(surroundings(canvas, map, largest_overhang), rgb(0x0a1a14));

    paint_undergrowth(canvas, foliage, map);
    const Rect wood = grown(map, forest_depth + crown_spacing);
    const Rect nearby = shared_part(grown(canvas.visible(), crown_spacing), wood);
    for (const Vec2 cell : grid_points(nearby, crown_spacing)) {
        if (!contains(map, cell)) {
            paint_crown(canvas, foliage, map, cell);
        }
    }

    Field gloom(canvas.window(), 0.5F);
    gloom.adjust(
        [map](float, Vec2 point) { return ramp(0, forest_depth, distance_outside(map, point)); });
    gloom.wash(canvas, darkness);
}

}  // namespace nightjar::scenery

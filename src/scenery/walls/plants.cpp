// Trees and hedges, heaped up from clumps of leaves.

#include <array>
#include <tuple>

#include "scenery/walls/painters.hpp"

namespace nightjar::scenery {
namespace {

/// The share of its radius by which a clump may stick out of the shape.
constexpr float overhang_share = 0.2F;
constexpr float smallest_clump = 0.12F;

struct PlantStyle {
    Leaf leaf;
    float clump_radius;
    /// How far in from the outline the plant reaches its full height.
    float shoulder;
    float brightness;
};

/// Lighter towards the top of the plant, and on the side that faces the moon.
float light_at(const level::Shape& shape, const PlantStyle& growth, Vec2 point) {
    const float step = growth.clump_radius / 2;
    const float depth = depth_in(shape, point);
    const float facing = (depth - depth_in(shape, point + to_moon * step)) / step;
    const float height = ramp(0, growth.shoulder, depth);
    return growth.brightness + 0.46F * height + 0.36F * facing * (1 - 0.5F * height);
}

void add_rim(const WallContext& wall, const PlantStyle& growth, std::vector<Clump>& clumps) {
    const float size = growth.clump_radius;
    for (const Polygon& outline : wall.shape.outlines) {
        const Rect nearby = grown(wall.canvas.visible(), size);
        for (const Box& step : steps_along(closed(outline), {size * 1.12F, size}, nearby)) {
            const float radius = size * random_at(step.centre).between(0.6F, 1.1F);
            const Vec2 centre = step.centre + step.across() * (radius * (1 - overhang_share));
            // In a sharp corner the clump must shrink to stay inside the other edge.
            const float room = depth_in(wall.shape, centre) + 0.2F;
            if (room > 0) {
                clumps.push_back({centre, std::min(radius, room)});
            }
        }
    }
}

void add_top(const WallContext& wall, const PlantStyle& growth, std::vector<Clump>& clumps) {
    const float size = growth.clump_radius;
    const Rect nearby = intersection(grown(wall.canvas.visible(), 2 * size), wall.shape.bounds);
    for (const Vec2 cell : grid_points(nearby, size * 0.98F)) {
        Random random = random_at(cell);
        const Vec2 centre = cell + random.in_disc(size * 0.35F);
        const float radius = size * random.between(0.8F, 1.15F);
        const float room = depth_in(wall.shape, centre);
        if (room > radius * 0.55F) {
            clumps.push_back({centre, std::min(radius, room)});
        }
    }
}

void paint_plant(const WallContext& wall, const PlantStyle& growth) {
    std::vector<Clump> clumps;
    add_rim(wall, growth, clumps);
    add_top(wall, growth, clumps);
    for (Clump& clump : clumps) {
        clump.leaf = growth.leaf;
        clump.light = light_at(wall.shape, growth, clump.centre) +
                      random_at(clump.centre).between(-0.1F, 0.1F) + 0.1F * noise(clump.centre, 2);
    }
    // The brightest clumps are the highest, so they go on last. Place breaks ties.
    std::ranges::sort(clumps, {}, [](const Clump& clump) {
        return std::tuple(clump.light, clump.centre.x, clump.centre.y);
    });
    wall.canvas.fill(wall.shape.outlines, faded(dimmed(wall.color, 0.3F), 0.85F));
    for (const Clump& clump : clumps) {
        wall.foliage.paint(wall.canvas, clump);
    }
}

}  // namespace

void paint_hedge(const WallContext& wall) {
    const float radius = std::clamp(breadth_of(wall.shape) * 0.36F, smallest_clump, 0.42F);
    paint_plant(wall, {Leaf::oak, radius, radius * 1.8F, 0.3F});
}

void paint_tree(const WallContext& wall) {
    const float breadth = breadth_of(wall.shape);
    const float radius = std::clamp(0.2F + breadth * 0.13F, smallest_clump, 0.95F);
    constexpr std::array leaves{Leaf::oak, Leaf::lime, Leaf::fir};
    const Leaf leaf = leaves[wall.random().below(std::ssize(leaves))];
    paint_plant(wall, {leaf, radius, std::clamp(breadth / 2, radius, 3.0F), 0.38F});
}

void paint_pines(const WallContext& wall) {
    constexpr float widest_lone_pine = 7;
    const level::Shape& shape = wall.shape;
    if (shape.kind == level::ShapeKind::circle && shape.width <= widest_lone_pine) {
        const float light = wall.random().between(0.55F, 1);
        wall.foliage.paint(wall.canvas, {shape.points.front(), shape.width / 2, light, Leaf::pine});
        return;
    }
    const float radius = std::clamp(breadth_of(shape) * 0.5F, smallest_clump, 1.3F);
    paint_plant(wall, {Leaf::pine, radius, 2 * radius, 0.45F});
}

}  // namespace nightjar::scenery

#include "level/terrain.hpp"

#include <algorithm>
#include <ranges>

#include "level/outlines.hpp"

namespace nightjar::level {

Surface surface_of(PlatformStyle style) {
    switch (style) {
        case PlatformStyle::timber:
            return Surface::planks;
        case PlatformStyle::stone:
        case PlatformStyle::rampart:
            return Surface::cobbles;
        case PlatformStyle::concrete:
            break;
    }
    return Surface::concrete;
}

void lay_floors(Terrain& terrain) {
    std::vector<Patch> floors;
    floors.reserve(terrain.roofs.size() + terrain.platforms.size());
    for (const Roof& roof : terrain.roofs) {
        floors.push_back({roof.shape, roof.floor, Patch::Lies::as_a_floor});
    }
    for (int storey = 1; storey <= top_storey; ++storey) {
        for (const Platform& platform : terrain.platforms) {
            if (platform.storey == storey) {
                floors.push_back(
                    {platform.shape, surface_of(platform.style), Patch::Lies::as_a_floor});
            }
        }
    }
    const auto passes_beneath = [&](const Patch& patch) {
        const Rect bounds = patch.shape.bounds;
        return std::ranges::none_of(floors, [&](const Patch& floor) {
            return contains(floor.shape.bounds, bounds.low) &&
                   contains(floor.shape.bounds, bounds.high) &&
                   contains(floor.shape, bounds.centre());
        });
    };
    const auto on_top = std::ranges::stable_partition(terrain.patches, passes_beneath);
    for (Patch& patch : on_top) {
        patch.lies = Patch::Lies::on_a_floor;
    }
    terrain.patches.insert(on_top.begin(), floors.begin(), floors.end());
}

void link_windows(Terrain& terrain) {
    constexpr float metres_from_the_sill = 0.45F;
    for (int index = 0; index < count_of(terrain.walls); ++index) {
        const Shape& shape = terrain.walls[index].shape;
        if (terrain.walls[index].type != WallType::window || !shape.is_straight()) {
            continue;
        }
        const auto [from, to] = span_of(shape);
        const Vec2 middle = lerp(from, to, 0.5F);
        const float half_depth = shape.kind == ShapeKind::line
                                     ? shape.width / 2
                                     : distance(middle, nearest_on_outline(shape, middle));
        const Vec2 across = across_of(shape) * (half_depth + metres_from_the_sill);
        terrain.links.push_back({LinkType::window, middle - across, middle + across, index});
    }
}

bool is_under_roof(const Terrain& terrain, Vec2 point) {
    return std::ranges::any_of(terrain.roofs,
                               [point](const Roof& roof) { return contains(roof.shape, point); });
}

Surface surface_at(const Terrain& terrain, Vec2 point) {
    Surface surface = terrain.ground;
    for (const Patch& patch : terrain.patches) {
        if (contains(patch.shape, point)) {
            surface = patch.surface;
        }
    }
    return surface;
}

std::vector<Polygon> outlines_of(const Terrain& terrain, Surface surface) {
    std::vector<Polygon> outlines;
    std::vector<Shape> later_other_ground;
    const auto add_uncovered = [&](const Shape& shape) {
        const std::vector<Polygon> uncovered = outlines_without(shape, later_other_ground);
        outlines.insert(outlines.end(), uncovered.begin(), uncovered.end());
    };
    for (const Patch& patch : std::views::reverse(terrain.patches)) {
        if (patch.surface == surface) {
            add_uncovered(patch.shape);
        } else {
            later_other_ground.push_back(patch.shape);
        }
    }
    if (terrain.ground == surface) {
        add_uncovered(rect_shape(terrain.bounds()));
    }
    return outlines;
}

std::vector<Polygon> thickets_of(const Terrain& terrain) {
    std::vector<Polygon> thickets = outlines_of(terrain, Surface::crops);
    for (const Shape& bush : terrain.bushes) {
        thickets.insert(thickets.end(), bush.outlines.begin(), bush.outlines.end());
    }
    return cut_out(thickets, {});
}

}  // namespace nightjar::level

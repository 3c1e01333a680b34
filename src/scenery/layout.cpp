#include "scenery/layout.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "level/floors.hpp"
#include "level/outlines.hpp"
#include "scenery/ground/ground.hpp"
#include "scenery/plants/bushes.hpp"
#include "scenery/walls/painters.hpp"
#include "scenery/walls/styles.hpp"
#include "scenery/water/docklands.hpp"
#include "scenery/waters.hpp"

namespace nightjar::scenery {
namespace {

/// A house's wall may stick out this many metres from under its roof.
constexpr float eaves_margin = 0.25F;
/// The share of a wall that must be under a roof for it to be indoors.
constexpr double indoor_share = 0.6;
/// A platform decides the look of the trim this many metres from it.
constexpr float platform_reach = 2;

double area_within(std::span<const Polygon> outlines) {
    double area = 0;
    for (const Polygon& outline : outlines) {
        area += signed_area(outline);
    }
    return area;
}

template <class Item>
void add_outlines_near(const SpatialIndex<Item>& index, Rect area, std::vector<Polygon>& outlines) {
    for (const Item* item : index.affecting(area)) {
        if (overlap(item->shape.bounds, area)) {
            append(outlines, item->shape.outlines);
        }
    }
}

Footing footing_of(const level::Shape& shape, const level::Floors& floors) {
    Footing footing;
    for (int storey = 1; storey <= level::top_storey && !floors.is_flat(); ++storey) {
        std::vector<Polygon> part = floors.part_raised(shape.outlines, storey);
        if (part.empty()) {
            break;
        }
        footing.raised.push_back(std::move(part));
    }
    return footing;
}

bool is_mostly_roofed(const level::Shape& shape, const SpatialIndex<PlacedRoof>& roofs) {
    std::vector<Polygon> cover;
    add_outlines_near(roofs, shape.bounds, cover);
    return !cover.empty() && area_within(level::intersection_of(
                                 shape.outlines, level::offset_by(cover, eaves_margin))) >
                                 indoor_share * area_within(shape.outlines);
}

std::vector<level::Wall> standing_walls(const level::Terrain& terrain, const level::Shape& sea) {
    std::vector<level::Wall> walls;
    if (terrain.setting == level::Setting::harbour) {
        walls = docklands_around(terrain.bounds(), sea);
    }
    for (const level::Wall& wall : terrain.walls) {
        if (wall.style == level::WallStyle::sea) {
            continue;
        }
        walls.push_back(wall);
        // On land a boat keeps its corners, because someone could walk into them.
        if (wall.style == level::WallStyle::boat && wall.shape.kind == level::ShapeKind::rect &&
            contains(sea, wall.shape.bounds.centre())) {
            walls.back().shape = hull_within(wall.shape);
        }
    }
    return walls;
}

std::vector<PlacedWall> placed_walls(const Layout& layout, const level::Floors& floors) {
    std::vector<PlacedWall> placed;
    for (level::Wall& wall : standing_walls(layout.terrain, layout.sea)) {
        Footing footing = footing_of(wall.shape, floors);
        const bool is_indoors = is_mostly_roofed(wall.shape, layout.roofs);
        placed.push_back({std::move(wall), std::move(footing), is_indoors});
    }
    return placed;
}

std::vector<PlacedRoof> placed_roofs(const Layout& layout, const level::Floors& floors) {
    std::vector<PlacedRoof> placed;
    placed.reserve(layout.terrain.roofs.size());
    for (const level::Roof& roof : layout.terrain.roofs) {
        placed.push_back({roof, footing_of(roof.shape, floors)});
    }
    return placed;
}

/// Along the longest side, or west to east on a round terrace, which has none to speak of.
Vec2 direction_of_paving(const level::Shape& shape) {
    constexpr float shortest_side = 1;
    const bool has_side = std::ranges::any_of(edges_of(shape.outlines), [](Segment edge) {
        return distance(edge.from, edge.to) > shortest_side;
    });
    return has_side ? box_around(shape).along : Vec2{1, 0};
}

std::vector<Terrace> terraces_of(const level::Floors& floors) {
    std::vector<Terrace> terraces;
    for (const level::Block& block : floors.blocks()) {
        level::Shape shape;
        shape.outlines = level::smoothed(block.outlines);
        std::erase_if(shape.outlines, [](const Polygon& outline) { return outline.size() < 3; });
        shape.bounds = block.bounds;
        const Vec2 along = direction_of_paving(shape);
        terraces.push_back({std::move(shape), block.storey, along});
    }
    // With a steady order, an edit to one terrace does not mark the others as changed.
    std::ranges::stable_sort(terraces, {}, [](const Terrace& terrace) {
        return std::tuple(terrace.storey, terrace.shape.bounds.low.y, terrace.shape.bounds.low.x);
    });
    return terraces;
}

std::vector<Crossing> crossings_of(const level::Terrain& terrain, const level::Floors& floors) {
    std::vector<Crossing> crossings;
    for (const level::Link& link : terrain.links) {
        if (link.type != level::LinkType::window && floors.is_usable(link)) {
            const level::Link up = floors.upwards(link);
            crossings.push_back({level::line_shape({up.from, up.to}, level::stairs_width), up.type,
                                 up.from, floors.edge_on(up), up.to, floors.storey_at(up.from),
                                 floors.storey_at(up.to)});
        }
    }
    return crossings;
}

bool spills_on_to_ground(const level::Patch& patch, const Layout& layout) {
    std::vector<Polygon> floors;
    add_outlines_near(layout.platforms, patch.shape.bounds, floors);
    add_outlines_near(layout.roofs, patch.shape.bounds, floors);
    return !level::cut_out(patch.shape.outlines, floors).empty();
}

}  // namespace

Layout::Layout(const level::Terrain& its_terrain) : terrain(its_terrain), sea(sea_of(terrain)) {
    const Rect map = terrain.bounds();
    const level::Floors floors(terrain);
    bushes = {terrain.bushes, map, bush_reach};
    platforms = {terrain.platforms, map, platform_reach};
    terraces = {terraces_of(floors), map, building_reach};
    crossings = {crossings_of(terrain, floors), map, building_reach};
    roofs = {placed_roofs(*this, floors), map, building_reach};
    walls = {placed_walls(*this, floors), map, wall_reach};

    std::vector<level::Patch> beneath;
    std::vector<level::Patch> on_top;
    for (const level::Patch& patch : terrain.patches) {
        if (patch.lies != level::Patch::Lies::as_a_floor) {
            (patch.lies == level::Patch::Lies::on_the_ground ? beneath : on_top).push_back(patch);
        }
    }
    std::ranges::copy_if(on_top, std::back_inserter(beneath), [this](const level::Patch& patch) {
        return spills_on_to_ground(patch, *this);
    });
    ground_patches = {std::move(beneath), map, patch_reach};
    floor_patches = {std::move(on_top), map, patch_reach};
}

Scene Layout::scene_in(Rect area, std::span<const level::Shape> gaps) const {
    std::vector<level::Shape> nearby_gaps;
    std::ranges::copy_if(gaps, std::back_inserter(nearby_gaps), [area](const level::Shape& gap) {
        return overlap(grown(gap.bounds, wall_reach), area);
    });
    return {ground_patches.affecting(area), floor_patches.affecting(area), bushes.affecting(area),
            walls.affecting(area),          platforms.affecting(area),     terraces.affecting(area),
            crossings.affecting(area),      roofs.affecting(area),         std::move(nearby_gaps)};
}

}  // namespace nightjar::scenery

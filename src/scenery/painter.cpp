#include "scenery/painter.hpp"

#include <algorithm>
#include <iterator>

#include "scenery/ground/ground.hpp"
#include "scenery/ground/snow.hpp"
#include "scenery/plants/bushes.hpp"
#include "scenery/plants/forest.hpp"
#include "scenery/spatial_index.hpp"
#include "scenery/walls/painters.hpp"
#include "scenery/walls/styles.hpp"
#include "scenery/water/docklands.hpp"
#include "scenery/water/sea.hpp"
#include "scenery/waters.hpp"

namespace nightjar::scenery {
namespace {

constexpr float usual_pixels_per_metre = 32;
constexpr Rect whole_picture = square_around({}, 1e6F);

/// The walls to draw, with their visible shapes: the sea is left out and docklands are added.
std::vector<level::Wall> standing_walls(const level::Terrain& terrain, const level::Shape& sea) {
    std::vector<level::Wall> walls;
    if (terrain.setting == level::Setting::harbour) {
        walls = scenery::docklands_around(terrain.bounds(), sea);
    }
    for (const level::Wall& wall : terrain.walls) {
        if (wall.style == level::WallStyle::sea) {
            continue;
        }
        walls.push_back(wall);
        // On land a boat keeps its corners, because someone could walk into them.
        if (wall.style == level::WallStyle::boat && wall.shape.kind == level::ShapeKind::rect &&
            contains(sea, wall.shape.bounds.centre())) {
            walls.back().shape = scenery::hull_within(wall.shape);
        }
    }
    return walls;
}

Picture picture_of(const scenery::Image& image) {
    Picture picture{image.width(), image.height(), {}};
    picture.pixels.reserve(picture.width * picture.height);
    for (int y = 0; y < picture.height; ++y) {
        const std::span<std::uint32_t> row = image.row<std::uint32_t>(y);
        picture.pixels.insert(picture.pixels.end(), row.begin(), row.end());
    }
    return picture;
}

bool look_alike(const level::Shape& first, const level::Shape& second) {
    return first.kind == second.kind && first.width == second.width &&
           first.points == second.points;
}

bool look_alike(const level::Patch& first, const level::Patch& second) {
    return first.surface == second.surface && look_alike(first.shape, second.shape);
}

bool look_alike(const level::Wall& first, const level::Wall& second) {
    return first.type == second.type && first.style == second.style &&
           look_alike(first.shape, second.shape);
}

Rect area_touched_by(const level::Shape& bush) {
    return grown(bush.bounds, scenery::bush_reach);
}

// Water changes the shore and extends beyond the map, so it dirties the whole picture.
Rect area_touched_by(const level::Patch& patch) {
    return patch.surface == level::Surface::water ? whole_picture
                                                  : grown(patch.shape.bounds, scenery::patch_reach);
}

Rect area_touched_by(const level::Wall& wall) {
    return wall.style == level::WallStyle::sea ? whole_picture
                                               : grown(wall.shape.bounds, scenery::wall_reach);
}

/// Adds the areas of items that differ. The lists are matched from both ends, so that inserting or
/// removing one item does not mark all the later ones.
template <class Item>
void add_differences(std::span<const Item> first, std::span<const Item> second,
                     std::vector<Rect>& areas) {
    while (!first.empty() && !second.empty() && look_alike(first.back(), second.back())) {
        first = first.first(first.size() - 1);
        second = second.first(second.size() - 1);
    }
    for (const auto& [these, those] : {std::pair(first, second), std::pair(second, first)}) {
        for (std::size_t index = 0; index < these.size(); ++index) {
            if (index >= those.size() || !look_alike(these[index], those[index])) {
                areas.push_back(area_touched_by(these[index]));
            }
        }
    }
}

/// The dirty rectangles: areas that cover every change in the picture between two terrains.
std::vector<Rect> areas_that_differ(const level::Terrain& first, const level::Terrain& second) {
    if (first.size != second.size || first.setting != second.setting ||
        first.ground != second.ground) {
        return {whole_picture};
    }
    std::vector<Rect> areas;
    add_differences<level::Patch>(first.patches, second.patches, areas);
    add_differences<level::Shape>(first.bushes, second.bushes, areas);
    add_differences<level::Wall>(first.walls, second.walls, areas);
    return areas;
}

}  // namespace

struct SceneryPainter::IndexedTerrain {
    explicit IndexedTerrain(const level::Terrain& its_terrain)
        : terrain(its_terrain),
          sea(scenery::sea_of(terrain)),
          standing(standing_walls(terrain, sea)),
          patches(terrain.patches, terrain.bounds(), scenery::patch_reach),
          bushes(terrain.bushes, terrain.bounds(), scenery::bush_reach),
          walls(standing, terrain.bounds(), scenery::wall_reach) {}

    const level::Terrain& terrain;
    level::Shape sea;
    std::vector<level::Wall> standing;
    scenery::SpatialIndex<level::Patch> patches;
    scenery::SpatialIndex<level::Shape> bushes;
    scenery::SpatialIndex<level::Wall> walls;
};

/// Textures and sprites, which are slow to paint and so are kept when the terrain changes.
struct SceneryPainter::Caches {
    explicit Caches(const level::Terrain& terrain)
        : foliage(terrain.setting == level::Setting::snow),
          bushes(terrain.setting == level::Setting::snow) {
        // Painting these now saves a stutter when the camera first meets each surface.
        for (const level::Patch& patch : terrain.patches) {
            textures.of(patch.surface, usual_pixels_per_metre);
        }
    }

    scenery::Textures textures;
    scenery::FoliagePainter foliage;
    scenery::BushPainter bushes;
};

SceneryPainter::SceneryPainter(const level::Terrain& terrain)
    : indexed_(std::make_unique<IndexedTerrain>(terrain)),
      caches_(std::make_unique<Caches>(terrain)) {}

SceneryPainter::~SceneryPainter() = default;

std::vector<Rect> SceneryPainter::change_terrain(const level::Terrain& terrain) {
    std::vector<Rect> changed = areas_that_differ(indexed_->terrain, terrain);
    if (terrain.setting != indexed_->terrain.setting) {
        caches_ = std::make_unique<Caches>(terrain);
    }
    indexed_ = std::make_unique<IndexedTerrain>(terrain);
    return changed;
}

Picture SceneryPainter::paint(Vec2 corner, float pixels_per_metre, int width, int height,
                              std::span<const level::Shape> gaps) {
    if (width <= 0 || height <= 0) {
        return {};
    }
    const auto left = static_cast<int>(std::lround(corner.x * pixels_per_metre));
    const auto top = static_cast<int>(std::lround(corner.y * pixels_per_metre));
    scenery::Canvas canvas({left, top, width, height, pixels_per_metre});
    const std::vector<const level::Patch*> patches = indexed_->patches.affecting(canvas.visible());
    const std::vector<const level::Wall*> walls = indexed_->walls.affecting(canvas.visible());
    std::vector<level::Shape> nearby_gaps;
    std::ranges::copy_if(gaps, std::back_inserter(nearby_gaps), [&](const level::Shape& gap) {
        return overlap(grown(gap.bounds, scenery::wall_reach), canvas.visible());
    });

    const level::Terrain& terrain = indexed_->terrain;
    scenery::paint_ground(canvas, caches_->textures, terrain, patches);
    if (terrain.setting == level::Setting::snow) {
        scenery::paint_snowdrifts(canvas, walls);
    }
    scenery::paint_sea(canvas, indexed_->sea, terrain.setting, walls);
    scenery::paint_shore(canvas, indexed_->sea, terrain);
    caches_->bushes.paint(canvas, indexed_->bushes.affecting(canvas.visible()));
    scenery::paint_shadows(canvas, walls, nearby_gaps);
    scenery::paint_walls(canvas, caches_->foliage, terrain.setting, walls, nearby_gaps);
    if (terrain.setting != level::Setting::harbour) {
        scenery::paint_forest(canvas, caches_->foliage, terrain, indexed_->sea);
    }
    scenery::paint_border_fade(canvas, terrain.bounds());
    return picture_of(canvas.image());
}

}  // namespace nightjar::scenery

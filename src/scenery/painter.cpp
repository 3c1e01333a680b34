#include "scenery/painter.hpp"

#include <algorithm>
#include <iterator>
#include <type_traits>

#include "scenery/differences.hpp"
#include "scenery/ground/ground.hpp"
#include "scenery/ground/snow.hpp"
#include "scenery/plants/bushes.hpp"
#include "scenery/plants/forest.hpp"
#include "scenery/spatial_index.hpp"
#include "scenery/walls/painters.hpp"
#include "scenery/walls/shadows.hpp"
#include "scenery/walls/styles.hpp"
#include "scenery/water/docklands.hpp"
#include "scenery/water/sea.hpp"
#include "scenery/waters.hpp"

namespace nightjar {
namespace {

constexpr float usual_pixels_per_metre = 32;

/// The walls to draw, with their visible shapes: the sea is left out and docklands are added.
std::vector<Wall> standing_walls(const Terrain& terrain, const Shape& sea) {
    std::vector<Wall> walls;
    if (terrain.setting == Setting::harbour) {
        walls = scenery::docklands_around(terrain.bounds(), sea);
    }
    for (const Wall& wall : terrain.walls) {
        if (wall.style == WallStyle::sea) {
            continue;
        }
        walls.push_back(wall);
        // On land a boat keeps its corners, because someone could walk into them.
        if (wall.style == WallStyle::boat && wall.shape.kind == ShapeKind::rect &&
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

}  // namespace

struct SceneryPainter::IndexedTerrain {
    explicit IndexedTerrain(const Terrain& its_terrain)
        : terrain(its_terrain),
          sea(scenery::sea_of(terrain)),
          standing(standing_walls(terrain, sea)),
          patches(terrain.patches, terrain.bounds(), scenery::patch_reach),
          bushes(terrain.bushes, terrain.bounds(), scenery::bush_reach),
          walls(standing, terrain.bounds(), scenery::wall_reach) {}

    const Terrain& terrain;
    Shape sea;
    std::vector<Wall> standing;
    scenery::SpatialIndex<Patch> patches;
    scenery::SpatialIndex<Shape> bushes;
    scenery::SpatialIndex<Wall> walls;
};

/// Textures and sprites, which are slow to paint and so are kept when the terrain changes.
struct SceneryPainter::Caches {
    explicit Caches(const Terrain& terrain)
        : foliage(terrain.setting == Setting::snow), bushes(terrain.setting == Setting::snow) {
        // Painting these now saves a stutter when the camera first meets each surface.
        for (const Patch& patch : terrain.patches) {
            textures.of(patch.surface, usual_pixels_per_metre);
        }
    }

    scenery::Textures textures;
    scenery::FoliagePainter foliage;
    scenery::BushPainter bushes;
};

SceneryPainter::SceneryPainter(const Terrain& terrain)
    : indexed_(std::make_unique<IndexedTerrain>(terrain)),
      caches_(std::make_unique<Caches>(terrain)) {}

SceneryPainter::~SceneryPainter() = default;

std::vector<Rect> SceneryPainter::change_terrain(const Terrain& terrain) {
    std::vector<Rect> changed = scenery::areas_that_differ(indexed_->terrain, terrain);
    if (terrain.setting != indexed_->terrain.setting) {
        caches_ = std::make_unique<Caches>(terrain);
    }
    indexed_ = std::make_unique<IndexedTerrain>(terrain);
    return changed;
}

Picture SceneryPainter::paint(Vec2 corner, float pixels_per_metre, int width, int height,
                              std::span<const Shape> gaps) {
    if (width <= 0 || height <= 0) {
        return {};
    }
    const auto left = static_cast<int>(std::lround(corner.x * pixels_per_metre));
    const auto top = static_cast<int>(std::lround(corner.y * pixels_per_metre));
    scenery::Canvas canvas({left, top, width, height, pixels_per_metre});
    const std::vector<const Patch*> patches = indexed_->patches.affecting(canvas.visible());
    const std::vector<const Wall*> walls = indexed_->walls.affecting(canvas.visible());
    std::vector<Shape> nearby_gaps;
    std::ranges::copy_if(gaps, std::back_inserter(nearby_gaps), [&](const Shape& gap) {
        return overlap(grown(gap.bounds, scenery::wall_reach), canvas.visible());
    });

    const Terrain& terrain = indexed_->terrain;
    scenery::paint_ground(canvas, caches_->textures, terrain, patches);
    if (terrain.setting == Setting::snow) {
        scenery::paint_snowdrifts(canvas, walls);
    }
    scenery::paint_sea(canvas, indexed_->sea, terrain.setting, walls);
    scenery::paint_shore(canvas, indexed_->sea, terrain);
    caches_->bushes.paint(canvas, indexed_->bushes.affecting(canvas.visible()));
    scenery::paint_shadows(canvas, walls, nearby_gaps);
    scenery::paint_walls(canvas, caches_->foliage, terrain.setting, walls, nearby_gaps);
    if (terrain.setting != Setting::harbour) {
        scenery::paint_forest(canvas, caches_->foliage, terrain, indexed_->sea);
    }
    scenery::paint_border_fade(canvas, terrain.bounds());
    return picture_of(canvas.image());
}

}  // namespace nightjar

#include "scenery/painter.hpp"

#include <algorithm>
#include <iterator>
#include <type_traits>

#include "scenery/bushes.hpp"
#include "scenery/differences.hpp"
#include "scenery/docklands.hpp"
#include "scenery/finder.hpp"
#include "scenery/forest.hpp"
#include "scenery/ground.hpp"
#include "scenery/sea.hpp"
#include "scenery/shadows.hpp"
#include "scenery/shore.hpp"
#include "scenery/snow.hpp"
#include "scenery/walls/boats.hpp"
#include "scenery/walls/styles.hpp"
#include "scenery/waters.hpp"

namespace nightjar {
namespace {

constexpr float usual_pixels_per_metre = 32;

/// All that stands above the ground or the sea, in the shape that it is seen to have.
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

struct SceneryPainter::Subject {
    explicit Subject(const Terrain& its_terrain)
        : terrain(its_terrain),
          sea(scenery::sea_of(terrain)),
          standing(standing_walls(terrain, sea)),
          patches(terrain.patches, terrain.bounds(), scenery::patch_reach),
          bushes(terrain.bushes, terrain.bounds(), scenery::bush_reach),
          walls(standing, terrain.bounds(), scenery::wall_reach) {}

    const Terrain& terrain;
    Shape sea;
    std::vector<Wall> standing;
    scenery::Finder<Patch> patches;
    scenery::Finder<Shape> bushes;
    scenery::Finder<Wall> walls;
};

/// What is slow to make, and so outlasts a change of terrain.
struct SceneryPainter::Studio {
    explicit Studio(const Terrain& terrain)
        : foliage(terrain.setting == Setting::snow), undergrowth(terrain.setting == Setting::snow) {
        // Painting these now saves a stutter when the camera first meets each surface.
        for (const Patch& patch : terrain.patches) {
            textures.of(patch.surface, usual_pixels_per_metre);
        }
    }

    scenery::Textures textures;
    scenery::Foliage foliage;
    scenery::Undergrowth undergrowth;
};

SceneryPainter::SceneryPainter(const Terrain& terrain)
    : subject_(std::make_unique<Subject>(terrain)), studio_(std::make_unique<Studio>(terrain)) {}

SceneryPainter::~SceneryPainter() = default;

std::vector<Rect> SceneryPainter::change_terrain(const Terrain& terrain) {
    std::vector<Rect> changed = scenery::areas_that_differ(subject_->terrain, terrain);
    if (terrain.setting != subject_->terrain.setting) {
        studio_ = std::make_unique<Studio>(terrain);
    }
    subject_ = std::make_unique<Subject>(terrain);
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
    const std::vector<const Patch*> patches = subject_->patches.affecting(canvas.visible());
    const std::vector<const Wall*> walls = subject_->walls.affecting(canvas.visible());
    std::vector<Shape> nearby_gaps;
    std::ranges::copy_if(gaps, std::back_inserter(nearby_gaps), [&](const Shape& gap) {
        return overlap(grown(gap.bounds, scenery::wall_reach), canvas.visible());
    });

    const Terrain& terrain = subject_->terrain;
    scenery::paint_ground(canvas, studio_->textures, terrain, patches);
    if (terrain.setting == Setting::snow) {
        scenery::paint_snowdrifts(canvas, walls);
    }
    scenery::paint_sea(canvas, subject_->sea, terrain.setting, walls);
    scenery::paint_shore(canvas, subject_->sea, terrain);
    studio_->undergrowth.paint(canvas, subject_->bushes.affecting(canvas.visible()));
    scenery::paint_shadows(canvas, walls, nearby_gaps);
    scenery::paint_walls(canvas, studio_->foliage, terrain.setting, walls, nearby_gaps);
    if (terrain.setting != Setting::harbour) {
        scenery::paint_forest(canvas, studio_->foliage, terrain, subject_->sea);
    }
    scenery::paint_gloom(canvas, terrain.bounds());
    return picture_of(canvas.image());
}

}  // namespace nightjar

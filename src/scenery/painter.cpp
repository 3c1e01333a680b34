#include "scenery/painter.hpp"

#include <algorithm>
#include <iterator>
#include <type_traits>

#include "core/grid_index.hpp"
#include "scenery/bushes.hpp"
#include "scenery/docklands.hpp"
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

constexpr float index_cell_size = 16;
constexpr float usual_pixels_per_metre = 32;

/// Finds the patches, bushes or walls that can change some part of the picture.
template <class Item>
class Finder {
public:
    Finder(const std::vector<Item>& items, Rect map, float reach)
        : items_(items), reach_(reach), index_(map, index_cell_size) {
        for (int item = 0; item < std::ssize(items); ++item) {
            index_.add(item, shape_of(item).bounds);
        }
    }

    /// In their original order.
    [[nodiscard]] std::vector<const Item*> affecting(Rect area) const {
        const Rect nearby = grown(area, reach_);
        std::vector<const Item*> found;
        for (const int item : index_.items_in(nearby)) {
            const Shape& shape = shape_of(item);
            if (!shape.outlines.empty() && overlap(shape.bounds, nearby)) {
                found.push_back(&items_[item]);
            }
        }
        return found;
    }

private:
    [[nodiscard]] const Shape& shape_of(int item) const {
        if constexpr (std::is_same_v<Item, Shape>) {
            return items_[item];
        } else {
            return items_[item].shape;
        }
    }

    std::span<const Item> items_;
    float reach_;
    GridIndex index_;
};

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

struct SceneryPainter::Studio {
    explicit Studio(const Terrain& subject)
        : terrain(subject),
          sea(scenery::sea_of(terrain)),
          standing(standing_walls(terrain, sea)),
          patches(terrain.patches, terrain.bounds(), scenery::patch_reach),
          bushes(terrain.bushes, terrain.bounds(), scenery::bush_reach),
          walls(standing, terrain.bounds(), scenery::wall_reach),
          foliage(terrain.setting == Setting::snow),
          undergrowth(terrain.setting == Setting::snow) {
        // Painting these now saves a stutter when the camera first meets each surface.
        for (const Patch& patch : terrain.patches) {
            textures.of(patch.surface, usual_pixels_per_metre);
        }
    }

    const Terrain& terrain;
    Shape sea;
    std::vector<Wall> standing;
    Finder<Patch> patches;
    Finder<Shape> bushes;
    Finder<Wall> walls;
    scenery::Textures textures;
    scenery::Foliage foliage;
    scenery::Undergrowth undergrowth;
};

SceneryPainter::SceneryPainter(const Terrain& terrain)
    : studio_(std::make_unique<Studio>(terrain)) {}

SceneryPainter::~SceneryPainter() = default;

Picture SceneryPainter::paint(Vec2 corner, float pixels_per_metre, int width, int height,
                              std::span<const Shape> gaps) {
    if (width <= 0 || height <= 0) {
        return {};
    }
    const auto left = static_cast<int>(std::lround(corner.x * pixels_per_metre));
    const auto top = static_cast<int>(std::lround(corner.y * pixels_per_metre));
    scenery::Canvas canvas({left, top, width, height, pixels_per_metre});
    const std::vector<const Patch*> patches = studio_->patches.affecting(canvas.visible());
    const std::vector<const Wall*> walls = studio_->walls.affecting(canvas.visible());
    std::vector<Shape> nearby_gaps;
    std::ranges::copy_if(gaps, std::back_inserter(nearby_gaps), [&](const Shape& gap) {
        return overlap(grown(gap.bounds, scenery::wall_reach), canvas.visible());
    });

    const Terrain& terrain = studio_->terrain;
    scenery::paint_ground(canvas, studio_->textures, terrain, patches);
    if (terrain.setting == Setting::snow) {
        scenery::paint_snowdrifts(canvas, walls);
    }
    scenery::paint_sea(canvas, studio_->sea, terrain.setting, walls);
    scenery::paint_shore(canvas, studio_->sea, terrain);
    studio_->undergrowth.paint(canvas, studio_->bushes.affecting(canvas.visible()));
    scenery::paint_shadows(canvas, walls, nearby_gaps);
    scenery::paint_walls(canvas, studio_->foliage, terrain.setting, walls, nearby_gaps);
    if (terrain.setting != Setting::harbour) {
        scenery::paint_forest(canvas, studio_->foliage, terrain, studio_->sea);
    }
    scenery::paint_gloom(canvas, terrain.bounds());
    return picture_of(canvas.image());
}

}  // namespace nightjar

#include "scenery/painter.hpp"

#include "scenery/buildings/house_roofs.hpp"
#include "scenery/buildings/links.hpp"
#include "scenery/buildings/storeys.hpp"
#include "scenery/differences.hpp"
#include "scenery/ground/ground.hpp"
#include "scenery/ground/snow.hpp"
#include "scenery/plants/forest.hpp"
#include "scenery/walls/styles.hpp"
#include "scenery/water/sea.hpp"

namespace nightjar::scenery {
namespace {

constexpr float usual_pixels_per_metre = 32;

Picture picture_of(const Image& image) {
    Picture picture{image.width(), image.height(), {}};
    picture.pixels.reserve(picture.width * picture.height);
    for (int y = 0; y < picture.height; ++y) {
        const std::span<std::uint32_t> row = image.row<std::uint32_t>(y);
        picture.pixels.insert(picture.pixels.end(), row.begin(), row.end());
    }
    return picture;
}

PixelWindow window_at(Vec2 corner, float pixels_per_metre, int width, int height) {
    return {static_cast<int>(std::lround(corner.x * pixels_per_metre)),
            static_cast<int>(std::lround(corner.y * pixels_per_metre)), width, height,
            pixels_per_metre};
}

/// Paints the snowdrifts and the sea, which gather round a terrace as they do round a wall.
void paint_snow_and_sea(Canvas& canvas, const Layout& layout, const Scene& scene) {
    std::vector<level::Wall> terrace_sides;
    for (const Terrace* terrace : scene.terraces) {
        if (terrace->storey == 1) {
            terrace_sides.push_back({terrace->shape});
        }
    }
    std::vector<const level::Wall*> obstacles(scene.walls.begin(), scene.walls.end());
    for (const level::Wall& side : terrace_sides) {
        obstacles.push_back(&side);
    }
    if (layout.terrain.setting == level::Setting::snow) {
        paint_snowdrifts(canvas, obstacles);
    }
    paint_sea(canvas, layout.sea, layout.terrain.setting, obstacles);
    paint_shore(canvas, layout.sea, layout.terrain);
}

}  // namespace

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

    Textures textures;
    FoliagePainter foliage;
    BushPainter bushes;
};

SceneryPainter::SceneryPainter(const level::Terrain& terrain)
    : layout_(std::make_unique<Layout>(terrain)), caches_(std::make_unique<Caches>(terrain)) {}

SceneryPainter::~SceneryPainter() = default;

std::vector<Rect> SceneryPainter::change_terrain(const level::Terrain& terrain) {
    auto layout = std::make_unique<Layout>(terrain);
    std::vector<Rect> changed = areas_that_differ(*layout_, *layout);
    if (terrain.setting != layout_->terrain.setting) {
        caches_ = std::make_unique<Caches>(terrain);
    }
    layout_ = std::move(layout);
    return changed;
}

Picture SceneryPainter::paint(Vec2 corner, float pixels_per_metre, int width, int height,
                              std::span<const level::Shape> gaps) {
    if (width <= 0 || height <= 0) {
        return {};
    }
    Canvas canvas(window_at(corner, pixels_per_metre, width, height));
    const Scene scene = layout_->scene_in(canvas.visible(), gaps);
    const level::Terrain& terrain = layout_->terrain;
    const bool is_snowy = terrain.setting == level::Setting::snow;

    paint_ground(canvas, caches_->textures, terrain, scene.ground_patches);
    paint_snow_and_sea(canvas, *layout_, scene);
    paint_storeys({canvas, caches_->textures, caches_->bushes, scene, layout_->sea, is_snowy});
    paint_links(canvas, scene, is_snowy);
    paint_walls(canvas, caches_->foliage, terrain.setting, scene.walls, scene.gaps);
    if (terrain.setting != level::Setting::harbour) {
        paint_forest(canvas, caches_->foliage, terrain, layout_->sea);
    }
    paint_border_fade(canvas, terrain.bounds());
    return picture_of(canvas.image());
}

Picture SceneryPainter::paint_roofs(Vec2 corner, float pixels_per_metre, int width, int height) {
    if (width <= 0 || height <= 0) {
        return {};
    }
    Canvas canvas(window_at(corner, pixels_per_metre, width, height));
    paint_house_roofs(canvas, caches_->foliage, layout_->roofs.affecting(canvas.visible()),
                      layout_->terrain.setting == level::Setting::snow);
    return picture_of(canvas.image());
}

Picture SceneryPainter::paint_map(float pixels_per_metre, std::span<const level::Shape> gaps) {
    const Vec2 size = layout_->terrain.size * pixels_per_metre;
    const auto width = static_cast<int>(std::ceil(size.x));
    const auto height = static_cast<int>(std::ceil(size.y));
    Picture map = paint({}, pixels_per_metre, width, height, gaps);
    if (!layout_->terrain.roofs.empty()) {
        const Picture roofs = paint_roofs({}, pixels_per_metre, width, height);
        std::ranges::transform(map.pixels, roofs.pixels, map.pixels.begin(),
                               [](std::uint32_t ground, std::uint32_t roof) {
                                   return roof >> 24 == 0xff ? roof : ground;
                               });
    }
    return map;
}

}  // namespace nightjar::scenery

#include "scenery/walls/styles.hpp"

#include <array>
#include <tuple>

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float low_wall_height = 0.65F;
/// Walls are plain silhouettes when a detail of this many metres is smaller than a pixel.
constexpr float plain_below = 0.14F;
/// How far leaves, posts and outlines may stick out, with their own small shadows.
constexpr float trim_reach = 1;

/// Paints a vehicle, or a sheeted load if the wall is not a rect.
template <void (*Paint)(const WallContext&)>
void vehicle(const WallContext& context) {
    (context.shape.kind == ShapeKind::rect ? Paint : paint_sheeted_load)(context);
}

struct Style {
    WallStyle id;
    void (*paint)(const WallContext&);
    float height;
    Color color;
    /// How much of the wall snow covers. With 0, `paint` draws any snow itself.
    float snow_cover = 0;
};

constexpr auto styles = std::to_array<Style>({
    {WallStyle::stone, paint_stone, 2.1F, rgb(0xd2c8b0)},
    {WallStyle::concrete, paint_concrete, 2.4F, rgb(0xcfcdc2)},
    {WallStyle::tile_roof, paint_tile_roof, 3.6F, rgb(0xe08458)},
    {WallStyle::slate_roof, paint_slate_roof, 3.8F, rgb(0x9498a8)},
    {WallStyle::tin_roof, paint_tin_roof, 3.0F, rgb(0xb0bcb4)},
    {WallStyle::crate, paint_crates, 1.5F, rgb(0xf0bc74), 0.48F},
    {WallStyle::container, paint_container, 2.5F, rgb(0xd05c3c), 0.6F},
    {WallStyle::tank, paint_tank, 3.4F, rgb(0xbcc4c0)},
    {WallStyle::truck, vehicle<paint_truck>, 2.3F, rgb(0x8c9858)},
    {WallStyle::rock, paint_rock, 1.7F, rgb(0xb4ac9c)},
    {WallStyle::hedge, paint_hedge, 1.8F, rgb(0x2c6430)},
    {WallStyle::tree, paint_tree, 3.9F, rgb(0x346c34)},
    {WallStyle::sandbags, paint_sandbags, 1.2F, rgb(0xecd8a4), 0.5F},
    {WallStyle::hay, paint_hay, 1.3F, rgb(0xf4d270), 0.58F},
    {WallStyle::logs, paint_logs, 1.3F, rgb(0xdcb07c), 0.48F},
    {WallStyle::barrel, paint_barrels, 1.2F, rgb(0xa8b8a0), 0.42F},
    {WallStyle::wire, paint_wire, 1.7F, rgb(0xf0f4f4)},
    {WallStyle::rails, paint_rails, 1.1F, rgb(0xe4c490)},
    {WallStyle::pine, paint_pines, 3.9F, rgb(0x2c6448)},
    // The sea lies below the ground, and `paint_sea` paints it all as one.
    {WallStyle::sea, nullptr, 0, {}},
    {WallStyle::boat, paint_boat, 1.3F, rgb(0xd8b484), 0.36F},
    {WallStyle::bollard, paint_bollards, 0.8F, rgb(0x78808c)},
    {WallStyle::lighthouse, paint_lighthouse, 5.2F, rgb(0xfcf8ec)},
    {WallStyle::windmill, paint_windmill, 5.2F, rgb(0xf0c898)},
    {WallStyle::heap, paint_heap, 1.6F, rgb(0xd8bc98)},
    {WallStyle::conveyor, paint_conveyor, 1.6F, rgb(0xffb050), 0.3F},
    {WallStyle::excavator, vehicle<paint_excavator>, 2.6F, rgb(0xffac28), 0.3F},
    {WallStyle::keep, paint_keep, 5.2F, rgb(0xf0d8b0)},
    {WallStyle::hangar, paint_hangar, 3.6F, rgb(0xccc8a4)},
    {WallStyle::tent, paint_tent, 1.9F, rgb(0xf8d090)},
    {WallStyle::spire, paint_spire, 5.2F, rgb(0x78ccb0)},
    {WallStyle::gravestone, paint_gravestones, 0.9F, rgb(0xe8e4d8), 0.36F},
    {WallStyle::locomotive, vehicle<paint_locomotive>, 3.0F, rgb(0x48b070), 0.3F},
    {WallStyle::wagon, vehicle<paint_wagon>, 2.6F, rgb(0xd88858), 0.45F},
    {WallStyle::aircraft, paint_aircraft, 1.7F, rgb(0xd0cca0)},
    {WallStyle::dish, paint_dish, 3.6F, rgb(0xf4f4ec)},
});
static_assert(styles.size() == wall_style_names.size());

const Style& style_of(const Wall& wall) {
    return *std::ranges::find(styles, wall.style, &Style::id);
}

void paint_silhouette(Canvas& canvas, const Wall& wall) {
    const Color color = style_of(wall).color;
    if (is_see_through(wall.style)) {
        canvas.stroke_outlines(wall.shape.outlines, 0.25F, faded(color, 0.7F));
    } else {
        canvas.fill(wall.shape.outlines, color);
    }
}

void paint_wall(Canvas& canvas, FoliagePainter& foliage, const Wall& wall, bool is_snowy) {
    const Style& style = style_of(wall);
    const WallContext context{canvas, foliage, wall.shape, style.color, is_snowy};
    style.paint(context);
    if (style.snow_cover > 0) {
        paint_snow_cap(context, {style.snow_cover});
    }
}

}  // namespace

float height_of(const Wall& wall) {
    return wall.type == WallType::low ? low_wall_height : style_of(wall).height;
}

void paint_walls(Canvas& canvas, FoliagePainter& foliage, Setting setting,
                 std::vector<const Wall*> walls, std::span<const Shape> gaps) {
    // Ties go by address, which is the level's order and so is the same for every tile.
    std::ranges::sort(walls, {}, [](const Wall* wall) {
        return std::tuple(has_crown(wall->style), height_of(*wall), wall);
    });
    for (const Wall* wall : walls) {
        if (!overlap(grown(wall->shape.bounds, trim_reach), canvas.visible())) {
            continue;
        }
        canvas.clip_outside(gaps_in(*wall, gaps), [&] {
            if (canvas.resolves(plain_below)) {
                paint_wall(canvas, foliage, *wall, setting == Setting::snow);
            } else {
                paint_silhouette(canvas, *wall);
            }
        });
    }
}

}  // namespace nightjar::scenery

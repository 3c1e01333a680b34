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
    (context.shape.kind == level::ShapeKind::rect ? Paint : paint_sheeted_load)(context);
}

struct Style {
    level::WallStyle id;
    void (*paint)(const WallContext&);
    float height;
    Color color;
    /// How much of the wall snow covers. With 0, `paint` draws any snow itself.
    float snow_cover = 0;
};

constexpr auto styles = std::to_array<Style>({
    {level::WallStyle::stone, paint_stone, 2.1F, rgb(0xd2c8b0)},
    {level::WallStyle::concrete, paint_concrete, 2.4F, rgb(0xcfcdc2)},
    {level::WallStyle::tile_roof, paint_tile_roof, 3.6F, rgb(0xe08458)},
    {level::WallStyle::slate_roof, paint_slate_roof, 3.8F, rgb(0x9498a8)},
    {level::WallStyle::tin_roof, paint_tin_roof, 3.0F, rgb(0xb0bcb4)},
    {level::WallStyle::crate, paint_crates, 1.5F, rgb(0xf0bc74), 0.48F},
    {level::WallStyle::container, paint_container, 2.5F, rgb(0xd05c3c), 0.6F},
    {level::WallStyle::tank, paint_tank, 3.4F, rgb(0xbcc4c0)},
    {level::WallStyle::truck, vehicle<paint_truck>, 2.3F, rgb(0x8c9858)},
    {level::WallStyle::rock, paint_rock, 1.7F, rgb(0xb4ac9c)},
    {level::WallStyle::hedge, paint_hedge, 1.8F, rgb(0x2c6430)},
    {level::WallStyle::tree, paint_tree, 3.9F, rgb(0x346c34)},
    {level::WallStyle::sandbags, paint_sandbags, 1.2F, rgb(0xecd8a4), 0.5F},
    {level::WallStyle::hay, paint_hay, 1.3F, rgb(0xf4d270), 0.58F},
    {level::WallStyle::logs, paint_logs, 1.3F, rgb(0xdcb07c), 0.48F},
    {level::WallStyle::barrel, paint_barrels, 1.2F, rgb(0xa8b8a0), 0.42F},
    {level::WallStyle::wire, paint_wire, 1.7F, rgb(0xf0f4f4)},
    {level::WallStyle::rails, paint_rails, 1.1F, rgb(0xe4c490)},
    {level::WallStyle::pine, paint_pines, 3.9F, rgb(0x2c6448)},
    // The sea lies below the ground, and `paint_sea` paints it all as one.
    {level::WallStyle::sea, nullptr, 0, {}},
    {level::WallStyle::boat, paint_boat, 1.3F, rgb(0xd8b484), 0.36F},
    {level::WallStyle::bollard, paint_bollards, 0.8F, rgb(0x78808c)},
    {level::WallStyle::lighthouse, paint_lighthouse, 5.2F, rgb(0xfcf8ec)},
    {level::WallStyle::windmill, paint_windmill, 5.2F, rgb(0xf0c898)},
    {level::WallStyle::heap, paint_heap, 1.6F, rgb(0xd8bc98)},
    {level::WallStyle::conveyor, paint_conveyor, 1.6F, rgb(0xffb050), 0.3F},
    {level::WallStyle::excavator, vehicle<paint_excavator>, 2.6F, rgb(0xffac28), 0.3F},
    {level::WallStyle::keep, paint_keep, 5.2F, rgb(0xf0d8b0)},
    {level::WallStyle::hangar, paint_hangar, 3.6F, rgb(0xccc8a4)},
    {level::WallStyle::tent, paint_tent, 1.9F, rgb(0xf8d090)},
    {level::WallStyle::spire, paint_spire, 5.2F, rgb(0x78ccb0)},
    {level::WallStyle::gravestone, paint_gravestones, 0.9F, rgb(0xe8e4d8), 0.36F},
    {level::WallStyle::locomotive, vehicle<paint_locomotive>, 3.0F, rgb(0x48b070), 0.3F},
    {level::WallStyle::wagon, vehicle<paint_wagon>, 2.6F, rgb(0xd88858), 0.45F},
    {level::WallStyle::aircraft, paint_aircraft, 1.7F, rgb(0xd0cca0)},
    {level::WallStyle::dish, paint_dish, 3.6F, rgb(0xf4f4ec)},
    {level::WallStyle::brick, paint_brick, 2.6F, rgb(0xdc7c58), 0.6F},
    {level::WallStyle::window, paint_window, 0.9F, rgb(0xf4f0e4)},
    {level::WallStyle::table, paint_table, 0.8F, rgb(0xf0b468), 0.5F},
    {level::WallStyle::bed, paint_bed, 0.6F, rgb(0x78a8e0), 0.4F},
    {level::WallStyle::sofa, paint_sofa, 0.8F, rgb(0x58b090), 0.4F},
    {level::WallStyle::shelves, paint_shelves, 2.0F, rgb(0xc08850), 0.4F},
    {level::WallStyle::stove, paint_stove, 1.0F, rgb(0x808894)},
});
static_assert(styles.size() == level::wall_style_names.size());

const Style& style_of(const level::Wall& wall) {
    return *std::ranges::find(styles, wall.style, &Style::id);
}

void paint_wall(Canvas& canvas, FoliagePainter& foliage, const level::Wall& wall, bool is_snowy) {
    const Style& style = style_of(wall);
    if (canvas.resolves(plain_below)) {
        const WallContext context{canvas, foliage, wall.shape, style.color, is_snowy};
        style.paint(context);
        if (style.snow_cover > 0) {
            paint_snow_cap(context, {style.snow_cover});
        }
    } else if (is_see_through(wall.style)) {
        canvas.stroke_outlines(wall.shape.outlines, 0.25F, faded(style.color, 0.7F));
    } else {
        canvas.fill(wall.shape.outlines, style.color);
    }
}

}  // namespace

Color color_of(level::WallStyle style) {
    return std::ranges::find(styles, style, &Style::id)->color;
}

float height_of(const level::Wall& wall) {
    return wall.type == level::WallType::low
               ? low_wall_height
               : style_of(wall).height + height_of_storeys(wall.storeys - 1);
}

void paint_walls(Canvas& canvas, FoliagePainter& foliage, level::Setting setting,
                 std::vector<const PlacedWall*> walls, std::span<const level::Shape> gaps) {
    // Ties go by address, which is the level's order and so is the same for every tile.
    std::ranges::sort(walls, {}, [](const PlacedWall* wall) {
        return std::tuple(has_crown(wall->style), wall->footing.storey(), height_of(*wall), wall);
    });
    for (const PlacedWall* wall : walls) {
        if (overlap(grown(wall->shape.bounds, trim_reach), canvas.visible())) {
            canvas.clip_outside(gaps_in(*wall, gaps), [&] {
                paint_wall(canvas, foliage, *wall,
                           setting == level::Setting::snow && !wall->is_indoors);
            });
        }
    }
}

}  // namespace nightjar::scenery

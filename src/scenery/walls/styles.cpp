#include "scenery/walls/styles.hpp"

#include <array>
#include <tuple>

#include "scenery/walls/snow_cap.hpp"

namespace nightjar::scenery {
namespace {

constexpr float low_wall_height = 0.65F;
/// In a picture that cannot show a detail of this size, walls are plain silhouettes.
constexpr float plain_below = 0.14F;
/// How far leaves, posts and outlines may stick out, with their own small shadows.
constexpr float trim_reach = 1;

struct Style {
    void (*paint)(const Job&);
    float height;
    Color color;
    /// How much of it snow covers. Where this is 0, the style sees to its own snow.
    float snow_cover = 0;
};

/// In the order of `WallStyle`.
constexpr std::array<Style, wall_style_names.size()> styles{{
    {paint_stone, 2.1F, rgb(0xd2c8b0)},
    {paint_concrete, 2.4F, rgb(0xcfcdc2)},
    {paint_tile_roof, 3.6F, rgb(0xe08458)},
    {paint_slate_roof, 3.8F, rgb(0x9498a8)},
    {paint_tin_roof, 3.0F, rgb(0xb0bcb4)},
    {paint_crates, 1.5F, rgb(0xf0bc74), 0.48F},
    {paint_container, 2.5F, rgb(0xd05c3c), 0.6F},
    {paint_tank, 3.4F, rgb(0xbcc4c0)},
    {paint_truck, 2.3F, rgb(0x8c9858)},
    {paint_rock, 1.7F, rgb(0xb4ac9c)},
    {paint_hedge, 1.8F, rgb(0x2c6430)},
    {paint_tree, 3.9F, rgb(0x346c34)},
    {paint_sandbags, 1.2F, rgb(0xecd8a4), 0.5F},
    {paint_hay, 1.3F, rgb(0xf4d270), 0.58F},
    {paint_logs, 1.3F, rgb(0xdcb07c), 0.48F},
    {paint_barrels, 1.2F, rgb(0xa8b8a0), 0.42F},
    {paint_wire, 1.7F, rgb(0xf0f4f4)},
    {paint_rails, 1.1F, rgb(0xe4c490)},
    {paint_pines, 3.9F, rgb(0x2c6448)},
    {nullptr, 0, {}},  // The sea lies below the ground, and `paint_sea` paints it all as one.
    {paint_boat, 1.3F, rgb(0xd8b484), 0.36F},
    {paint_bollards, 0.8F, rgb(0x78808c)},
    {paint_lighthouse, 5.2F, rgb(0xfcf8ec)},
    {paint_windmill, 5.2F, rgb(0xf0c898)},
    {paint_heap, 1.6F, rgb(0xd8bc98)},
    {paint_conveyor, 1.6F, rgb(0xffb050), 0.3F},
    {paint_excavator, 2.6F, rgb(0xffac28), 0.3F},
    {paint_keep, 5.2F, rgb(0xf0d8b0)},
    {paint_hangar, 3.6F, rgb(0xccc8a4)},
    {paint_tent, 1.9F, rgb(0xf8d090)},
    {paint_spire, 5.2F, rgb(0x78ccb0)},
    {paint_gravestones, 0.9F, rgb(0xe8e4d8), 0.36F},
    {paint_locomotive, 3.0F, rgb(0x48b070), 0.3F},
    {paint_wagon, 2.6F, rgb(0xd88858), 0.45F},
    {paint_aircraft, 1.7F, rgb(0xd0cca0)},
    {paint_dish, 3.6F, rgb(0xf4f4ec)},
}};

const Style& style_of(const Wall& wall) {
    return styles[static_cast<std::size_t>(wall.style)];
}

void paint_silhouette(Canvas& canvas, const Wall& wall) {
    const Color color = style_of(wall).color;
    if (is_see_through(wall.style)) {
        canvas.trace(wall.shape.outlines, 0.25F, faded(color, 0.7F));
    } else {
        canvas.fill(wall.shape.outlines, color);
    }
}

void paint_wall(Canvas& canvas, Foliage& foliage, const Wall& wall, bool is_snowy) {
    const Style& style = style_of(wall);
    const Job job{canvas, foliage, wall.shape, style.color, is_snowy};
    style.paint(job);
    if (style.snow_cover > 0) {
        paint_snow_cap(job, {style.snow_cover});
    }
}

}  // namespace

float height_of(const Wall& wall) {
    return wall.type == WallType::low ? low_wall_height : style_of(wall).height;
}

void paint_walls(Canvas& canvas, Foliage& foliage, Setting setting, std::vector<const Wall*> walls,
                 std::span<const Shape> gaps) {
    // The address breaks ties in the order of the level, which is the same for every piece.
    std::ranges::sort(walls, {}, [](const Wall* wall) {
        return std::tuple(has_crown(wall->style), height_of(*wall), wall);
    });
    for (const Wall* wall : walls) {
        if (!overlap(grown(wall->shape.bounds, trim_reach), canvas.visible())) {
            continue;
        }
        canvas.outside(gaps_in(*wall, gaps), [&] {
            if (canvas.shows(plain_below)) {
                paint_wall(canvas, foliage, *wall, setting == Setting::snow);
            } else {
                paint_silhouette(canvas, *wall);
            }
        });
    }
}

}  // namespace nightjar::scenery

#include "scenery/walls/styles.hpp"

#include <array>
#include <tuple>

#include "scenery/drawing/soft_mask.hpp"
#include "scenery/painter.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float low_wall_height = 0.65F;
/// Walls are plain silhouettes when a detail of this many metres is smaller than a pixel.
constexpr float plain_below = 0.14F;
/// How far leaves, posts and outlines may stick out, with their own small shadows.
constexpr float trim_reach = 1;
constexpr float shadow_softness = 0.18F;
constexpr float contact_softness = 0.5F;
constexpr Color shadow_color = rgb(0x0c1428, 0.52F);
constexpr Color contact_color = rgb(0x0c1018, 0.62F);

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
    {level::WallStyle::brick, paint_stone, 2.6F, rgb(0xc87858)},
    {level::WallStyle::window, paint_concrete, 0.9F, rgb(0xb8d8e8)},
    {level::WallStyle::table, paint_crates, 0.8F, rgb(0xc08c54)},
    {level::WallStyle::bed, paint_crates, 0.6F, rgb(0xe8e4d8)},
    {level::WallStyle::sofa, paint_crates, 0.8F, rgb(0xa04848)},
    {level::WallStyle::shelves, paint_crates, 2.0F, rgb(0x8c6038)},
    {level::WallStyle::stove, paint_concrete, 1.0F, rgb(0x585c64)},
});
static_assert(styles.size() == level::wall_style_names.size());

const Style& style_of(const level::Wall& wall) {
    return *std::ranges::find(styles, wall.style, &Style::id);
}

constexpr bool is_see_through(level::WallStyle style) {
    return style == level::WallStyle::wire || style == level::WallStyle::rails;
}

constexpr bool has_crown(level::WallStyle style) {
    return style == level::WallStyle::tree || style == level::WallStyle::pine;
}

/// The gaps that apply to a wall: only fences can be cut.
std::span<const level::Shape> gaps_in(const level::Wall& wall, std::span<const level::Shape> gaps) {
    return wall.type == level::WallType::fence ? gaps : std::span<const level::Shape>{};
}

/// A wall's height in metres, which sets the length of its shadow.
float height_of(const level::Wall& wall) {
    return wall.type == level::WallType::low ? low_wall_height : style_of(wall).height;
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

/// The ground that the outlines pass over as they slide by `offset`: leading edges move all the
/// way, and trailing edges stay put. Any loops that result fall inside the filled area.
std::vector<Polygon> swept(const std::vector<Polygon>& outlines, Vec2 offset) {
    std::vector<Polygon> result;
    for (const Polygon& outline : outlines) {
        Polygon& path = result.emplace_back();
        for (const Segment edge : edges_of(outline)) {
            const Vec2 shift = cross(edge.to - edge.from, offset) < 0 ? offset : Vec2{};
            path.push_back(edge.from + shift);
            path.push_back(edge.to + shift);
        }
    }
    return result;
}

/// A pine's shadow, as discs that shrink towards the tip.
void cast_pine_shadow(Canvas& stencil, const level::Shape& pine, Vec2 offset) {
    constexpr int tier_count = 6;
    const float radius = pine.width / 2;
    const Vec2 tip = offset + normalised(offset) * (0.6F * radius);
    for (int tier = 0; tier < tier_count; ++tier) {
        const float height = static_cast<float>(tier) / tier_count;
        stencil.disc(pine.points.front() + tip * height, 0.9F * radius * (1 - height), ink);
    }
}

void cast_shadow(Canvas& stencil, const level::Wall& wall) {
    const Vec2 offset = moon_shadow * height_of(wall);
    if (is_see_through(wall.style)) {
        cast_fence_shadow(stencil, wall.shape, offset);
    } else if (wall.style == level::WallStyle::pine &&
               wall.shape.kind == level::ShapeKind::circle) {
        cast_pine_shadow(stencil, wall.shape, offset);
    } else if (has_crown(wall.style) && stencil.resolves(0.25F)) {
        // A tree's crown is off the ground, and casts a shadow with a lumpy edge.
        stencil.fill(swept(wall.shape.outlines, offset * 0.75F), ink);
        for (const Polygon& outline : wall.shape.outlines) {
            const Rect source = grown(stencil.visible(), length(offset));
            for (const Box& bough : steps_along(closed(outline), {0.8F, 0.8F}, source)) {
                const float radius = random_at(bough.centre).between(0.25F, 0.5F);
                stencil.disc(bough.at(0, 0.3F) + offset * 0.85F, radius, ink);
            }
        }
    } else {
        stencil.fill(swept(wall.shape.outlines, offset), ink);
    }
}

/// The gaps in a wall, each stretched over the ground that the missing piece would have shaded.
std::vector<level::Shape> shadow_gaps(const level::Wall& wall, std::span<const level::Shape> gaps) {
    std::vector<level::Shape> stretched;
    for (const level::Shape& gap : gaps_in(wall, gaps)) {
        // A post's shadow is a little longer than the rest.
        const Vec2 offset = moon_shadow * (height_of(wall) * 1.1F);
        stretched.emplace_back().outlines = swept(gap.outlines, offset);
    }
    return stretched;
}

}  // namespace

void paint_walls(Canvas& canvas, FoliagePainter& foliage, level::Setting setting,
                 std::vector<const level::Wall*> walls, std::span<const level::Shape> gaps) {
    // Ties go by address, which is the level's order and so is the same for every tile.
    std::ranges::sort(walls, {}, [](const level::Wall* wall) {
        return std::tuple(has_crown(wall->style), height_of(*wall), wall);
    });
    for (const level::Wall* wall : walls) {
        if (overlap(grown(wall->shape.bounds, trim_reach), canvas.visible())) {
            canvas.clip_outside(gaps_in(*wall, gaps), [&] {
                paint_wall(canvas, foliage, *wall, setting == level::Setting::snow);
            });
        }
    }
}

void paint_shadows(Canvas& canvas, std::span<const level::Wall* const> walls,
                   std::span<const level::Shape> gaps) {
    if (walls.empty()) {
        return;
    }
    // All the shadows share one mask, so two that overlap are no darker than one.
    const SoftMask shadows(canvas.window(), shadow_softness, [&](Canvas& stencil) {
        for (const level::Wall* wall : walls) {
            stencil.clip_outside(shadow_gaps(*wall, gaps), [&] { cast_shadow(stencil, *wall); });
        }
    });
    shadows.paint(canvas, shadow_color);
    if (!canvas.resolves(contact_softness / 5)) {
        return;
    }
    const SoftMask contact(canvas.window(), contact_softness, [&](Canvas& stencil) {
        for (const level::Wall* wall : walls) {
            if (!is_see_through(wall->style)) {
                stencil.clip_outside(gaps_in(*wall, gaps),
                                     [&] { stencil.fill(wall->shape.outlines, ink); });
            }
        }
    });
    contact.paint(canvas, contact_color);
}

}  // namespace nightjar::scenery

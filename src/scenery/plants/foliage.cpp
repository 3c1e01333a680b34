#include "scenery/plants/foliage.hpp"

#include <array>

#include "scenery/drawing/lighting.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr float light_steps = 7;
constexpr int leaves_per_clump = 130;
constexpr int largest_sprite_radius = 256;
/// A sprite's radius as a multiple of its clump's, leaving room for the shadow.
constexpr float sprite_reach = 1.3F;

constexpr Color dark_needles = rgb(0x123830);
constexpr Color pale_needles = rgb(0x78bc80);

struct Greens {
    Leaf leaf;
    Color shade;
    Color middle;
    Color bright;
};

constexpr std::array<Greens, 4> greens{{
    {Leaf::oak, rgb(0x0c2418), rgb(0x3e7c38), rgb(0xd4f090)},
    {Leaf::lime, rgb(0x162610), rgb(0x608a30), rgb(0xe8ec80)},
    {Leaf::fir, rgb(0x08201c), rgb(0x2c7048), rgb(0xb4ecac)},
    {Leaf::pine, dark_needles, rgb(0x447c58), pale_needles},
}};

Color green_of(Leaf leaf, float light) {
    const Greens& range = *std::ranges::find(greens, leaf, &Greens::leaf);
    const float level = std::clamp(light, 0.0F, 1.0F) * 2;
    return level < 1 ? mix(range.shade, range.middle, level)
                     : mix(range.middle, range.bright, level - 1);
}

/// Paints a clump of radius 1 about the origin, from its rim up to its crown.
void paint_leaves(Canvas& canvas, Leaf leaf, float light) {
    Random random = random_at({light, static_cast<float>(leaf)});
    canvas.glow(to_moon * -0.2F, 1.1F, faded(ink, 0.95F));
    canvas.disc({}, 0.78F, green_of(leaf, light * 0.45F));
    for (int index = leaves_per_clump; index > 0; --index) {
        const float out = std::sqrt(static_cast<float>(index) / leaves_per_clump);
        const Vec2 outward = direction_of(static_cast<float>(index) * golden_angle);
        const Vec2 place = outward * (out * 0.8F) + random.in_disc(0.1F);
        const Vec2 along = rotated(outward, random.between(-50, 50));
        const float dome = 0.33F * dot(place, to_moon) - 0.17F * out * out;
        const float level = 0.17F + 0.68F * light + dome + random.between(-0.09F, 0.09F);
        canvas.box({place, {0.27F, 0.16F}, along}, green_of(leaf, level), 1);
    }
}

/// Heaps snow on the crown of a clump. Higher clumps, which are brighter, catch more.
void paint_snow_load(Canvas& canvas, float light) {
    constexpr int lump_count = 26;
    Random random = random_at({light, -1});
    std::vector<Vec2> lumps(lump_count);
    for (Vec2& lump : lumps) {
        lump = to_moon * 0.12F + random.in_disc(0.3F + 0.35F * light);
    }
    const Color snow = mix(rgb(0x98acd0), fresh_snow, 0.25F + 0.75F * light);
    for (const Vec2 lump : lumps) {
        canvas.disc(lump - to_moon * 0.06F, 0.15F, mix(snow, rgb(0x40587c), 0.55F));
    }
    for (const Vec2 lump : lumps) {
        canvas.disc(lump, 0.13F, snow);
    }
}

constexpr int tier_count = 4;

/// A bough from the trunk to `tip`, with a ragged fringe of needles. `width` is a share of its
/// length.
Polygon bough_to(Vec2 tip, float width, Random random) {
    constexpr int sprig_count = 5;
    Polygon outline{Vec2{}};
    for (int sprig = -sprig_count; sprig <= sprig_count; ++sprig) {
        const float offset = static_cast<float>(sprig) / sprig_count;
        const float out = 1 - 0.6F * std::abs(offset);
        const Vec2 side =
            right_of(tip) * (width * std::sin(2 * offset) * random.between(0.8F, 1.2F));
        const Vec2 notch = tip * (out - 0.1F) + side * 0.6F;
        if (sprig < 0) {
            outline.push_back(notch);
        }
        outline.push_back(tip * out + side);
        if (sprig > 0) {
            outline.push_back(notch);
        }
    }
    return outline;
}

/// Paints a whole conifer of radius 1 about the origin. `light` runs from 0 to 1.
void paint_conifer(Canvas& canvas, float light, bool is_snowy) {
    Random random = random_at({light, 2});
    canvas.glow(to_moon * -0.2F, 1.1F, faded(ink, 0.9F));
    canvas.disc({}, 0.8F, dark_needles);
    for (int tier = 0; tier < tier_count; ++tier) {
        const float height = static_cast<float>(tier) / tier_count;
        const float radius = 1.08F * (1 - height);
        const int bough_count = 12 - 2 * tier;
        canvas.glow(to_moon * (-0.2F * radius), radius * 1.2F, faded(ink, 0.8F));
        float heading = random.between(0, full_turn);
        for (int bough = 0; bough < bough_count; ++bough) {
            heading += full_turn / static_cast<float>(bough_count);
            const Vec2 outward = direction_of(heading + random.between(-6, 6));
            const Vec2 tip = outward * (radius * random.between(0.86F, 1));
            const float width = 0.24F + 0.2F * height;
            const float level = 0.12F + 0.4F * light + 0.45F * height;
            const Color green = lit(mix(dark_needles, pale_needles, level), outward * 0.8F);
            canvas.fill(bough_to(tip, width, Random{random.next()}), green);
            if (is_snowy) {
                const Color load = mix(rgb(0x7c94bc), fresh_snow, 0.55F + 0.45F * level);
                canvas.fill(bough_to(tip * random.between(0.8F, 0.95F), width * 0.8F, random),
                            lit(load, outward * 0.55F));
            } else {
                canvas.line({}, tip * 0.85F, 0.02F, dimmed(green, 1.3F));
            }
        }
    }
}

void paint_clump(Canvas& canvas, Leaf leaf, float light, bool is_snowy) {
    if (leaf == Leaf::pine) {
        paint_conifer(canvas, light, is_snowy);
    } else if (is_snowy) {
        // Only evergreens are in leaf.
        paint_leaves(canvas, Leaf::fir, light * 0.7F);
        paint_snow_load(canvas, light);
    } else {
        paint_leaves(canvas, leaf, light);
    }
}

}  // namespace

FoliagePainter::FoliagePainter(bool is_snowy)
    : is_snowy_(is_snowy), sprites_(sprite_reach, largest_sprite_radius) {}

void FoliagePainter::paint(Canvas& canvas, const Clump& clump) {
    const float reach = clump.radius * sprite_reach;
    if (!overlap(square_around(clump.centre, reach), canvas.visible())) {
        return;
    }
    if (!canvas.resolves(clump.radius / 2)) {
        const Color green = green_of(clump.leaf, 0.1F + 0.6F * clump.light);
        canvas.disc(clump.centre, clump.radius, mix(green, fresh_snow, is_snowy_ ? 0.3F : 0));
        return;
    }

    const int step = round_down(std::clamp(clump.light, 0.0F, 1.0F) * light_steps + 0.5F);
    sprites_.draw(canvas, {clump.leaf, step}, clump.centre, clump.radius, [&](Canvas& sprite) {
        paint_clump(sprite, clump.leaf, static_cast<float>(step) / light_steps, is_snowy_);
    });
}

}  // namespace nightjar::scenery

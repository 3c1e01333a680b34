#include "scenery/foliage.hpp"

#include <array>
#include <bit>

#include "scenery/conifer.hpp"
#include "scenery/lighting.hpp"
#include "scenery/noise.hpp"
#include "scenery/snow.hpp"

namespace nightjar::scenery {
namespace {

constexpr float light_steps = 7;
constexpr int leaves_per_clump = 130;
constexpr int largest_picture_radius = 256;
/// A picture is wider than its clump, to hold the shadow that it casts on the clumps below.
constexpr float picture_reach = 1.3F;

struct Greens {
    Color shade;
    Color middle;
    Color bright;
};

constexpr std::array<Greens, 4> greens{{
    {rgb(0x0c2418), rgb(0x3e7c38), rgb(0xd4f090)},
    {rgb(0x162610), rgb(0x608a30), rgb(0xe8ec80)},
    {rgb(0x08201c), rgb(0x2c7048), rgb(0xb4ecac)},
    {rgb(0x123830), rgb(0x447c58), rgb(0x78bc80)},
}};

Color green_of(Leaf leaf, float light) {
    const Greens& range = greens[static_cast<std::size_t>(leaf)];
    const float level = std::clamp(light, 0.0F, 1.0F) * 2;
    return level < 1 ? mix(range.shade, range.middle, level)
                     : mix(range.middle, range.bright, level - 1);
}

/// Paints a clump of radius 1 about the origin, from its rim up to its crown.
void paint_leaves(Canvas& canvas, Leaf leaf, float light) {
    constexpr float golden_angle = 137.5F;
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

/// Heaps snow on the crown of a clump. The higher that it is, the more it catches.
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

void Foliage::paint(Canvas& canvas, const Clump& clump) {
    const float reach = clump.radius * picture_reach;
    if (!overlap(square_around(clump.centre, reach), canvas.visible())) {
        return;
    }
    if (!canvas.shows(clump.radius / 2)) {
        const Color green = green_of(clump.leaf, 0.1F + 0.6F * clump.light);
        canvas.disc(clump.centre, clump.radius, mix(green, fresh_snow, is_snowy_ ? 0.3F : 0));
        return;
    }
    const auto wanted = static_cast<unsigned>(reach * canvas.window().pixels_per_metre);
    const int radius = std::min(static_cast<int>(std::bit_ceil(wanted)), largest_picture_radius);
    const int step = round_down(std::clamp(clump.light, 0.0F, 1.0F) * light_steps + 0.5F);
    const Window window{-radius, -radius, 2 * radius, 2 * radius,
                        static_cast<float>(radius) / picture_reach};
    const auto [entry, is_new] = pictures_.try_emplace({clump.leaf, step, radius}, window);
    if (is_new) {
        paint_clump(entry->second, clump.leaf, static_cast<float>(step) / light_steps, is_snowy_);
    }
    canvas.stamp(entry->second.image(), clump.centre, reach);
}

}  // namespace nightjar::scenery

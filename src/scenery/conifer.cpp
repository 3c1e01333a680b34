#include "scenery/conifer.hpp"

#include <array>

#include "scenery/lighting.hpp"
#include "scenery/noise.hpp"
#include "scenery/snow.hpp"

namespace nightjar::scenery {
namespace {

constexpr int tier_count = 4;
constexpr Color dark_needles = rgb(0x123830);
constexpr Color pale_needles = rgb(0x78bc80);

/// A bough from the trunk to `tip`, with a ragged fringe of needles. `width` is a share of its
/// length.
std::array<Polygon, 1> bough_to(Vec2 tip, float width, Random random) {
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
    return {outline};
}

}  // namespace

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

}  // namespace nightjar::scenery

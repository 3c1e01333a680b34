#include "scenery/plants/bushes.hpp"

#include "scenery/drawing/lighting.hpp"
#include "scenery/drawing/soft_mask.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr float fern_radius = 0.74F;
constexpr float fern_spacing = 0.78F;
constexpr float rim_fern_radius = 0.44F;
/// How far the tip of a frond may stick out of the shape.
constexpr float overhang = 0.17F;
constexpr float floor_softness = 0.22F;
constexpr int variety_count = 12;
constexpr int largest_fern_radius = 128;
/// A sprite's radius as a multiple of its fern's, leaving room for the shadow.
constexpr float fern_reach = 1.25F;

constexpr Color floor_color = rgb(0x143420, 0.9F);
constexpr Color dark_frond = rgb(0x98e454);
constexpr Color pale_frond = rgb(0xf4ffa0);
constexpr Color frosted_frond = rgb(0xf4fcff);

struct Fern {
    Vec2 centre;
    float radius;
};

/// A toothed blade from the origin to `tip`.
Polygon frond_to(Vec2 tip) {
    constexpr int tooth_count = 5;
    const Vec2 side = right_of(tip);
    Polygon outline;
    for (const float hand : {-1.0F, 1.0F}) {
        for (int tooth = 0; tooth < tooth_count; ++tooth) {
            const float out = 0.12F + 0.16F * static_cast<float>(tooth);
            const float width = 0.3F - 0.36F * std::abs(out - 0.36F);
            outline.push_back(tip * out + side * (hand * 0.04F));
            outline.push_back(tip * (out + 0.17F) + side * (hand * width));
        }
        if (hand < 0) {
            outline.push_back(tip);
            std::ranges::reverse(outline);
        }
    }
    return outline;
}

/// Paints a fern of radius 1 about the origin.
void paint_fronds(Canvas& canvas, int variety, bool is_frosted) {
    constexpr int frond_count = 7;
    Random random = random_at({static_cast<float>(variety), 1});
    const float paleness = random.between(0.25F, 0.8F);
    float heading = random.between(0, full_turn);
    for (int index = 0; index < frond_count; ++index) {
        heading += full_turn / frond_count + random.between(-14, 14);
        const Vec2 tip = direction_of(heading) * random.between(0.78F, 1);
        const Polygon frond = frond_to(tip);
        const Color color = mix(dark_frond, is_frosted ? frosted_frond : pale_frond,
                                paleness + 0.25F * dot(tip, to_moon));
        canvas.fill(frond, faded(ink, 0.4F), to_moon * -0.14F);
        canvas.fill(frond, color);
        canvas.line({}, tip * 0.8F, 0.04F, dimmed(color, 0.7F));
    }
}

/// A bush's visible ferns in drawing order: small ones along the edge, then larger ones over them.
std::vector<Fern> ferns_of(const level::Shape& bush, Rect visible) {
    const Rect nearby = grown(visible, bush_reach);
    std::vector<Fern> ferns;
    const auto plant = [&](Vec2 centre, float radius) {
        const float room = depth_in(bush, centre);
        if (room > 0 && room + overhang > radius / 2) {
            ferns.push_back({centre, std::min(radius, room + overhang)});
        }
    };
    const float rim_radius = std::min(rim_fern_radius, breadth_of(bush) / 2 + overhang);
    for (const Polygon& outline : bush.outlines) {
        for (const Box& step : steps_along(closed(outline), {rim_fern_radius, 0}, nearby)) {
            const float radius = rim_radius * random_at(step.centre).between(0.8F, 1.25F);
            plant(step.centre + step.across() * (radius - overhang), radius);
        }
    }
    for (const Vec2 cell : grid_points(intersection(nearby, bush.bounds), fern_spacing)) {
        Random random = random_at(cell);
        const Vec2 centre = cell + random.in_disc(fern_spacing * 0.4F);
        plant(centre, fern_radius * random.between(0.75F, 1.1F));
    }
    return ferns;
}

}  // namespace

BushPainter::BushPainter(bool is_frosted)
    : is_frosted_(is_frosted), sprites_(fern_reach, largest_fern_radius) {}

void BushPainter::paint(Canvas& canvas, std::span<const level::Shape* const> bushes) {
    if (bushes.empty()) {
        return;
    }
    const bool shows_fronds = canvas.resolves(rim_fern_radius / 2);
    // All the bushes share one floor, so two that overlap look like one.
    const SoftMask floor(canvas.window(), floor_softness, [bushes](Canvas& stencil) {
        for (const level::Shape* bush : bushes) {
            stencil.fill(bush->outlines, ink);
        }
    });
    floor.paint(canvas, shows_fronds ? floor_color : mix(dark_frond, pale_frond, 0.3F));
    if (!shows_fronds) {
        return;
    }
    for (const level::Shape* bush : bushes) {
        for (const Fern& fern : ferns_of(*bush, canvas.visible())) {
            const int variety = random_at(fern.centre).below(variety_count);
            sprites_.draw(canvas, variety, fern.centre, fern.radius,
                          [&](Canvas& sprite) { paint_fronds(sprite, variety, is_frosted_); });
        }
    }
}

}  // namespace nightjar::scenery

#include "scenery/buildings/tops.hpp"

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

/// What a platform's top is laid with. All are paler than any ground, to show their height.
struct Paving {
    Color color;
    /// Some units are nearer to this colour.
    Color other_color;
    Vec2 unit_size;
    float stagger;
    float joint_darkness;
    /// How strongly wood grain shows along each unit.
    float grain;
    float mossiness;
};

constexpr Paving roof_slabs{rgb(0xdcdcd4), rgb(0xccd0cc), {2, 2}, 0, 0.3F, 0, 0.08F};
constexpr Paving flagstones{rgb(0xecdcb8), rgb(0xd0c8b8), {1.15F, 0.8F}, 0.43F, 0.4F, 0, 0.22F};
constexpr Paving deck_boards{rgb(0xfcdca8), rgb(0xe8cca0), {3.1F, 0.3F}, 0.37F,
                             0.55F,         0.07F,         0.05F};
constexpr Paving wall_walk{rgb(0xe0d8c8), rgb(0xc4c4c0), {0.75F, 0.5F}, 0.5F, 0.36F, 0, 0.26F};

constexpr float paving_joint_width = 0.022F;
/// How much brighter each storey above the first is.
constexpr float brightening_per_storey = 0.35F;

const Paving& paving_of(level::PlatformStyle style) {
    switch (style) {
        case level::PlatformStyle::stone:
            return flagstones;
        case level::PlatformStyle::timber:
            return deck_boards;
        case level::PlatformStyle::rampart:
            return wall_walk;
        case level::PlatformStyle::concrete:
            break;
    }
    return roof_slabs;
}

/// Snow that the wind has thinned, so that the paving shows and promises no footprints.
Color under_snow(Color color, const ReliefPixel& pixel, float joint) {
    const float depth = fractal_noise(pixel.point, 1.9F) + 0.08F * noise(pixel.point, 0.12F);
    const float cover = 0.4F + 0.52F * ramp(-0.4F, 0.05F, depth);
    return mix(color, fresh_snow, cover * (1 - 0.3F * joint));
}

Color paving_color(const ReliefPixel& pixel, const Paving& paving, Vec2 along, bool is_snowy) {
    // The pattern is fixed to the world, so that it runs on from one platform to the next.
    const Vec2 place{dot(pixel.point, along), cross(along, pixel.point)};
    const Brick unit = brick_at(place, paving.unit_size, paving.stagger);
    // A joint narrower than a pixel is drawn wider and fainter, which keeps it from flickering.
    const float joint_width = std::max(paving_joint_width, pixel.size / 2);
    const float joint =
        pixel.coverage(joint_width, unit.to_joint) * paving_joint_width / joint_width;
    const float grain = paving.grain * noise({place.x * 0.08F + unit.variation, place.y}, 0.05F);
    const float worn_edge = 0.05F * ramp(0.12F, 0, unit.to_joint);
    const Color own = mix(paving.color, paving.other_color, 0.5F + 0.5F * unit.variation);
    const Color bare = weathered(dimmed(own, 1 + grain - worn_edge - paving.joint_darkness * joint),
                                 pixel, paving.mossiness);
    return is_snowy ? under_snow(bare, pixel, joint) : bare;
}

/// The direction of the paving on the terrace that a platform is part of.
Vec2 paving_direction(const Scene& scene, const level::Platform& platform) {
    constexpr float rounding = 0.01F;
    const Vec2 corner = platform.shape.outlines.front().front();
    for (const Terrace* terrace : scene.terraces) {
        if (terrace->storey == platform.storey &&
            contains(grown(terrace->shape.bounds, rounding), corner) &&
            depth_in(terrace->shape, corner) > -rounding) {
            return terrace->along;
        }
    }
    return {1, 0};
}

}  // namespace

void paint_tops(Canvas& canvas, const Scene& scene, int storey, bool is_snowy) {
    const float pixel_size = 1 / canvas.window().pixels_per_metre;
    std::vector<const level::Platform*> platforms = scene.platforms;
    std::erase_if(platforms,
                  [storey](const level::Platform* platform) { return platform->storey != storey; });
    // An undercoat keeps the ground from showing between two platforms that meet.
    for (const level::Platform* platform : platforms) {
        canvas.stroke_outlines(platform->shape.outlines, 3 * pixel_size,
                               is_snowy ? fresh_snow : paving_of(platform->style).other_color);
    }
    const float brightness = 1 + brightening_per_storey * static_cast<float>(storey - 1);
    for (const level::Platform* platform : platforms) {
        const Paving& paving = paving_of(platform->style);
        const Vec2 along = paving_direction(scene, *platform);
        paint_relief(canvas, platform->shape, [&](const ReliefPixel& pixel) {
            return dimmed(paving_color(pixel, paving, along, is_snowy), brightness);
        });
    }
}

}  // namespace nightjar::scenery

#include "scenery/walls/snow_cap.hpp"

#include "scenery/snow.hpp"

namespace nightjar::scenery {

void paint_snow_cap(const Job& job, const SnowCap& cap) {
    if (!job.is_snowy) {
        return;
    }
    constexpr Color shaded_snow = rgb(0x8098c4);
    // A little of what lies beneath shows through, as if it shaped the snow.
    constexpr float opacity = 0.86F;
    const float breadth = breadth_of(job.shape);
    const float rim = std::min(0.22F * breadth, cap.rim);
    const float patch_size = std::clamp(breadth * 0.4F, 0.55F, 2.4F);
    paint_relief(job.canvas, job.shape, cap.ends, [&](const Spot& spot) {
        const float raggedness = clouds(spot.point, 0.9F);
        const float from_rim = spot.depth - rim * (1 + 0.9F * raggedness);
        const float from_bare_patch =
            0.4F * patch_size * (clouds(-spot.point, patch_size) + 1.6F * (cap.cover - 0.5F));
        const float depth = std::min(from_rim, from_bare_patch);

        const float shoulder = ramp(0.16F, 0, depth);
        const float slope = cap.pitch * ramp(0, 0.12F, spot.to_ridge) + 0.5F * shoulder;
        const float light =
            0.8F + slope * dot(spot.outward, to_moon) - 0.2F * shoulder + 0.22F * raggedness;
        const Color snow = mix(shaded_snow, fresh_snow, std::clamp(light, 0.0F, 1.0F));
        const Color shadow = faded(ink, 0.35F * ramp(-0.07F, 0, depth));
        return mix(shadow, faded(snow, opacity), spot.within(depth, 0));
    });
}

}  // namespace nightjar::scenery

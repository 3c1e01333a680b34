#include "scenery/ground/ruts.hpp"

#include <array>

#include "scenery/drawing/lighting.hpp"
#include "scenery/drawing/soft_mask.hpp"
#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

constexpr float axle_width = 1.7F;
constexpr float rut_width = 0.42F;
/// On a narrower track the ruts are drawn closer together.
constexpr float full_track_width = 3;

/// Cuts the corners off the middle of a track, by no more than keeps the wheels on it.
Polygon smoothed(const Shape& track) {
    Polygon path = track.points;
    for (const float share : {0.6F, 0.3F, 0.15F}) {
        const float longest_cut = track.width * share;
        Polygon rounder{path.front()};
        for (std::size_t index = 0; index + 1 < path.size(); ++index) {
            const Vec2 cut = limited((path[index + 1] - path[index]) / 4, longest_cut);
            rounder.push_back(path[index] + cut);
            rounder.push_back(path[index + 1] - cut);
        }
        rounder.push_back(path.back());
        path = std::move(rounder);
    }
    return path;
}

Polygon beside(const Polygon& path, float offset) {
    Polygon shifted;
    for (std::size_t index = 0; index < path.size(); ++index) {
        const Vec2 before = normalised(path[index] - path[index > 0 ? index - 1 : 0]);
        const Vec2 after = normalised(path[std::min(index + 1, path.size() - 1)] - path[index]);
        shifted.push_back(path[index] + right_of(normalised(before + after)) * offset);
    }
    return shifted;
}

/// The streaks that single tyres have left, which cross and part as they wander along the rut.
void paint_streaks(Canvas& canvas, const Polygon& rut, float width) {
    for (const Box& step : steps_along(rut, {0.35F, width}, grown(canvas.visible(), 1))) {
        Random random = random_at(step.centre);
        const Box streak = step.moved(step.across() * (width * random.between(-0.7F, 0.7F)));
        const float reach = random.between(0.8F, 2.2F);
        const Color color = random.below(2) == 0 ? rgb(0x34281e, 0.2F) : rgb(0xfff0d0, 0.17F);
        const Polygon sliver{streak.at(-reach, 0), streak.at(0, -0.09F), streak.at(reach, 0),
                             streak.at(0, 0.09F)};
        canvas.fill(sliver, color);
    }
}

}  // namespace

void paint_ruts(Canvas& canvas, const PixelWindow& place, const Shape& track) {
    const Polygon middle = smoothed(track);
    const float scale = std::min(1.0F, track.width / full_track_width);
    const std::array ruts{beside(middle, -axle_width * scale / 2),
                          beside(middle, axle_width * scale / 2)};
    SoftMask hollows(place, 0.25F, [&](Canvas& stencil) {
        for (const Polygon& rut : ruts) {
            stencil.stroke(rut, rut_width * scale, ink);
        }
    });
    hollows.transform(
        [](float depth, Vec2 point) { return depth * (0.7F + 0.3F * noise(point, 1.7F)); });
    hollows.paint(canvas, rgb(0x34281e, 0.36F));
    if (canvas.resolves(0.1F)) {
        for (const Polygon& rut : ruts) {
            paint_streaks(canvas, rut, rut_width * scale);
        }
    }
}

}  // namespace nightjar::scenery

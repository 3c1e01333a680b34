// The animation of a beat: rays and a ring that fly out, and an icon that rises.

#include "core/angle.hpp"
#include "render/palette.hpp"
#include "render/world/effects.hpp"

namespace nightjar::render {

void Effects::add_burst(Vec2 at, const level::Beat& beat) {
    if (!beat.icon.empty()) {
        bursts_.push_back({at, &beat});
    }
}

void Effects::draw_burst(RenderContext& gfx, const Scene& scene, const Burst& burst) {
    constexpr int rays = 10;
    const float unit = gfx.scale();
    const float progress = burst.age / seconds_of_a_burst;
    const float spread = 1 - (1 - progress) * (1 - progress) * (1 - progress);
    const Color color = faded(burst.beat->color, std::min(2 * (1 - progress), 1.0F));
    const Vec2 at = scene.camera.to_screen(burst.at);
    if (!scene.reduced_flashing) {
        gfx.canvas.ring(at, (24 + 40 * spread) * unit, 4 * (1 - progress) * unit,
                        faded(color, 0.8F));
        for (int ray = 0; ray < rays; ++ray) {
            const Vec2 outward = direction_of(full_turn * static_cast<float>(ray) / rays) * unit;
            gfx.canvas.line({at + outward * (26 + 56 * spread), at + outward * (44 + 44 * spread)},
                            2.5F * unit, color);
        }
    }
    const Vec2 above = at - Vec2{0, 44 + 22 * spread} * unit;
    gfx.canvas.disc(above, 16 * unit, faded(palette::panel, color.alpha));
    gfx.sprites.draw_icon("icons/" + burst.beat->icon, above, 22 * unit, color);
}

}  // namespace nightjar::render

#include "editor/preview/heat_map.hpp"

#include <fmt/format.h>

#include "render/palette.hpp"
#include "render/world/world_view.hpp"
#include "replay/playback.hpp"
#include "sim/tick.hpp"

namespace nightjar::editor {
namespace {

/// Colours from seldom watched to always. Each is lighter than the last, for colour-blind readers.
constexpr std::array heat_ramp{rgb(0x4a2fb0), rgb(0xb5369a), rgb(0xf0604d), rgb(0xfca636),
                               rgb(0xf6f55a)};
constexpr float heat_opacity = 0.65F;
constexpr float opacity_if_safe_to_crawl = 0.28F;

// Sizes in UI units.
constexpr float heat_key_height = 44;
constexpr float heat_key_padding = 16;
constexpr float heat_swatch_width = 56;
constexpr float heat_text_size = 15;

/// A beam would make the ground under it look more watched than it is.
sim::State with_beams_off(sim::State state) {
    for (sim::Enemy& enemy : state.enemies) {
        enemy.duty = enemy.is_active() ? sim::Duty::unpowered : enemy.duty;
    }
    return state;
}

void draw_heat_key(render::RenderContext& gfx, Rect strip, int seconds) {
    constexpr std::array percentages{1, 10, 25, 50, 75, 100};
    const float padding = heat_key_padding * gfx.scale();
    const float width = heat_swatch_width * gfx.scale();
    render::TextStyle style{.pixels = heat_text_size * gfx.scale(), .color = render::palette::text};
    gfx.canvas.fill(strip, render::palette::button);
    gfx.text_renderer.draw(
        fmt::format("How much of the first {} s someone standing would be in sight. "
                    "Faint: a crawler is never seen. Untinted: nobody is.",
                    seconds),
        {padding, strip.centre().y}, style, {0, 0.5F});
    Vec2 corner{strip.high.x - padding - width * percentages.size(), strip.low.y + padding / 2};
    for (const int percentage : percentages) {
        const float share = static_cast<float>(percentage) / 100;
        const Rect swatch = rect_at(corner, {width, strip.size().y - padding});
        gfx.canvas.fill(swatch, heat_color(share));
        style.color = share < 0.5F ? render::palette::text : render::palette::on_accent;
        gfx.text_renderer.draw(fmt::format("{}%", percentage), swatch.centre(), style,
                               {0.5F, 0.5F});
        corner.x += width;
    }
}

}  // namespace

Color heat_color(float share) {
    const float along = share * static_cast<float>(heat_ramp.size() - 1);
    const int below = std::min(static_cast<int>(along), count_of(heat_ramp) - 2);
    return mix(heat_ramp[below], heat_ramp[below + 1], along - static_cast<float>(below));
}

void tint_cells(render::Canvas& canvas, const render::Camera& camera,
                const solver::ExposureGrid& exposure) {
    // Whole pixels leave no seam between cells, and no overlap.
    const auto pixel_at = [&](Vec2 place) {
        const Vec2 pixel = camera.to_screen(place);
        return Vec2{std::round(pixel.x), std::round(pixel.y)};
    };
    for (int cell = 0; cell < exposure.grid.count(); ++cell) {
        const solver::Exposure seen = exposure.cells[cell].value_or(solver::Exposure{});
        if (seen.standing > 0) {
            const Rect area =
                square_around(exposure.grid.centre_of(cell), exposure.grid.spacing / 2);
            canvas.fill({pixel_at(area.low), pixel_at(area.high)},
                        faded(heat_color(seen.standing),
                              seen.crawling > 0 ? heat_opacity : opacity_if_safe_to_crawl));
        }
    }
}

void draw_heat_map(render::RenderContext& gfx, const sim::Mission& mission,
                   const std::function<solver::ExposureGrid()>& measure) {
    const Vec2 screen = gfx.canvas.size();
    const float key_top = screen.y - heat_key_height * gfx.scale();
    render::Camera camera(mission.level.terrain.bounds(), screen);
    camera.fit(mission.level.terrain.bounds(), {{}, {screen.x, key_top}});
    const sim::State state = with_beams_off(replay::without_birds(starting_state(mission)));
    render::WorldView(gfx, mission)
        .draw({.mission = mission, .state = state, .camera = camera, .lifts_roofs = true}, {},
              false);
    const solver::ExposureGrid exposure = measure();
    tint_cells(gfx.canvas, camera, exposure);
    draw_heat_key(gfx, {{0, key_top}, screen}, exposure.seconds);
}

}  // namespace nightjar::editor

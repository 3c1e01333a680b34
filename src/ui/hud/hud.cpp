#include "ui/hud/hud.hpp"

#include "sim/story/triggers.hpp"
#include "ui/hud/cursor.hpp"
#include "ui/hud/labels.hpp"
#include "ui/hud/minimap.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/plan_preview.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

void draw_crosshair(render::RenderContext& gfx, Vec2 at) {
    const float unit = gfx.scale();
    for (const auto& [width, color] :
         {std::pair(4.0F, render::palette::panel), {1.8F, render::palette::text}}) {
        gfx.canvas.ring(at, 8 * unit, width * unit, color);
        for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
            const Vec2 outward = direction_of(heading) * unit;
            gfx.canvas.line({at + outward * 4, at + outward * 14}, width * unit, color);
        }
    }
}

}  // namespace

int hint_in(const render::Scene& scene) {
    const std::vector<level::Hint>& hints = scene.mission.level.hints;
    const int who = scene.state.difficulty.hints ? scene.selected() : none;
    const auto is_done = [&](int one) {
        return scene.state.objectives[one] == sim::Progress::done;
    };
    for (int index = count_of(hints) - 1; index >= 0 && who != none; --index) {
        const level::Hint& hint = hints[index];
        if ((hint.who == none || hint.who == who) && (hint.after == none || is_done(hint.after)) &&
            (hint.until == none || !is_done(hint.until)) &&
            (hint.until_gone.is_nothing() || !is_gone(scene.state, hint.until_gone)) &&
            contains(hint.area, scene.state.operatives[who].at)) {
            return index;
        }
    }
    return none;
}

Hotspots draw_hud(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
                  SDL_Texture* overview) {
    if (status.damage_flash > 0) {
        draw_vignette(gfx, faded(rgb(0xd01810), 0.55F * status.damage_flash), 110);
    }
    draw_inspection(gfx, scene);
    draw_flock_labels(gfx, scene);
    draw_countdowns(gfx, scene);
    draw_garrison_labels(gfx, scene);
    draw_plans(gfx, scene);
    draw_cursor(gfx, scene);
    draw_forecast(gfx, scene);
    if (status.has_crosshair && scene.pointer) {
        draw_crosshair(gfx, scene.camera.to_screen(*scene.pointer));
    }

    const float gap = hud_margin * gfx.scale();
    const Rect minimap = draw_minimap(gfx, scene, overview);
    Hotspots hotspots{{minimap, PanToMinimap{}}};
    const Rect portraits = draw_portraits(gfx, scene, status, hotspots);
    const Rect abilities = draw_abilities(gfx, scene, status, minimap.low.x, hotspots);
    const Rect game_buttons = draw_game_buttons(gfx, status, hotspots);
    const Rect objectives = draw_objectives(gfx, scene, portraits.low.y - gap / 2);
    hotspots.push_back({objectives, PanToObjective{}});

    std::vector<Rect> covered{minimap, portraits, abilities, game_buttons,
                              draw_wariness(gfx, scene, objectives)};
    draw_hint(gfx, scene, status, {{objectives.high.x + gap, gap}, {game_buttons.low.x - gap, gap}},
              covered);
    draw_foot(gfx, status, minimap, abilities.low.y - gap, hotspots, covered);
    draw_offscreen_arrows(gfx, scene, covered);
    // Enemy labels come last, so that no panel can hide a warning.
    draw_enemy_labels(gfx, scene);
    return hotspots;
}

Hotspots draw_viewer_hud(render::RenderContext& gfx, const render::Scene& scene,
                         const HudStatus& status, float speed, SDL_Texture* overview) {
    const float bottom = gfx.canvas.size().y - hud_margin * gfx.scale();
    draw_flock_labels(gfx, scene);
    draw_countdowns(gfx, scene);
    draw_garrison_labels(gfx, scene);
    const Rect minimap = draw_minimap(gfx, scene, overview);
    Hotspots hotspots{{minimap, PanToMinimap{}}};
    const Rect portraits = draw_portraits(gfx, scene, status, hotspots);
    std::vector<Rect> covered{
        minimap, portraits, draw_wariness(gfx, scene, draw_objectives(gfx, scene, portraits.low.y)),
        draw_viewer_buttons(gfx, status, speed, hotspots)};
    HudStatus without_advice = status;
    without_advice.paused = false;
    draw_foot(gfx, without_advice, minimap, bottom, hotspots, covered);
    draw_offscreen_arrows(gfx, scene, covered);
    draw_enemy_labels(gfx, scene);
    return hotspots;
}

}  // namespace nightjar::ui

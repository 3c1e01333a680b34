#include "ui/hud/hud.hpp"

#include "sim/story/triggers.hpp"
#include "ui/hud/cursor.hpp"
#include "ui/hud/labels.hpp"
#include "ui/hud/minimap.hpp"
#include "ui/hud/outlook.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar {
namespace {

void draw_crosshair(Kit& kit, Vec2 at) {
    const float unit = kit.scale();
    for (const auto& [width, color] : {std::pair(4.0F, palette::panel), {1.8F, palette::text}}) {
        kit.canvas.ring(at, 8 * unit, width * unit, color);
        for (const float heading : {0.0F, 90.0F, 180.0F, 270.0F}) {
            const Vec2 outward = direction_of(heading) * unit;
            kit.canvas.line({at + outward * 4, at + outward * 14}, width * unit, color);
        }
    }
}

}  // namespace

int hint_in(const Scene& scene) {
    const std::vector<Hint>& hints = scene.mission.level.hints;
    const int who = scene.state.difficulty.hints ? scene.selected() : none;
    const auto is_done = [&](int one) { return scene.state.objectives[one] == Progress::done; };
    for (int index = count_of(hints) - 1; index >= 0 && who != none; --index) {
        const Hint& hint = hints[index];
        if ((hint.who == none || hint.who == who) && (hint.after == none || is_done(hint.after)) &&
            (hint.until == none || !is_done(hint.until)) &&
            (hint.until_gone.is_nothing() || !is_gone(scene.state, hint.until_gone)) &&
            contains(hint.area, scene.state.operatives[who].at)) {
            return index;
        }
    }
    return none;
}

Hotspots draw_hud(Kit& kit, const Scene& scene, const HudStatus& status, SDL_Texture* overview) {
    if (status.pain > 0) {
        draw_vignette(kit, faded(rgb(0xd01810), 0.55F * status.pain), 110);
    }
    draw_scouting(kit, scene);
    draw_flock_labels(kit, scene);
    draw_countdowns(kit, scene);
    draw_plans(kit, scene);
    draw_cursor(kit, scene);
    draw_forecast(kit, scene);
    if (status.has_crosshair && scene.pointer) {
        draw_crosshair(kit, scene.camera.to_screen(*scene.pointer));
    }

    const float gap = hud_margin * kit.scale();
    const Rect minimap = draw_minimap(kit, scene, overview);
    Hotspots hotspots{{minimap, PanToMinimap{}}};
    const Rect portraits = draw_portraits(kit, scene, status, hotspots);
    const Rect abilities = draw_abilities(kit, scene, status, hotspots);
    const Rect game_buttons = draw_game_buttons(kit, status, hotspots);
    const Rect objectives = draw_objectives(kit, scene, portraits.low.y - gap / 2);
    hotspots.push_back({objectives, PanToObjective{}});

    std::vector<Rect> covered{minimap, portraits, abilities, game_buttons, objectives};
    draw_hint(kit, scene, status, {{objectives.high.x + gap, gap}, {game_buttons.low.x - gap, gap}},
              covered);
    draw_foot(kit, status, minimap, abilities.low.y - gap, hotspots, covered);
    draw_offscreen_arrows(kit, scene, covered);
    // Enemy labels come last, so that no panel can hide a warning.
    draw_enemy_labels(kit, scene);
    return hotspots;
}

Hotspots draw_viewer_hud(Kit& kit, const Scene& scene, const HudStatus& status, float speed,
                         SDL_Texture* overview) {
    const float bottom = kit.canvas.size().y - hud_margin * kit.scale();
    draw_flock_labels(kit, scene);
    draw_countdowns(kit, scene);
    const Rect minimap = draw_minimap(kit, scene, overview);
    Hotspots hotspots{{minimap, PanToMinimap{}}};
    const Rect portraits = draw_portraits(kit, scene, status, hotspots);
    std::vector<Rect> covered{minimap, portraits, draw_objectives(kit, scene, portraits.low.y),
                              draw_viewer_buttons(kit, status, speed, hotspots)};
    HudStatus without_advice = status;
    without_advice.paused = false;
    draw_foot(kit, without_advice, minimap, bottom, hotspots, covered);
    draw_offscreen_arrows(kit, scene, covered);
    draw_enemy_labels(kit, scene);
    return hotspots;
}

}  // namespace nightjar

#include "view/hud/labels.hpp"

#include <fmt/core.h>

#include "core/ticks.hpp"
#include "sim/ai/interpreter.hpp"
#include "view/hud/widgets.hpp"

namespace nightjar {
namespace {

std::string capitals(std::string text) {
    for (char& letter : text) {
        letter = letter == '_'
                     ? ' '
                     : static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
    }
    return text;
}

void draw_arrow(Kit& kit, const Camera& camera, Vec2 target, const std::string& icon, Color color) {
    if (camera.shows(target, 0)) {
        return;
    }
    const float unit = kit.scale();
    // The track keeps clear of the HUD's panels at the top and bottom.
    const Rect track{Vec2{44, 190} * unit, camera.screen() - Vec2{44, 170} * unit};
    const Vec2 at = nearest_point(track, camera.to_screen(target));
    const float heading = heading_of(camera.to_screen(target) - at);
    kit.canvas.disc(at, 15 * unit, palette::panel);
    kit.canvas.ring(at, 15 * unit, 1.4F * unit, color);
    kit.sprites.draw_icon("icons/" + icon, at, 17 * unit, color);
    kit.sprites.draw("icons/arrow",
                     {at + direction_of(heading) * (25 * unit), 15 * unit, heading, color});
}

}  // namespace

void draw_enemy_labels(Kit& kit, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const BrainState& state = brain_state_of(scene.mission, scene.state, index);
        const Enemy& enemy = scene.state.enemies[index];
        if (state.icon.empty() || !enemy.alive() || !scene.camera.shows(enemy.at, 0)) {
            continue;
        }
        std::string text = capitals(state.name);
        if (const std::optional<int> ticks = countdown_of(scene.mission, scene.state, index)) {
            text += fmt::format("  {:.0f} s", std::ceil(to_seconds(*ticks)));
        }
        const float clearance = scene.mission.stats_of(index).body_radius + 0.4F;
        const Vec2 above = scene.camera.to_screen(enemy.at - Vec2{0, clearance});
        draw_tag(kit, above - Vec2{0, 14 * kit.scale()}, state.icon, text, state.color);
    }
}

void draw_offscreen_arrows(Kit& kit, const Scene& scene) {
    if (const int next = scene.next_objective(); next != none) {
        const Vec2 goal = scene.mission.level.objectives[next].area->centre();
        draw_arrow(kit, scene.camera, goal, "flag", palette::good);
    }
    if (scene.selected != none) {
        draw_arrow(kit, scene.camera, scene.state.operatives[scene.selected].at, "stand",
                   palette::friendly);
    }
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const BrainState& state = brain_state_of(scene.mission, scene.state, index);
        if (!state.icon.empty() && scene.state.enemies[index].alive()) {
            draw_arrow(kit, scene.camera, scene.state.enemies[index].at, state.icon, state.color);
        }
    }
}

}  // namespace nightjar

#include "ui/hud/minimap.hpp"

#include "sim/senses/eyesight.hpp"
#include "sim/things/lamp.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {

Rect draw_minimap(render::RenderContext& gfx, const render::Scene& scene, SDL_Texture* overview) {
    const float unit = gfx.scale();
    const Rect map = scene.mission.level.terrain.bounds();
    const float pixels_per_metre = std::min(196 / map.size().x, 120 / map.size().y) * unit;
    const Vec2 corner = gfx.canvas.size() - Vec2{20, 20} * unit;
    const Rect rect{corner - map.size() * pixels_per_metre, corner};
    const auto to_pixels = [&](Vec2 point) {
        return rect.low + nearest_point(map, point) * pixels_per_metre;
    };
    const auto draw_dot = [&](Vec2 point, float radius, Color color) {
        gfx.canvas.disc(to_pixels(point), (radius + 1) * unit, render::palette::panel);
        gfx.canvas.disc(to_pixels(point), radius * unit, color);
    };

    draw_panel(gfx, grown(rect, 5 * unit));
    const level::Terrain& terrain = scene.mission.level.terrain;
    gfx.canvas.image(overview, rect,
                     terrain.is_dark() ? Color{0.44F, 0.52F, 0.7F} : Color{0.72F, 0.72F, 0.7F});
    for (const level::Lamp& lamp : terrain.lamps) {
        if (lamp.thing != none && is_shining(terrain, scene.state, lamp)) {
            gfx.canvas.disc(to_pixels(lamp.at), 2.6F * unit, faded(lamp.color, 0.6F));
        }
    }
    for (const level::Link& link : terrain.links) {
        if (link.wall == none) {
            gfx.canvas.line({to_pixels(link.from), to_pixels(link.to)}, 2 * unit,
                            render::palette::text);
        }
    }
    const Rect view = scene.camera.view();
    gfx.canvas.outline(corners_of({to_pixels(view.low), to_pixels(view.high)}), unit,
                       faded(render::palette::text, 0.55F));
    for (int index = 0; index < count_of(scene.state.objectives); ++index) {
        const Color color =
            index == scene.next_objective() ? render::palette::good : render::palette::quiet_text;
        for (const Vec2 goal : scene.places_of(index)) {
            gfx.sprites.draw_icon("icons/flag", to_pixels(goal), 12 * unit, color);
        }
    }
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        if (!scene.state.enemies[index].is_present()) {
            continue;
        }
        const bool alerted = is_alerted(scene.mission, scene.state, index);
        draw_dot(scene.state.enemies[index].at, alerted ? 3 : 2,
                 alerted ? render::palette::accent : render::palette::danger);
    }
    for (const sim::Operative& operative : scene.state.operatives) {
        draw_dot(operative.at, 3,
                 operative.captive ? render::palette::text : render::palette::friendly);
    }
    return rect;
}

}  // namespace nightjar::ui

#include "ui/hud/minimap.hpp"

#include "core/text.hpp"
#include "presentation/sentences.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/things/lamp.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {

namespace {

/// The border round the map and the second view, in pixels at 1280x720.
constexpr float picture_border = 4;

void draw_small_map(render::RenderContext& gfx, const render::Scene& scene,
                    platform::Texture* overview, Rect rect) {
    const float unit = gfx.scale();
    const Rect map = scene.mission.level.terrain.bounds();
    const float pixels_per_metre = rect.size().x / map.size().x;
    const auto to_pixels = [&](Vec2 point) {
        return rect.low + nearest_point(map, point) * pixels_per_metre;
    };
    const auto draw_dot = [&](Vec2 point, float radius, Color color) {
        gfx.canvas.disc(to_pixels(point), (radius + 1) * unit, render::palette::panel);
        gfx.canvas.disc(to_pixels(point), radius * unit, color);
    };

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
}

}  // namespace

Rect draw_minimap(HudFrame& hud, platform::Texture* overview) {
    constexpr float tallest = 112;
    const float unit = hud.gfx.scale();
    const Vec2 metres = hud.scene.mission.level.terrain.size;
    const Vec2 size =
        metres *
        (std::min((column_width - 2 * picture_border) / metres.x, tallest / metres.y) * unit);
    const Vec2 corner = hud.gfx.canvas.size() - Vec2{hud_margin, hud_foot} * unit;
    const Rect plate{corner - Vec2{column_width * unit, size.y + 2 * picture_border * unit},
                     corner};
    const Rect map = rect_at(plate.centre() - size / 2, size);
    hud.drawn.hotspots.push_back({map, PanToMinimap{}});
    return hud.panel(plate, [&] {
        draw_panel(hud.gfx, plate);
        draw_small_map(hud.gfx, hud.scene, overview, map);
    });
}

Rect draw_second_view(HudFrame& hud, platform::Texture* picture, float top) {
    render::RenderContext& gfx = hud.gfx;
    const float unit = gfx.scale();
    const level::Target pinned = hud.scene.selection.pinned;
    const Vec2 size = second_view_size * unit;
    const Rect rect = rect_at({gfx.canvas.size().x - hud_margin * unit - size.x, top}, size);
    const std::optional<Sign> mood =
        pinned.is_enemy() ? mood_sign(hud.scene, pinned.index) : std::nullopt;
    const Color color = mood ? mood->color : render::palette::body_text;
    hud.drawn.hotspots.push_back({rect, PanToPinned{}});
    return hud.panel(rect, [&] {
        gfx.canvas.image(picture, rect);
        gfx.canvas.outline(corners_of(rect), 1.5F * unit, color);
        const std::string name = presentation::name_of_speaker(hud.scene.mission.level, pinned);
        const render::TextStyle style{11.5F * unit, platform::Weight::bold, color, size.x / 2,
                                      platform::Overflow::cut_end};
        const Vec2 inset = Vec2{5, 2} * unit;
        gfx.canvas.fill(rect_at(rect.low, gfx.text_renderer.measure(name, style) + inset * 2),
                        render::palette::panel);
        gfx.text_renderer.draw(name, rect.low + inset, style);
        if (mood) {
            draw_sign(gfx, *mood, {rect.high.x - 17 * unit, rect.low.y + 17 * unit});
        }
    });
}

}  // namespace nightjar::ui

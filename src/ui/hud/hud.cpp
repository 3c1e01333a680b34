#include "ui/hud/hud.hpp"

#include <fmt/format.h>

#include "ui/hud/forecast_marks.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/plan_preview.hpp"

namespace nightjar::ui {
namespace {

constexpr float panel_gap = 6;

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

void label_the_world(HudFrame& hud) {
    label_moods(hud.scene, hud.labels);
    label_garrison(hud.scene, hud.labels);
    label_flocks(hud.scene, hud.labels);
    label_timers(hud.scene, hud.labels);
    label_offscreen(hud.scene, hud.labels);
    if (const auto& message = hud.status.message; message && message->speaker.is_enemy()) {
        hud.labels.add_to_enemy(Sign{"icons/chat", message->color}, message->speaker.index,
                                rank::mood, Side::above);
    }
    for (const auto& [speaker, text] : hud.status.speech) {
        if (speaker.is_enemy()) {
            hud.labels.add_to_enemy(speech_tag(hud.gfx, text), speaker.index, rank::speech,
                                    Side::above);
        }
    }
}

/// Draws the panels that play and replays share round those that they do not, and then the labels.
DrawnHud finish_hud(HudFrame& hud, Rect buttons, Rect cards, float column_bottom,
                    const std::optional<Tag>& time, platform::Texture* second_view) {
    const float gap = panel_gap * hud.gfx.scale();
    const Rect objectives = draw_objectives(hud, cards.low.y - 6 * gap);
    if (const std::optional<Tag> wariness = wariness_tag(hud.scene)) {
        draw_status(hud, *wariness, {objectives.low.x, objectives.high.y + gap}, {});
    }
    draw_message(hud, (hud_margin + objectives_width) * hud.gfx.scale() + 2 * gap,
                 buttons.low.x - 2 * gap);
    float top = buttons.high.y + gap;
    if (time) {
        Tag tag = *time;
        tag.widest = buttons.size().x - 6 * gap;
        top = draw_status(hud, tag, {buttons.high.x, top}, {1, 0}).high.y + gap;
    }
    if (second_view != nullptr) {
        top = draw_second_view(hud, second_view, top).high.y + gap;
    }
    draw_captions(hud, top, column_bottom - gap);
    if (const std::optional<Scrubber>& scrubber = hud.status.scrubber) {
        const Rect bar = scrubber_bar(hud.gfx);
        hud.panel(bar, [&] { draw_scrubber(hud.gfx, *scrubber, bar, hud.drawn.hotspots); });
    }
    label_the_world(hud);
    hud.drawn.labels = hud.labels.draw(hud.drawn.panels);
    return std::move(hud.drawn);
}

}  // namespace

Rect HudFrame::panel(Rect rect, const std::function<void()>& draw, float faint) {
    const bool is_pointed_at = status.mouse && contains(rect, *status.mouse);
    gfx.canvas.set_opacity(!is_pointed_at && labels.is_protected(rect) ? faint : 1);
    draw();
    gfx.canvas.set_opacity(1);
    drawn.panels.push_back(rect);
    return rect;
}

DrawnHud draw_hud(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
                  HudPictures pictures) {
    HudFrame hud{gfx, scene, status};
    if (status.flash.alpha > 0) {
        draw_vignette(gfx, status.flash, 110);
    } else if (status.paused) {
        draw_vignette(gfx, faded(render::palette::accent, 0.55F), 6);
    }
    if (status.highlights_usables) {
        highlight_usables(gfx, scene, hud.labels);
    }
    draw_inspection(gfx, scene, hud.labels);
    draw_ghosts(gfx, scene, status.ghosts, hud.labels);
    draw_plans(gfx, scene, status.plans, hud.labels);
    draw_cursor(gfx, scene, status.cursor, hud.labels);
    draw_forecast(gfx, scene, hud.labels);
    if (status.is_forecasting && scene.pointer) {
        hud.labels.add_at(Tag{"clock", "Checking…", render::palette::quiet_text}, *scene.pointer,
                          rank::verdict, Side::above);
    }
    if (status.has_crosshair && scene.pointer) {
        draw_crosshair(gfx, scene.camera.to_screen(*scene.pointer));
    }

    const Rect minimap = draw_minimap(hud, pictures.overview);
    const Rect view_buttons = draw_view_buttons(hud, minimap);
    const Rect cards = draw_squad_cards(hud);
    draw_abilities(hud, cards.high.x + 2 * panel_gap * gfx.scale(), view_buttons.low.x);
    return finish_hud(hud, draw_game_buttons(hud), cards, view_buttons.low.y, time_tag(status),
                      pictures.second_view);
}

DrawnHud draw_viewer_hud(render::RenderContext& gfx, const render::Scene& scene,
                         const HudStatus& status, float speed, HudPictures pictures) {
    HudFrame hud{gfx, scene, status};
    const Rect minimap = draw_minimap(hud, pictures.overview);
    const Rect cards = draw_squad_cards(hud);
    return finish_hud(hud, draw_viewer_buttons(hud), cards, minimap.low.y,
                      Tag{"eye", fmt::format("Replay at {}×", speed), render::palette::accent},
                      pictures.second_view);
}

void draw_signs(render::RenderContext& gfx, const render::Scene& scene) {
    LabelLayout labels(gfx, scene);
    label_moods(scene, labels);
    label_flocks(scene, labels);
    labels.draw({});
}

}  // namespace nightjar::ui

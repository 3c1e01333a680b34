// The operatives' cards: who they are, how they are, and what each can do now.

#include <algorithm>

#include "presentation/orders.hpp"
#include "presentation/things.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/things/lamp.hpp"
#include "ui/hud/parts.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr Vec2 card_size{148, 50};
constexpr float card_gap = 4;
constexpr float card_text_left = 52;

/// The icon for whatever keeps an operative from being an ordinary target, or empty.
std::string condition_of(const render::Scene& scene, const sim::Operative& operative) {
    if (operative.hideout != none) {
        return "hide";
    }
    if (operative.is_aboard()) {
        return presentation::presentation_of(scene.mission.level.things[operative.vehicle])
            .crew_icon;
    }
    if (operative.is_swimming()) {
        return operative.is_under_water() ? "dive" : "swim";
    }
    if (operative.crawling) {
        if (scene.mission.thickets.contains(operative.at)) {
            return "bush";
        }
        return is_lit(scene.mission, scene.state, operative.at) ? "lamp" : "crawl";
    }
    return operative.disguised ? "uniform" : "";
}

bool is_in_sight(const render::Scene& scene, int operative) {
    return std::ranges::any_of(scene.state.enemies, [operative](const sim::Enemy& enemy) {
        return enemy.is_active() && enemy.senses.glimpsed == operative;
    });
}

void draw_health(render::RenderContext& gfx, Vec2 corner, float share) {
    // Four pips, because a turret's bullet takes a quarter.
    constexpr int pips = 4;
    const float unit = gfx.scale();
    for (int pip = 0; pip < pips; ++pip) {
        const Vec2 at = corner + Vec2{22.5F * static_cast<float>(pip) * unit, 0};
        const float fill = std::clamp(share * pips - static_cast<float>(pip), 0.0F, 1.0F);
        gfx.canvas.fill(rect_at(at, Vec2{20.5F, 5} * unit), render::palette::panel_edge);
        gfx.canvas.fill(rect_at(at, Vec2{20.5F * fill, 5} * unit),
                        share > 0.5F ? render::palette::good : render::palette::danger);
    }
}

/// An icon for each ability, which is dim while it is used up or cooling down.
void draw_ability_icons(render::RenderContext& gfx, const render::Scene& scene, int who, Vec2 at) {
    const level::OperativeType& type = scene.mission.level.operatives[who].type;
    for (const level::Ability ability : type.abilities) {
        const level::OrderKind task = presentation::task_of(ability, scene.state, who);
        const auto cost = sim::rules_of(task).cost;
        const bool is_ready = (cost == nullptr || scene.state.operatives[who].supplies.*cost > 0) &&
                              ticks_until_ready(scene.mission, scene.state, who, task) == 0;
        gfx.sprites.draw_icon(
            std::string("icons/") + presentation::presentation_of(task, type).icon, at,
            14 * gfx.scale(), faded(render::palette::body_text, is_ready ? 1 : 0.3F));
        at.x += 18.5F * gfx.scale();
    }
}

void draw_card(HudFrame& hud, int index, Rect rect) {
    render::RenderContext& gfx = hud.gfx;
    const render::Scene& scene = hud.scene;
    const float unit = gfx.scale();
    const level::OperativeType& type = scene.mission.level.operatives[index].type;
    const sim::Operative& operative = scene.state.operatives[index];
    const Color edge =
        scene.selection.includes(index) ? render::palette::friendly : render::palette::panel_edge;
    const bool is_seen = is_in_sight(scene, index);
    draw_panel(gfx, rect, is_seen ? render::palette::danger : edge,
               index == scene.selected() ? rgb(0x15304a, 0.92F) : render::palette::panel);
    gfx.sprites.draw_icon((operative.disguised ? "disguise" : type.sprite) + "/portrait",
                          rect.low + Vec2{26, 27} * unit, 45 * unit, {});
    const std::string key = hud.status.keys.of(operative_actions.at(index));
    gfx.text_renderer.draw(type.title, rect.low + Vec2{card_text_left, 3} * unit,
                           {13 * unit, platform::Weight::bold, render::palette::text, 68 * unit,
                            platform::Overflow::cut_end});
    draw_key(gfx, key, rect.low + Vec2{card_size.x - 14, 11} * unit, 26 * unit);
    if (const std::string icon = is_seen ? "eye" : condition_of(scene, operative); !icon.empty()) {
        gfx.canvas.disc(rect.low + Vec2{11, 11} * unit, 9 * unit, render::palette::panel);
        gfx.sprites.draw_icon("icons/" + icon, rect.low + Vec2{11, 11} * unit, 14 * unit,
                              is_seen ? render::palette::danger : render::palette::good);
    }
    draw_health(gfx, rect.low + Vec2{card_text_left, 22} * unit,
                operative.health / type.stats.health);
    draw_ability_icons(gfx, scene, index, rect.low + Vec2{card_text_left + 7, 38.5F} * unit);
}

}  // namespace

Rect draw_squad_cards(HudFrame& hud) {
    const float unit = hud.gfx.scale();
    const Vec2 size = card_size * unit;
    const std::vector<sim::Operative>& squad = hud.scene.state.operatives;
    Rect all = rect_at({hud_margin * unit, hud.gfx.canvas.size().y - hud_foot * unit}, {size.x, 0});
    Vec2 corner = all.low - Vec2{0, size.y};
    for (int index = std::min(count_of(squad), count_of(operative_actions)) - 1; index >= 0;
         --index) {
        if (squad[index].captive) {
            continue;
        }
        const Rect rect = rect_at(corner, size);
        hud.panel(rect, [&] { draw_card(hud, index, rect); });
        hud.drawn.hotspots.push_back({rect, PressAction{operative_actions.at(index)}});
        for (const auto& [speaker, text] : hud.status.speech) {
            if (speaker == level::Target::operative(index)) {
                hud.labels.add(speech_tag(hud.gfx, text),
                               {{rect.high.x, rect.centre().y}, 2 * unit}, rank::timer,
                               Side::right);
            }
        }
        all.low = corner;
        corner.y -= size.y + card_gap * unit;
    }
    return all;
}

}  // namespace nightjar::ui

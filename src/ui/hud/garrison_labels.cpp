// Warnings of what the garrison is about to find out, while there is still time to act.

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

/// A sleeper's label turns red this many ticks before he wakes.
constexpr int ticks_of_stirring = 10 * ticks_per_second;

std::optional<Tag> tag_for(const sim::Enemy& enemy) {
    if (!enemy.alive()) {
        return std::nullopt;
    }
    if (enemy.restraint == sim::Restraint::unconscious) {
        const std::string advice = enemy.remains == sim::Remains::lying ? ": tie him" : "";
        return Tag{"sleep",
                   "Wakes in " + countdown_text(to_seconds(enemy.restraint_ticks)) + advice,
                   enemy.restraint_ticks < ticks_of_stirring ? render::palette::danger
                                                             : render::palette::accent};
    }
    if (enemy.restraint == sim::Restraint::trapped) {
        return Tag{"trap", "Trapped", render::palette::good};
    }
    if (enemy.stagger.ticks_left > 0) {
        return Tag{"dizzy",
                   fmt::format("Strike now  {:.1f} s", to_seconds(enemy.stagger.ticks_left)),
                   render::palette::good};
    }
    if (enemy.knowledge.overdue != none && enemy.is_active() && enemy.senses.speaker == none) {
        return Tag{
            "missing",
            "Misses a comrade in " + countdown_text(to_seconds(enemy.knowledge.overdue_ticks)),
            render::palette::accent};
    }
    return std::nullopt;
}

}  // namespace

void draw_garrison_labels(render::RenderContext& gfx, const render::Scene& scene) {
    for (const sim::Enemy& enemy : scene.state.enemies) {
        if (const std::optional<Tag> tag = tag_for(enemy); tag && scene.camera.shows(enemy.at, 0)) {
            pin_tag(gfx, *tag,
                    scene.camera.to_screen(enemy.at + Vec2{0, 0.9F}) + Vec2{0, 14 * gfx.scale()});
        }
    }
    for (const sim::Gadget& gadget : scene.state.gadgets) {
        if (gadget.kind == sim::Gadget::Kind::decoy && gadget.holder != none) {
            draw_icon_pin(gfx, scene.camera.to_screen(gadget.at + Vec2{0.8F, 0}), "decoy",
                          render::palette::friendly, 10);
        }
    }
}

Rect draw_wariness(render::RenderContext& gfx, const render::Scene& scene, Rect objectives) {
    bool is_all_wary = scene.state.is_wary;
    bool is_any_wary = scene.state.is_wary;
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        if (scene.state.things[index].is_wary) {
            is_any_wary = true;
            is_all_wary = is_all_wary || !scene.mission.level.things[index].zone;
        }
    }
    if (!is_any_wary) {
        return objectives;
    }
    const Tag tag{"shield", is_all_wary ? "The site is wary" : "Wary inside the dashed line",
                  render::palette::wary};
    const Rect drawn =
        draw_tag(gfx, tag, {objectives.low.x, objectives.high.y + 6 * gfx.scale()}, {0, 0});
    return {objectives.low, {objectives.high.x, drawn.high.y}};
}

}  // namespace nightjar::ui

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

void label_garrison(const render::Scene& scene, LabelLayout& labels) {
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        if (const std::optional<Tag> tag = tag_for(scene.state.enemies[index])) {
            labels.add_to_enemy(*tag, index, rank::timer);
        }
    }
    for (const sim::Gadget& gadget : scene.state.gadgets) {
        if (gadget.kind == sim::Gadget::Kind::decoy && gadget.holder != none) {
            labels.add_at(Sign{"icons/decoy", render::palette::friendly}, gadget.at, rank::detail,
                          Side::right);
        }
    }
}

std::optional<Tag> wariness_tag(const render::Scene& scene) {
    bool is_all_wary = scene.state.is_wary;
    bool is_any_wary = scene.state.is_wary;
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        if (scene.state.things[index].is_wary) {
            is_any_wary = true;
            is_all_wary = is_all_wary || !scene.mission.level.things[index].zone;
        }
    }
    if (!is_any_wary) {
        return std::nullopt;
    }
    return Tag{"shield", is_all_wary ? "The site is wary" : "Wary inside the dashed line",
               render::palette::wary};
}

}  // namespace nightjar::ui

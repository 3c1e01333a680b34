#include "view/hud/hud.hpp"

#include <fmt/core.h>

#include "core/ticks.hpp"
#include "sim/story/triggers.hpp"
#include "view/hud/bar.hpp"
#include "view/hud/cursor.hpp"
#include "view/hud/labels.hpp"
#include "view/hud/minimap.hpp"
#include "view/hud/scouting.hpp"
#include "view/hud/widgets.hpp"

namespace nightjar {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float margin = hud_margin;
constexpr float objectives_width = 236;
constexpr int most_objectives_listed = 8;

std::string line_for(const Objective& objective) {
    return objective.is_optional ? objective.text + " (optional)" : objective.text;
}

void draw_bullet(Kit& kit, Vec2 at, Progress progress, bool is_next) {
    const float unit = kit.scale();
    if (progress == Progress::done || is_next) {
        kit.sprites.draw_icon(is_next ? "icons/flag" : "icons/check", at, 13 * unit, palette::good);
    } else if (progress == Progress::failed) {
        kit.sprites.draw_icon("icons/cross", at, 12 * unit, palette::danger);
    } else if (progress == Progress::locked) {
        kit.sprites.draw_icon("icons/lock", at, 12 * unit, palette::quiet_text);
    } else {
        kit.canvas.ring(at, 4 * unit, 1.3F * unit, palette::quiet_text);
    }
}

Rect draw_objectives(Kit& kit, const Scene& scene) {
    const float unit = kit.scale();
    const Level& level = scene.mission.level;
    const TextStyle heading{12.5F * unit, Weight::bold, palette::accent,
                            (objectives_width - 28) * unit};
    TextStyle line{14 * unit, Weight::regular, palette::text, (objectives_width - 48) * unit};
    const int first = std::max(0, scene.next_objective() - most_objectives_listed / 2);
    const int end = std::min(count_of(level.objectives), first + most_objectives_listed);

    float height = kit.lettering.measure(level.name, heading).y + 22 * unit;
    for (int index = first; index < end; ++index) {
        height += kit.lettering.measure(line_for(level.objectives[index]), line).y + 5 * unit;
    }
    const Rect plate = rect_at(Vec2{margin, margin} * unit, {objectives_width * unit, height});
    draw_plate(kit, plate);

    float y = kit.lettering.draw(level.name, plate.low + Vec2{14, 11} * unit, heading).high.y;
    for (int index = first; index < end; ++index) {
        const bool is_next = index == scene.next_objective();
        line.color = is_next ? palette::text : palette::quiet_text;
        const Vec2 at{plate.low.x + 34 * unit, y + 5 * unit};
        y = kit.lettering.draw(line_for(level.objectives[index]), at, line).high.y;
        draw_bullet(kit, at + Vec2{-14, 9} * unit, scene.state.objectives[index], is_next);
    }
    return plate;
}

/// It keeps quiet for the first minute, and grows more urgent after the third.
void draw_save_reminder(Kit& kit, int unsaved_ticks, Rect minimap) {
    const int seconds = unsaved_ticks / ticks_per_second;
    if (seconds >= 60) {
        draw_tag(kit, {minimap.centre().x, minimap.low.y - 22 * kit.scale()}, "save",
                 fmt::format("Unsaved for {}:{:02}", seconds / 60, seconds % 60),
                 seconds < 180 ? palette::quiet_text : palette::accent);
    }
}

void draw_hint(Kit& kit, const std::string& text, Color edge) {
    const float unit = kit.scale();
    const float left = (2 * margin + objectives_width) * unit;
    const float width = std::min(kit.canvas.size().x - left - (margin + 36) * unit, 600 * unit);
    const TextStyle style{15.5F * unit, Weight::regular, palette::text, width};
    const Vec2 size = kit.lettering.measure(text, style) + Vec2{36, 22} * unit;
    const Rect plate =
        rect_at({std::max((kit.canvas.size().x - size.x) / 2, left), margin * unit}, size);
    draw_plate(kit, plate, faded(edge, 0.7F));
    kit.lettering.draw(text, plate.centre(), style, {0.5F, 0.5F});
}

}  // namespace

int hint_in(const Scene& scene) {
    const std::vector<Hint>& hints = scene.mission.level.hints;
    const int who = scene.selected();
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
    draw_cursor(kit, scene);
    Hotspots hotspots{{draw_minimap(kit, scene, overview), Command::minimap},
                      {draw_objectives(kit, scene), Command::objectives}};
    draw_bar(kit, scene, status, hotspots);

    draw_save_reminder(kit, status.unsaved_ticks, hotspots.front().rect);

    if (!status.message.empty()) {
        draw_hint(kit, status.message, palette::friendly);
    } else if (const int hint = hint_in(scene); hint != none) {
        draw_hint(kit, scene.mission.level.hints[hint].text, palette::accent);
    }

    Vec2 tag{kit.canvas.size().x / 2, kit.canvas.size().y - 92 * kit.scale()};
    const auto add_tag = [&](const std::string& icon, const std::string& text, Color color) {
        draw_tag(kit, tag, icon, text, color);
        tag.y -= 28 * kit.scale();
    };
    if (status.paused) {
        add_tag("pause", "Paused. You can still give orders; Space resumes.", palette::accent);
    } else if (status.fast) {
        add_tag("fast_forward", "Fast-forward", palette::accent);
    }
    for (const Notice& notice : status.notices) {
        add_tag(notice.icon, notice.text, notice.is_good ? palette::good : palette::danger);
    }
    // Last, so that no panel can hide a warning.
    draw_offscreen_arrows(kit, scene);
    draw_enemy_labels(kit, scene);
    return hotspots;
}

void draw_errors(Kit& kit, const std::vector<std::string>& errors) {
    constexpr std::size_t most_shown = 6;
    std::string text = "The level was not reloaded:";
    for (std::size_t index = 0; index < std::min(errors.size(), most_shown); ++index) {
        text += "\n" + errors[index];
    }
    const float unit = kit.scale();
    const Vec2 centre = kit.canvas.size() / 2;
    const TextStyle style{14 * unit, Weight::regular, palette::text, 1.6F * centre.x};
    const Vec2 size = kit.lettering.measure(text, style);
    draw_plate(kit, grown(rect_at(centre - size / 2, size), 16 * unit), palette::danger);
    kit.lettering.draw(text, centre, style, {0.5F, 0.5F});
}

}  // namespace nightjar

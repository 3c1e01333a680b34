
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "sim/story/objectives.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

constexpr int most_objectives_listed = 6;

std::string line_for(const render::Scene& scene, int index) {
    const level::Objective& objective = scene.mission.level.objectives[index];
    std::string line = objective.text + (objective.is_optional ? " (optional)" : "");
    if (objective.kind == level::ObjectiveKind::reach && objective.area &&
        scene.state.objectives[index] == sim::Progress::open) {
        // Without a count, a flag that ignores the first operative to reach it looks broken.
        if (const sim::Headcount headcount = headcount_in(scene.state, *objective.area);
            headcount.present > 0) {
            line += fmt::format(" ({} of {} there)", headcount.present, headcount.needed);
        }
    }
    return line;
}

/// Objectives by importance: open ones first, each group by nearness in the list to the next one.
std::vector<int> by_importance(const render::Scene& scene) {
    const int next = scene.next_objective();
    std::vector<int> order(scene.state.objectives.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](int index) {
        return std::pair(scene.state.objectives[index] != sim::Progress::open,
                         std::abs(index - next));
    });
    return order;
}

void draw_bullet(render::RenderContext& gfx, Vec2 at, sim::Progress progress, bool is_next) {
    const float unit = gfx.scale();
    if (progress == sim::Progress::done || is_next) {
        gfx.sprites.draw_icon(is_next ? "icons/flag" : "icons/check", at, 13 * unit,
                              render::palette::good);
    } else if (progress == sim::Progress::failed) {
        gfx.sprites.draw_icon("icons/cross", at, 12 * unit, render::palette::danger);
    } else if (progress == sim::Progress::locked) {
        gfx.sprites.draw_icon("icons/lock", at, 12 * unit, render::palette::quiet_text);
    } else {
        gfx.canvas.ring(at, 4 * unit, 1.3F * unit, render::palette::quiet_text);
    }
}

}  // namespace

Rect draw_objectives(render::RenderContext& gfx, const render::Scene& scene, float bottom) {
    const float unit = gfx.scale();
    const level::Level& level = scene.mission.level;
    const render::TextStyle heading{12.5F * unit, platform::Weight::bold, render::palette::accent,
                                    (objectives_width - 28) * unit, platform::Overflow::cut_end};
    render::TextStyle line{14 * unit, platform::Weight::regular, render::palette::text,
                           (objectives_width - 48) * unit};
    float height = gfx.text_renderer.measure(level.name, heading).y + 22 * unit;
    std::set<int> listed;
    for (const int index : by_importance(scene)) {
        const float more = gfx.text_renderer.measure(line_for(scene, index), line).y + 5 * unit;
        const bool is_full = count_of(listed) == most_objectives_listed ||
                             hud_margin * unit + height + more > bottom;
        if (is_full && !listed.empty()) {
            break;
        }
        listed.insert(index);
        height += more;
    }

    const Rect plate =
        rect_at(Vec2{hud_margin, hud_margin} * unit, {objectives_width * unit, height});
    draw_panel(gfx, plate);

    float y = gfx.text_renderer.draw(level.name, plate.low + Vec2{14, 11} * unit, heading).high.y;
    for (const int index : listed) {
        const bool is_next = index == scene.next_objective();
        line.color = is_next ? render::palette::text : render::palette::quiet_text;
        const Vec2 at{plate.low.x + 34 * unit, y + 5 * unit};
        y = gfx.text_renderer.draw(line_for(scene, index), at, line).high.y;
        draw_bullet(gfx, at + Vec2{-14, 9} * unit, scene.state.objectives[index], is_next);
    }
    return plate;
}

}  // namespace nightjar::ui

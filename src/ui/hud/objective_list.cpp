
#include <numeric>
#include <set>

#include <fmt/format.h>

#include "core/angle.hpp"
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

/// The open objectives, with the next first and the optional ones last.
std::vector<int> open_objectives(const render::Scene& scene) {
    std::vector<int> open = indices_where(
        scene.state.objectives, [](sim::Progress one) { return one == sim::Progress::open; });
    std::ranges::stable_sort(
        open, {}, [&](int index) { return scene.mission.level.objectives[index].is_optional; });
    return open;
}

void draw_heading(HudFrame& hud, Rect rect) {
    render::RenderContext& gfx = hud.gfx;
    const float unit = gfx.scale();
    gfx.text_renderer.draw(hud.scene.mission.level.name, {rect.low.x + 12 * unit, rect.centre().y},
                           {12.5F * unit, platform::Weight::bold, render::palette::accent,
                            rect.size().x - 84 * unit, platform::Overflow::cut_end},
                           {0, 0.5F});
    draw_key(gfx, hud.status.keys.of(Action::fold_objectives),
             {rect.high.x - 48 * unit, rect.centre().y}, 48 * unit);
    gfx.sprites.draw("icons/chevron", {{rect.high.x - 14 * unit, rect.centre().y},
                                       12 * unit,
                                       hud.status.folds_objectives ? half_turn : 0,
                                       render::palette::quiet_text});
}

}  // namespace

Rect draw_objectives(HudFrame& hud, float bottom) {
    render::RenderContext& gfx = hud.gfx;
    const render::Scene& scene = hud.scene;
    const float unit = gfx.scale();
    const Rect heading =
        rect_at(Vec2{hud_margin, hud_margin} * unit, Vec2{objectives_width, 26} * unit);
    render::TextStyle line{13.5F * unit, platform::Weight::regular, render::palette::text,
                           (objectives_width - 42) * unit};
    Rect plate = heading;
    std::vector<int> listed;
    const std::vector<int> open =
        hud.status.folds_objectives ? std::vector<int>{} : open_objectives(scene);
    for (const int index : open) {
        const float more = gfx.text_renderer.measure(line_for(scene, index), line).y + 6 * unit;
        if (!listed.empty() &&
            (count_of(listed) == most_objectives_listed || plate.high.y + more > bottom)) {
            break;
        }
        listed.push_back(index);
        plate.high.y += more;
    }
    const std::size_t unlisted = open.size() - listed.size();
    plate.high.y += unlisted > 0 ? 22 * unit : 0;
    if (!listed.empty()) {
        hud.drawn.hotspots.push_back(
            {{{plate.low.x, heading.high.y}, plate.high}, PanToObjective{}});
    }
    hud.drawn.hotspots.push_back({heading, PressAction{Action::fold_objectives}});
    return hud.panel(plate, [&] {
        draw_panel(gfx, plate);
        draw_heading(hud, heading);
        Vec2 at{plate.low.x + 32 * unit, heading.high.y - unit};
        for (const int index : listed) {
            const bool is_next = index == scene.next_objective();
            const Vec2 bullet = at + Vec2{-14, 9} * unit;
            if (is_next) {
                gfx.sprites.draw_icon("icons/flag", bullet, 13 * unit, render::palette::good);
            } else {
                gfx.canvas.ring(bullet, 4 * unit, 1.3F * unit, render::palette::quiet_text);
            }
            line.color = is_next ? render::palette::text : render::palette::quiet_text;
            at.y = gfx.text_renderer.draw(line_for(scene, index), at, line).high.y + 6 * unit;
        }
        if (unlisted > 0) {
            line.color = render::palette::quiet_text;
            gfx.text_renderer.draw(fmt::format("and {} more", unlisted), at, line);
        }
    });
}

}  // namespace nightjar::ui

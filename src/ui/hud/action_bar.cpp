// The portraits and the rows of buttons.

#include <fmt/format.h>

#include "presentation/orders.hpp"
#include "presentation/things.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/things/lamp.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/widgets.hpp"
#include "ui/input/toolbar.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float button_gap = 6;
constexpr Vec2 portrait_size{142, 56};
constexpr Vec2 button_size{64, 56};
constexpr Vec2 game_button_size{50, 48};
/// A button is at least this many times as wide as its label's letters are high.
constexpr float narrowest_label = 4.3F;
constexpr int most_portraits = count_of(operative_actions);

struct Button {
    Action action;
    std::string icon;
    std::string label;
    bool is_lit = false;
    /// How many are left, for a task that uses something up.
    std::optional<int> count = {};
    /// The share of the task's cooldown that is still to run.
    float cooling = 0;
    /// What to press, if it is not the action's own key.
    std::optional<std::string> key = {};
};

/// A keycap on the top edge of a button.
void draw_key(render::RenderContext& gfx, const std::string& key, Vec2 centre, float widest) {
    if (key.empty()) {
        return;
    }
    const float unit = gfx.scale();
    const render::TextStyle style{10.5F * unit, platform::Weight::bold, render::palette::accent,
                                  widest - 8 * unit, platform::Overflow::cut_end};
    const Vec2 size{std::max(gfx.text_renderer.measure(key, style).x + 8 * unit, 17 * unit),
                    15 * unit};
    const Polygon cap = render::rounded_outline(rect_at(centre - size / 2, size), 4 * unit);
    gfx.canvas.fill_convex(cap, render::palette::button);
    gfx.canvas.outline(cap, unit, render::palette::panel_edge);
    gfx.text_renderer.draw(key, centre, style, {0.5F, 0.5F});
}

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

void draw_portrait(render::RenderContext& gfx, const render::Scene& scene, int index, Rect rect) {
    const float unit = gfx.scale();
    const level::OperativeType& type = scene.mission.level.operatives[index].type;
    const sim::Operative& operative = scene.state.operatives[index];
    const bool is_chosen = scene.selection.includes(index);
    draw_panel(gfx, rect, is_chosen ? render::palette::friendly : render::palette::panel_edge,
               index == scene.selected() ? rgb(0x15304a, 0.92F) : render::palette::panel);
    gfx.sprites.draw_icon((operative.disguised ? "disguise" : type.sprite) + "/portrait",
                          rect.low + Vec2{29, 30} * unit, 50 * unit, {});
    gfx.text_renderer.draw(type.title, rect.low + Vec2{58, 11} * unit,
                           {14 * unit, platform::Weight::bold, render::palette::text, 78 * unit,
                            platform::Overflow::cut_end});
    if (const std::string icon = condition_of(scene, operative); !icon.empty()) {
        gfx.canvas.disc(rect.low + Vec2{13, 13} * unit, 10 * unit, render::palette::panel);
        gfx.sprites.draw_icon("icons/" + icon, rect.low + Vec2{13, 13} * unit, 15 * unit,
                              render::palette::good);
    }

    // Four pips, because a turret's bullet takes a quarter.
    constexpr int pips = 4;
    const float share = operative.health / type.stats.health;
    for (int pip = 0; pip < pips; ++pip) {
        const Vec2 corner = rect.low + Vec2{58 + 18 * static_cast<float>(pip), 35} * unit;
        const float fill = std::clamp(share * pips - static_cast<float>(pip), 0.0F, 1.0F);
        gfx.canvas.fill(rect_at(corner, Vec2{16, 7} * unit), render::palette::panel_edge);
        gfx.canvas.fill(rect_at(corner, Vec2{16 * fill, 7} * unit),
                        share > 0.5F ? render::palette::good : render::palette::danger);
    }
}

void draw_button(render::RenderContext& gfx, const Button& button, const KeyLabels& keys,
                 Rect rect) {
    const float unit = gfx.scale();
    const bool is_ready = button.count != 0 && button.cooling == 0;
    const Color color = is_ready ? render::palette::text : faded(render::palette::quiet_text, 0.6F);
    draw_panel(gfx, rect, button.is_lit ? render::palette::accent : render::palette::panel_edge,
               button.is_lit ? rgb(0x3a3012, 0.92F) : render::palette::panel);
    if (button.cooling > 0) {
        const Rect inner = grown(rect, -3 * unit);
        gfx.canvas.fill({{inner.low.x, inner.high.y - inner.size().y * button.cooling}, inner.high},
                        faded(render::palette::quiet_text, 0.25F));
    }
    const float icon_size = rect.size().y - 31 * unit;
    gfx.sprites.draw_icon("icons/" + button.icon, rect.centre() - Vec2{0, 4 * unit}, icon_size,
                          color);
    gfx.text_renderer.draw(
        button.label, {rect.centre().x, rect.high.y - 10 * unit},
        {std::min(11.5F * unit, rect.size().x / narrowest_label), platform::Weight::regular, color},
        {0.5F, 0.5F});
    draw_key(gfx, button.key.value_or(keys.of(button.action)), {rect.centre().x, rect.low.y},
             rect.size().x);
    if (button.count) {
        gfx.text_renderer.draw(std::to_string(*button.count),
                               {rect.high.x - 5 * unit, rect.low.y + 9 * unit},
                               {11 * unit, platform::Weight::bold, color}, {1, 0});
    }
}

Button task_button(const render::Scene& scene, level::OrderKind kind, Action action) {
    const int who = scene.selected();
    const sim::Operative& self = scene.state.operatives[who];
    const sim::TaskRules& rules = sim::rules_of(kind);
    const presentation::OrderPresentation look =
        presentation::presentation_of(kind, scene.mission.level.operatives[who].type);
    const bool is_on = look.is_lit != nullptr && look.is_lit(scene.state, who);
    Button button{action, look.icon,
                  is_on && look.lit_label != nullptr ? look.lit_label : look.label,
                  is_on || scene.selection.armed == kind};
    if (rules.cost != nullptr) {
        button.count = self.supplies.*rules.cost;
    }
    if (const int ticks = ticks_until_ready(scene.mission, scene.state, who, kind); ticks > 0) {
        button.cooling = static_cast<float>(to_seconds(ticks)) /
                         scene.mission.operative_stats(who).*rules.cooldown;
    }
    return button;
}

std::vector<Button> buttons_of_leader(const render::Scene& scene, const HudStatus& status) {
    const KeyLabels& keys = status.keys;
    const int who = scene.selected();
    if (who == none) {
        return {};
    }
    const sim::Operative& self = scene.state.operatives[who];
    const bool is_low = self.will_crawl();
    std::vector<Button> buttons{offers_leaving(scene.mission, scene.state, who, status.paused)
                                    ? task_button(scene, level::OrderKind::leave, Action::crawl)
                                    : Button{Action::crawl, is_low ? "stand" : "crawl",
                                             is_low ? "Stand" : "Crawl", is_low}};
    std::vector<Tool> tools = tools_of(scene.mission, scene.state, who);
    const std::vector<Tool> shared = tools_on_pistol_key(tools, keys);
    const auto presses_for = [&](const Tool& tool) {
        return 1 + find_index(shared, [&](const Tool& one) { return one.action == tool.action; });
    };
    // Tools that share a key sit together, in the order that it reaches them.
    if (shared.size() > 1) {
        std::ranges::stable_sort(tools, {}, presses_for);
    }
    for (const Tool& tool : tools) {
        buttons.push_back(task_button(scene, tool.task, tool.action));
        if (const int presses = presses_for(tool); presses > 0) {
            buttons.back().key =
                presses == 1 ? keys.of(Action::pistol) : fmt::format("×{}", presses);
        }
    }
    return buttons;
}

/// Draws buttons from left to right. `first` is the rectangle of the first.
Rect draw_buttons(render::RenderContext& gfx, const std::vector<Button>& buttons,
                  const KeyLabels& keys, Rect first, Hotspots& hotspots) {
    Rect all{first.low, first.low};
    Vec2 corner = first.low;
    for (const Button& button : buttons) {
        const Rect rect = rect_at(corner, first.size());
        draw_button(gfx, button, keys, rect);
        hotspots.push_back({rect, PressAction{button.action}});
        all.high = rect.high;
        corner.x = rect.high.x + button_gap * gfx.scale();
    }
    return all;
}

Rect draw_top_right(render::RenderContext& gfx, const std::vector<Button>& buttons,
                    const KeyLabels& keys, Hotspots& hotspots) {
    const float unit = gfx.scale();
    const float width =
        static_cast<float>(buttons.size()) * (game_button_size.x + button_gap) - button_gap;
    const Vec2 corner{gfx.canvas.size().x - (hud_margin + width) * unit, hud_margin * unit};
    return draw_buttons(gfx, buttons, keys, rect_at(corner, game_button_size * unit), hotspots);
}

}  // namespace

Rect draw_portraits(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
                    Hotspots& hotspots) {
    const float unit = gfx.scale();
    const Vec2 size = portrait_size * unit;
    const float bottom = gfx.canvas.size().y - hud_margin * unit;
    Rect all = rect_at({hud_margin * unit, bottom}, {size.x, 0});
    Vec2 corner = all.low - Vec2{0, size.y};
    for (int index = std::min(count_of(scene.state.operatives), most_portraits) - 1; index >= 0;
         --index) {
        if (scene.state.operatives[index].captive) {
            continue;
        }
        const Action choose = operative_actions.at(index);
        const Rect rect = rect_at(corner, size);
        draw_portrait(gfx, scene, index, rect);
        draw_key(gfx, status.keys.of(choose), {rect.high.x - 22 * unit, rect.low.y}, 44 * unit);
        hotspots.push_back({rect, PressAction{choose}});
        all.low = corner;
        corner.y -= size.y + (button_gap + 2) * unit;
    }
    return all;
}

Rect draw_abilities(render::RenderContext& gfx, const render::Scene& scene, const HudStatus& status,
                    float right, Hotspots& hotspots) {
    const float unit = gfx.scale();
    const Vec2 corner{(hud_margin + portrait_size.x + 2 * button_gap) * unit,
                      gfx.canvas.size().y - (hud_margin + button_size.y) * unit};
    const std::vector<Button> buttons = buttons_of_leader(scene, status);
    const float room = (right - corner.x) / static_cast<float>(std::max(count_of(buttons), 1));
    const Vec2 size{std::min(button_size.x * unit, room - button_gap * unit), button_size.y * unit};
    return draw_buttons(gfx, buttons, status.keys, rect_at(corner, size), hotspots);
}

Rect draw_game_buttons(render::RenderContext& gfx, const HudStatus& status, Hotspots& hotspots) {
    return draw_top_right(gfx,
                          {{Action::rewind, "rewind", status.can_undo ? "Undo" : "Rewind"},
                           {Action::pause, "pause", "Pause", status.paused},
                           {Action::fast_forward, "fast_forward", "Faster", status.fast},
                           {Action::quicksave, "save", "Save"},
                           {Action::menu, "menu", "Menu"}},
                          status.keys, hotspots);
}

Rect draw_viewer_buttons(render::RenderContext& gfx, const HudStatus& status, float speed,
                         Hotspots& hotspots) {
    const Rect buttons = draw_top_right(gfx,
                                        {{Action::pause, "pause", "Pause", status.paused},
                                         {Action::ability_1, "clock", "Slower"},
                                         {Action::ability_2, "fast_forward", "Faster"},
                                         {Action::ability_3, "hand", "Play on"},
                                         {Action::export_test, "save", "Export"},
                                         {Action::menu, "cross", "Close"}},
                                        status.keys, hotspots);
    const Rect label =
        draw_tag(gfx, {"eye", fmt::format("Replay at {}×", speed), render::palette::accent},
                 buttons.high + Vec2{0, button_gap * gfx.scale()}, {1, 0});
    return {buttons.low, label.high};
}

}  // namespace nightjar::ui

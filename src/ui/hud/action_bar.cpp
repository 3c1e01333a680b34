// The rows of buttons.

#include <fmt/format.h>

#include "presentation/orders.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/story/triggers.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/widgets.hpp"
#include "ui/input/toolbar.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float button_gap = 6;
constexpr Vec2 button_size{60, 50};
constexpr float view_button_height = 24;
/// How far a keycap sticks up from its button.
constexpr float keycap_rise = 8;
constexpr Vec2 game_button_size{50, 48};
/// A button is at least this many times as wide as its label's letters are high.
constexpr float narrowest_label = 4.3F;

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

void draw_button_plate(render::RenderContext& gfx, const Button& button, Rect rect) {
    draw_panel(gfx, rect, button.is_lit ? render::palette::accent : render::palette::panel_edge,
               button.is_lit ? rgb(0x3a3012, 0.92F) : render::palette::panel);
}

void draw_button(render::RenderContext& gfx, const Button& button, const KeyLabels& keys,
                 Rect rect) {
    const float unit = gfx.scale();
    const bool is_ready = button.count != 0 && button.cooling == 0;
    const Color color = is_ready ? render::palette::text : faded(render::palette::quiet_text, 0.6F);
    draw_button_plate(gfx, button, rect);
    if (button.cooling > 0) {
        const Rect inner = grown(rect, -3 * unit);
        gfx.canvas.fill({{inner.low.x, inner.high.y - inner.size().y * button.cooling}, inner.high},
                        faded(render::palette::quiet_text, 0.25F));
    }
    const float icon_size = rect.size().y - 29 * unit;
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
    std::vector<Tool> tools = tools_of(scene.mission, scene.state, who, status.paused);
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
Rect draw_buttons(HudFrame& hud, const std::vector<Button>& buttons, Rect first) {
    const float unit = hud.gfx.scale();
    Rect all{first.low, first.low};
    Vec2 corner = first.low;
    for (const Button& button : buttons) {
        const Rect rect = rect_at(corner, first.size());
        hud.panel({rect.low - Vec2{0, keycap_rise * unit}, rect.high},
                  [&] { draw_button(hud.gfx, button, hud.status.keys, rect); });
        hud.drawn.hotspots.push_back({rect, PressAction{button.action}});
        all.high = rect.high;
        corner.x = rect.high.x + button_gap * unit;
    }
    return all;
}

Rect draw_top_right(HudFrame& hud, const std::vector<Button>& buttons) {
    const float unit = hud.gfx.scale();
    const float width =
        static_cast<float>(buttons.size()) * (game_button_size.x + button_gap) - button_gap;
    const Vec2 corner{hud.gfx.canvas.size().x - (hud_margin + width) * unit, hud_margin * unit};
    return draw_buttons(hud, buttons, rect_at(corner, game_button_size * unit));
}

/// A low button, with its icon beside its label.
void draw_view_button(HudFrame& hud, const Button& button, Rect rect) {
    render::RenderContext& gfx = hud.gfx;
    const float unit = gfx.scale();
    draw_button_plate(gfx, button, rect);
    const Vec2 left{rect.low.x, rect.centre().y + unit};
    const render::TextStyle style{11.5F * unit, platform::Weight::regular, render::palette::text};
    constexpr float least_width_with_an_icon = 60;
    if (rect.size().x < least_width_with_an_icon * unit) {
        gfx.text_renderer.draw(button.label, {rect.centre().x, left.y}, style, {0.5F, 0.5F});
    } else {
        gfx.sprites.draw_icon("icons/" + button.icon, left + Vec2{12 * unit, 0}, 14 * unit,
                              render::palette::text);
        gfx.text_renderer.draw(button.label, left + Vec2{22 * unit, 0}, style, {0, 0.5F});
    }
    draw_key(gfx, hud.status.keys.of(button.action), {rect.centre().x, rect.low.y - 2 * unit},
             rect.size().x);
}

}  // namespace

void draw_abilities(HudFrame& hud, float left, float right) {
    const float unit = hud.gfx.scale();
    const Vec2 corner{left, hud.gfx.canvas.size().y - (hud_foot + button_size.y) * unit};
    const std::vector<Button> buttons = buttons_of_leader(hud.scene, hud.status);
    const float room = (right - left) / static_cast<float>(std::max(count_of(buttons), 1));
    const Vec2 size{std::min(button_size.x * unit, room - button_gap * unit), button_size.y * unit};
    draw_buttons(hud, buttons, rect_at(corner, size));
}

Rect draw_game_buttons(HudFrame& hud) {
    const HudStatus& status = hud.status;
    return draw_top_right(hud, {{Action::rewind, "rewind", status.can_undo ? "Undo" : "Rewind"},
                                {Action::pause, "pause", "Pause", status.paused},
                                {Action::fast_forward, "fast_forward", "Faster", status.fast},
                                {Action::quicksave, "save", "Save"},
                                {Action::menu, "menu", "Menu"}});
}

Rect draw_viewer_buttons(HudFrame& hud) {
    return draw_top_right(hud, {{Action::pause, "pause", "Pause", hud.status.paused},
                                {Action::ability_1, "clock", "Slower"},
                                {Action::ability_2, "fast_forward", "Faster"},
                                {Action::ability_3, "hand", "Play on"},
                                {Action::export_test, "save", "Export"},
                                {Action::menu, "cross", "Close"}});
}

Rect draw_view_buttons(HudFrame& hud, Rect minimap) {
    const float unit = hud.gfx.scale();
    std::vector<Button> buttons{
        {Action::highlight, "highlight", "Usable", hud.status.highlights_usables},
        {Action::pin_view, "pin", "Watch", !hud.scene.selection.pinned.is_nothing()}};
    if (!hud.scene.mission.level.tips.empty()) {
        buttons.push_back({Action::tip, "tip", "Tip", hud.status.offers_a_tip});
    }
    if (sim::has_a_goal(hud.scene.mission.level)) {
        buttons.push_back({Action::next_move, "footprints", "Next",
                           hud.status.is_seeking_a_move || hud.status.ghosts.run != nullptr});
    }
    const float bottom = minimap.low.y - button_gap * unit;
    const Rect all{{minimap.high.x - column_width * unit,
                    bottom - (view_button_height + keycap_rise + 2) * unit},
                   {minimap.high.x, bottom}};
    const float step = (all.size().x + button_gap * unit) / static_cast<float>(buttons.size());
    float left = all.low.x;
    for (const Button& button : buttons) {
        const Rect rect{{left, bottom - view_button_height * unit},
                        {left + step - button_gap * unit, bottom}};
        hud.panel({{left, all.low.y}, rect.high}, [&] { draw_view_button(hud, button, rect); });
        hud.drawn.hotspots.push_back({rect, PressAction{button.action}});
        left += step;
    }
    return all;
}

}  // namespace nightjar::ui

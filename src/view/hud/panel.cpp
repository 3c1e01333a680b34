#include "view/hud/panel.hpp"

#include "core/index.hpp"
#include "view/hud/widgets.hpp"

namespace nightjar {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float column_left = 56;
constexpr float column_width = 400;
constexpr float logo_height = 132;
constexpr float row_height = 25;
constexpr float choice_height = 46;
constexpr float gap = 20;

/// The dark side of the screen, which fades into the world.
void draw_curtain(Kit& kit, float unit) {
    const Color dark = rgb(0x060a12, 0.93F);
    const float solid = (column_left + column_width + 16) * unit;
    const float clear = solid + 190 * unit;
    const float bottom = kit.canvas.size().y;
    kit.canvas.fill({{}, {solid, bottom}}, dark);
    kit.canvas.quad({{{{solid, 0}, dark},
                      {{clear, 0}, faded(dark, 0)},
                      {{clear, bottom}, faded(dark, 0)},
                      {{solid, bottom}, dark}}});
}

TextStyle title_style(const Panel& panel, float unit) {
    return {(panel.has_logo ? 58.0F : 36.0F) * unit, Weight::bold, panel.title_color,
            column_width * unit};
}

TextStyle body_style(float unit) {
    return {16 * unit, Weight::regular, rgb(0xd3dbe8), column_width * unit};
}

float height_of(Kit& kit, const Panel& panel, float unit) {
    const auto block = [](float height) { return height > 0 ? height + gap : 0; };
    const float fixed = (panel.has_logo ? logo_height : 0) +
                        block(row_height * static_cast<float>(panel.rows.size())) +
                        choice_height * static_cast<float>(panel.choices.size()) + gap +
                        (panel.body.empty() ? 0 : gap);
    return fixed * unit + kit.lettering.measure(panel.title, title_style(panel, unit)).y +
           kit.lettering.measure(panel.body, body_style(unit)).y;
}

void draw_choice(Kit& kit, const std::string& label, Rect rect, bool has_focus, float unit) {
    draw_plate(kit, rect, has_focus ? palette::accent : palette::panel_edge,
               has_focus ? palette::accent : rgb(0x121a29));
    const Color color = has_focus ? rgb(0x15120a) : palette::text;
    kit.lettering.draw(label, {rect.low.x + 16 * unit, rect.centre().y},
                       {16 * unit, Weight::bold, color}, {0, 0.5F});
    if (has_focus) {
        kit.lettering.draw("Enter", {rect.high.x - 14 * unit, rect.centre().y},
                           {12.5F * unit, Weight::regular, faded(color, 0.75F)}, {1, 0.5F});
    }
}

}  // namespace

Hotspots draw_panel(Kit& kit, const Panel& panel, int focus) {
    // A long briefing shrinks until its buttons are on the screen.
    const float room = kit.canvas.size().y * 0.94F;
    const float unit = kit.scale() * std::min(room / height_of(kit, panel, kit.scale()), 1.0F);
    draw_curtain(kit, unit);

    Vec2 at{column_left * unit, (kit.canvas.size().y - height_of(kit, panel, unit)) / 2};
    if (panel.has_logo) {
        kit.sprites.draw("icons/logo",
                         {.at = at + Vec2{60, 60} * unit, .pixels_per_metre = 60 * unit});
        at.y += logo_height * unit;
    }
    at.y = kit.lettering.draw(panel.title, at, title_style(panel, unit)).high.y + gap * unit;
    if (!panel.body.empty()) {
        at.y = kit.lettering.draw(panel.body, at, body_style(unit)).high.y + gap * unit;
    }
    for (const Panel::Row& row : panel.rows) {
        kit.lettering.draw(row.name, at, {14 * unit, Weight::bold, palette::accent});
        kit.lettering.draw(row.value, at + Vec2{150 * unit, 0},
                           {14 * unit, Weight::regular, palette::text});
        at.y += row_height * unit;
    }
    at.y += panel.rows.empty() ? 0 : gap * unit;

    Hotspots hotspots;
    for (const Panel::Choice& choice : panel.choices) {
        const Rect rect = rect_at(at, Vec2{column_width * 0.8F, choice_height - 8} * unit);
        draw_choice(kit, choice.label, rect, count_of(hotspots) == focus, unit);
        hotspots.push_back({rect, choice.command, choice.number});
        at.y += choice_height * unit;
    }
    return hotspots;
}

}  // namespace nightjar

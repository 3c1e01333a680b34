#include "view/hud/panel.hpp"

#include "core/index.hpp"
#include "core/text.hpp"
#include "view/hud/widgets.hpp"

namespace nightjar {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float column_left = 56;
constexpr float column_width = 400;
constexpr float logo_height = 132;
constexpr float row_height = 25;
constexpr float choice_height = 46;
constexpr float detail_height = 12;
constexpr float gap = 20;

float height_of(const Panel::Choice& choice) {
    return choice_height + (choice.detail.empty() ? 0 : detail_height);
}

/// Drops characters from one end until the text fits, and marks the loss.
std::string fitted(Kit& kit, std::string text, const TextStyle& style, float width,
                   bool keeps_end) {
    const std::string ellipsis = "…";
    if (kit.lettering.measure(text, style).x <= width) {
        return text;
    }
    constexpr std::size_t more_than_could_fit = 200;
    while (!text.empty() && (text.size() > more_than_could_fit ||
                             kit.lettering.measure(text + ellipsis, style).x > width)) {
        std::size_t cut = keeps_end ? 1 : text.size() - 1;
        while (continues_character(text[cut])) {
            cut += keeps_end ? 1 : -1;
        }
        text = keeps_end ? text.substr(cut) : text.substr(0, cut);
    }
    return keeps_end ? ellipsis + text : text + ellipsis;
}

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
    float fixed = (panel.has_logo ? logo_height : 0) +
                  block(row_height * static_cast<float>(panel.rows.size())) + gap +
                  block(panel.entry ? choice_height : 0) + (panel.body.empty() ? 0 : gap);
    for (const Panel::Choice& choice : panel.choices) {
        fixed += height_of(choice);
    }
    return fixed * unit + kit.lettering.measure(panel.title, title_style(panel, unit)).y +
           kit.lettering.measure(panel.body, body_style(unit)).y;
}

void draw_entry(Kit& kit, const std::string& text, Rect rect, float unit) {
    const TextStyle style{16 * unit, Weight::regular, palette::text};
    draw_plate(kit, rect, palette::friendly, rgb(0x05080f));
    const Rect typed =
        kit.lettering.draw(fitted(kit, text, style, rect.size().x - 32 * unit, true),
                           {rect.low.x + 16 * unit, rect.centre().y}, style, {0, 0.5F});
    kit.canvas.fill(rect_at({typed.high.x + unit, rect.centre().y - 10 * unit}, Vec2{2, 20} * unit),
                    palette::friendly);
}

void draw_choice(Kit& kit, const Panel::Choice& choice, Rect rect, bool has_focus, float unit) {
    draw_plate(kit, rect, has_focus ? palette::accent : palette::panel_edge,
               has_focus ? palette::accent : rgb(0x121a29));
    const Color color = has_focus ? rgb(0x15120a) : palette::text;
    const TextStyle label{16 * unit, Weight::bold, color};
    const TextStyle detail{12.5F * unit, Weight::regular, faded(color, 0.75F)};
    const Vec2 start = rect.low + Vec2{16, choice.detail.empty() ? 19.0F : 16.0F} * unit;
    kit.lettering.draw(fitted(kit, choice.label, label, rect.size().x - 68 * unit, false), start,
                       label, {0, 0.5F});
    kit.lettering.draw(fitted(kit, choice.detail, detail, rect.size().x - 28 * unit, false),
                       start + Vec2{0, 19 * unit}, detail, {0, 0.5F});
    if (has_focus) {
        kit.lettering.draw("Enter", {rect.high.x - 14 * unit, start.y},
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

    if (panel.entry) {
        draw_entry(kit, *panel.entry, rect_at(at, Vec2{column_width, choice_height} * unit), unit);
        at.y += (choice_height + gap) * unit;
    }

    Hotspots hotspots;
    for (const Panel::Choice& choice : panel.choices) {
        const Rect rect = rect_at(at, Vec2{column_width * 0.8F, height_of(choice) - 8} * unit);
        draw_choice(kit, choice, rect, count_of(hotspots) == focus, unit);
        hotspots.push_back({rect, choice.command, choice.number});
        at.y += height_of(choice) * unit;
    }
    return hotspots;
}

}  // namespace nightjar

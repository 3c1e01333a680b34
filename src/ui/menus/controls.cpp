#include "ui/menus/controls.hpp"

#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float control_gap = 8;
/// A button any wider has its label on the left, and room for the name of a key.
constexpr float widest_centred_button = 290;

Rect share_of(Rect whole, int index, int count, float gap) {
    const float pitch = (whole.size().x + gap) / static_cast<float>(count);
    return rect_at(whole.low + Vec2{pitch * static_cast<float>(index), 0},
                   {pitch - gap, whole.size().y});
}

}  // namespace

void ControlPainter::add_hotspot(const Control& control, int column, Rect rect, int value) {
    if (const std::optional<Rect> clip = gfx_.canvas.clip()) {
        rect = {nearest_point(*clip, rect.low), nearest_point(*clip, rect.high)};
    }
    if (rect.size().y > 0) {
        hotspots_.push_back({rect, control.command_for(value), {line_, column}});
    }
}

void ControlPainter::draw_all(std::span<const Control> controls, Rect rect) {
    for (int column = 0; column < count_of(controls); ++column) {
        draw(controls[column], column,
             share_of(rect, column, count_of(controls), control_gap * gfx_.scale()));
    }
}

void ControlPainter::draw_tabs(std::span<const Control> tabs, Rect rect) {
    const float unit = gfx_.scale();
    gfx_.canvas.fill({{rect.low.x, rect.high.y - unit}, rect.high}, render::palette::panel_edge);
    for (int column = 0; column < count_of(tabs); ++column) {
        const Rect tab = share_of(rect, column, count_of(tabs), 0);
        const bool is_open = tabs[column].value == 1;
        if (has_focus(column)) {
            gfx_.canvas.fill(tab, faded(render::palette::accent, 0.16F));
        }
        if (is_open) {
            gfx_.canvas.fill({{tab.low.x, tab.high.y - 3 * unit}, tab.high},
                             render::palette::accent);
        }
        gfx_.text_renderer.draw(tabs[column].label, tab.centre(),
                                {15 * unit, platform::Weight::bold,
                                 is_open ? render::palette::accent : render::palette::quiet_text,
                                 tab.size().x, platform::Overflow::cut_end},
                                {0.5F, 0.5F});
        add_hotspot(tabs[column], column, tab);
    }
}

void ControlPainter::draw(const Control& control, int column, Rect rect) {
    switch (control.look) {
        case Control::Look::button:
        case Control::Look::key:
            draw_button(control, column, rect);
            break;
        case Control::Look::toggle:
            draw_toggle(control, column, rect);
            break;
        case Control::Look::chooser:
            draw_chooser(control, column, rect);
            break;
        case Control::Look::slider:
            draw_slider(control, column, rect);
            break;
    }
}

void ControlPainter::draw_button(const Control& control, int column, Rect rect) {
    const float unit = gfx_.scale();
    const bool is_focused = has_focus(column);
    draw_panel(gfx_, rect, is_focused ? render::palette::accent : render::palette::panel_edge,
               is_focused ? render::palette::accent : render::palette::button);
    add_hotspot(control, column, rect);

    const Color color = is_focused ? render::palette::on_accent : render::palette::text;
    render::TextStyle style{(control.look == Control::Look::key ? 13.0F : 15.5F) * unit,
                            platform::Weight::bold, color, rect.size().x - 10 * unit,
                            platform::Overflow::cut_end};
    if (rect.size().x < widest_centred_button * unit) {
        gfx_.text_renderer.draw(control.label, rect.centre(), style, {0.5F, 0.5F});
        return;
    }
    style.width = rect.size().x - 72 * unit;
    gfx_.text_renderer.draw(control.label, {rect.low.x + 16 * unit, rect.centre().y}, style,
                            {0, 0.5F});
    if (is_focused) {
        gfx_.text_renderer.draw(accept_, {rect.high.x - 14 * unit, rect.centre().y},
                                {12.5F * unit, platform::Weight::regular, faded(color, 0.75F)},
                                {1, 0.5F});
    }
}

void ControlPainter::draw_toggle(const Control& control, int column, Rect rect) {
    const float unit = gfx_.scale();
    const bool is_on = control.value == 1;
    const Vec2 size = Vec2{44, 22} * unit;
    const Rect track = rect_at({rect.high.x - size.x, rect.centre().y - size.y / 2}, size);
    gfx_.canvas.fill_convex(render::rounded_outline(track, size.y / 2 - 0.5F),
                            is_on ? render::palette::accent : render::palette::panel_edge);
    gfx_.canvas.disc(track.centre() + Vec2{(is_on ? 11.0F : -11.0F) * unit, 0}, 8 * unit,
                     is_on ? render::palette::on_accent : render::palette::quiet_text);
    gfx_.text_renderer.draw(control.label, {track.low.x - 12 * unit, rect.centre().y},
                            {14 * unit, platform::Weight::bold,
                             is_on ? render::palette::text : render::palette::quiet_text},
                            {1, 0.5F});
    add_hotspot(control, column, rect, 1 - control.value);
}

void ControlPainter::draw_chooser(const Control& control, int column, Rect rect) {
    const float unit = gfx_.scale();
    draw_panel(gfx_, rect,
               has_focus(column) ? render::palette::accent : render::palette::panel_edge,
               render::palette::button);
    gfx_.text_renderer.draw(control.label, rect.centre(),
                            {14 * unit, platform::Weight::bold, render::palette::text},
                            {0.5F, 0.5F});
    for (const int step : {-1, 1}) {
        const int value = std::clamp(control.value + step, 0, control.value_count - 1);
        const auto side = static_cast<float>(step);
        const Vec2 arrow = rect.centre() + Vec2{side * (rect.size().x / 2 - 18 * unit), 0};
        gfx_.sprites.draw("icons/arrow", {arrow, 13 * unit, 90 * side,
                                          value == control.value ? render::palette::panel_edge
                                                                 : render::palette::accent});
        add_hotspot(control, column, share_of(rect, step < 0 ? 0 : 1, 2, 0), value);
    }
}

void ControlPainter::draw_slider(const Control& control, int column, Rect rect) {
    const float unit = gfx_.scale();
    gfx_.text_renderer.draw(control.label, {rect.high.x, rect.centre().y},
                            {14 * unit, platform::Weight::bold, render::palette::text}, {1, 0.5F});
    const Rect notches{rect.low, rect.high - Vec2{50 * unit, 0}};
    const auto place_of_notch = [&](int value) {
        return share_of(notches, value, control.value_count, 0).centre();
    };
    const Vec2 knob = place_of_notch(control.value);
    gfx_.canvas.line({knob, place_of_notch(control.value_count - 1)}, 4 * unit,
                     render::palette::panel_edge);
    gfx_.canvas.line({place_of_notch(0), knob}, 4 * unit, render::palette::accent);
    gfx_.canvas.disc(knob, 8 * unit,
                     has_focus(column) ? render::palette::accent : render::palette::text);
    for (int value = 0; value < control.value_count; ++value) {
        add_hotspot(control, column, share_of(notches, value, control.value_count, 0), value);
    }
}

}  // namespace nightjar::ui

#include "ui/menus/rows.hpp"

#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float row_gap = 8;
constexpr float item_indent = 34;
constexpr float option_width = 230;
constexpr float key_width = 132;
constexpr float picture_aspect = 16.0F / 9;

render::TextStyle paragraph_style(const render::RenderContext& gfx, const Row& row, float width) {
    return {15.5F * gfx.scale(), platform::Weight::regular, row.color, width};
}

render::TextStyle item_style(const render::RenderContext& gfx, const Row& row, float width) {
    return {14.5F * gfx.scale(),
            row.detail.empty() ? platform::Weight::regular : platform::Weight::bold,
            row.detail.empty() ? render::palette::text : row.color,
            width - item_indent * gfx.scale()};
}

render::TextStyle detail_style(const render::RenderContext& gfx, float width) {
    return {12.5F * gfx.scale(), platform::Weight::regular, render::palette::quiet_text, width};
}

float width_of_controls(const render::RenderContext& gfx, const Row& row) {
    const bool has_keys = row.controls.front().look == Control::Look::key;
    return (has_keys ? key_width * static_cast<float>(row.controls.size()) : option_width) *
           gfx.scale();
}

render::TextStyle setting_detail_style(const render::RenderContext& gfx, const Row& row,
                                       float width) {
    return detail_style(gfx, width - width_of_controls(gfx, row) - 44 * gfx.scale());
}

/// One value sits at the right-hand edge. Several make columns, in line with those of keys.
void draw_values(render::RenderContext& gfx, const Row& row, Rect rect, render::TextStyle style) {
    const int count = count_of(row.values);
    if (count == 1) {
        gfx.text_renderer.draw(row.values[0], {rect.high.x, rect.centre().y}, style, {1, 0.5F});
        return;
    }
    const float pitch = 3 * key_width * gfx.scale() / static_cast<float>(std::max(count, 1));
    style.width = pitch - 6 * gfx.scale();
    style.overflow = platform::Overflow::cut_end;
    for (int index = 0; index < count; ++index) {
        const float from_right = (static_cast<float>(count - index) - 0.5F) * pitch;
        gfx.text_renderer.draw(row.values[index],
                               {rect.high.x - from_right - 10 * gfx.scale(), rect.centre().y},
                               style, {0.5F, 0.5F});
    }
}

void draw_heading(render::RenderContext& gfx, const Row& row, Rect rect) {
    const float unit = gfx.scale();
    const Rect line{{rect.low.x, rect.high.y - 26 * unit}, rect.high - Vec2{0, 4 * unit}};
    gfx.text_renderer.draw(row.label, {line.low.x, line.centre().y},
                           {13 * unit, platform::Weight::bold, render::palette::accent,
                            rect.size().x, platform::Overflow::cut_end},
                           {0, 0.5F});
    draw_values(gfx, row, line, detail_style(gfx, 0));
}

void draw_fact(render::RenderContext& gfx, const Row& row, Rect rect) {
    const float unit = gfx.scale();
    gfx.canvas.fill(rect_at(rect.low, {rect.size().x, unit}),
                    faded(render::palette::panel_edge, 0.45F));
    gfx.text_renderer.draw(row.label, {rect.low.x, rect.centre().y},
                           {14 * unit, platform::Weight::regular, render::palette::body_text},
                           {0, 0.5F});
    draw_values(gfx, row, rect, {13.5F * unit, platform::Weight::bold, row.color});
}

void draw_item(render::RenderContext& gfx, const Row& row, Rect rect) {
    const float unit = gfx.scale();
    const Vec2 mark = rect.low + Vec2{12, row.detail.empty() ? 9.0F : 16.0F} * unit;
    if (row.values.empty()) {
        gfx.sprites.draw_icon("icons/" + row.icon, mark,
                              (row.detail.empty() ? 15.0F : 23.0F) * unit, row.color);
    } else {
        draw_number_pin(gfx, mark, row.values[0], row.color);
    }
    const render::TextStyle style = item_style(gfx, row, rect.size().x);
    const Rect label =
        gfx.text_renderer.draw(row.label, rect.low + Vec2{item_indent * unit, 0}, style);
    gfx.text_renderer.draw(row.detail, {label.low.x, label.high.y}, detail_style(gfx, style.width));
}

/// Returns the place of the text cursor, or of the text that is being composed there.
Rect draw_entry(render::RenderContext& gfx, const Row& row, Rect rect) {
    const float unit = gfx.scale();
    draw_panel(gfx, rect, render::palette::friendly, rgb(0x05080f));
    const float room = rect.size().x - 32 * unit;
    const render::TextStyle composing{16 * unit, platform::Weight::regular, render::palette::accent,
                                      room / 2, platform::Overflow::cut_start};
    const float composed =
        row.detail.empty() ? 0 : gfx.text_renderer.measure(row.detail, composing).x;
    const Rect typed =
        gfx.text_renderer.draw(row.label, {rect.low.x + 16 * unit, rect.centre().y},
                               {16 * unit, platform::Weight::regular, render::palette::text,
                                room - composed, platform::Overflow::cut_start},
                               {0, 0.5F});
    const Rect place =
        rect_at({typed.high.x + unit, rect.centre().y - 10 * unit}, {composed, 20 * unit});
    if (!row.detail.empty()) {
        gfx.text_renderer.draw(row.detail, {place.low.x, rect.centre().y}, composing, {0, 0.5F});
        gfx.canvas.fill(rect_at({place.low.x, place.high.y}, {composed, unit}),
                        render::palette::accent);
    }
    gfx.canvas.fill(rect_at({place.high.x, place.low.y}, Vec2{2, 20} * unit),
                    render::palette::friendly);
    return place;
}

/// Draws a picture as large as fits, in its own proportions.
void draw_picture(render::RenderContext& gfx, const Row& row, Rect rect) {
    gfx.canvas.fill(rect, rgb(0x04070d));
    platform::Texture* texture = row.picture();
    if (texture == nullptr) {
        gfx.sprites.draw_icon("icons/" + row.icon, rect.centre(), 24 * gfx.scale(),
                              render::palette::panel_edge);
        return;
    }
    Vec2 size = texture->size();
    size = size * std::min(rect.size().x / size.x, rect.size().y / size.y);
    gfx.canvas.image(texture, rect_at(rect.centre() - size / 2, size));
}

void draw_card(render::RenderContext& gfx, ControlPainter& controls, const Row& row, Rect rect) {
    const float unit = gfx.scale();
    const bool is_focused = controls.has_focus(0);
    draw_panel(gfx, rect, is_focused ? render::palette::accent : render::palette::panel_edge,
               is_focused ? render::palette::lit_button : render::palette::button);
    controls.add_hotspot(row.controls[0], 0, rect);

    float left = rect.low.x + 16 * unit;
    if (row.picture) {
        const float height = rect.size().y - 12 * unit;
        const Rect frame = rect_at(rect.low + Vec2{6, 6} * unit, {height * picture_aspect, height});
        draw_picture(gfx, row, frame);
        left = frame.high.x + 14 * unit;
    }
    float right = rect.high.x - 12 * unit;
    if (row.controls.size() > 1) {
        const Vec2 size = Vec2{76, 30} * unit;
        right -= size.x;
        controls.draw(row.controls[1], 1, rect_at({right, rect.centre().y - size.y / 2}, size));
    }
    for (int index = count_of(row.badges) - 1; index >= 0; --index) {
        right -= 24 * unit;
        gfx.sprites.draw_icon("icons/" + row.badges[index].icon,
                              {right + 12 * unit, rect.centre().y}, 18 * unit,
                              row.badges[index].is_lit ? render::palette::accent
                                                       : faded(render::palette::quiet_text, 0.5F));
    }
    const float width = right - left - 8 * unit;
    render::TextStyle detail = detail_style(gfx, width);
    detail.overflow = platform::Overflow::cut_end;
    gfx.text_renderer.draw(
        row.label, {left, rect.centre().y + unit},
        {15.5F * unit, platform::Weight::bold, row.color, width, platform::Overflow::cut_end},
        {0, 1});
    gfx.text_renderer.draw(row.detail, {left, rect.centre().y + 3 * unit}, detail);
}

void draw_setting(render::RenderContext& gfx, ControlPainter& controls, const Row& row, Rect rect) {
    const float unit = gfx.scale();
    if (controls.line_has_focus()) {
        draw_panel(gfx, rect, faded(render::palette::accent, 0.5F), render::palette::lit_button);
    }
    const Rect label = gfx.text_renderer.draw(
        row.label, rect.low + Vec2{12, 8} * unit,
        {14.5F * unit, row.detail.empty() ? platform::Weight::regular : platform::Weight::bold,
         render::palette::text});
    gfx.text_renderer.draw(row.detail, {label.low.x, label.high.y + unit},
                           setting_detail_style(gfx, row, rect.size().x));
    const Vec2 size{width_of_controls(gfx, row) - 8 * unit, 28 * unit};
    controls.draw_all(
        row.controls,
        rect_at({rect.high.x - size.x - 14 * unit, rect.centre().y - size.y / 2}, size));
}

}  // namespace

float height_of(render::RenderContext& gfx, const Row& row, float width) {
    const float unit = gfx.scale();
    const auto height = [&](const std::string& text, const render::TextStyle& style) {
        return gfx.text_renderer.measure(text, style).y;
    };
    switch (row.kind) {
        case Row::Kind::text:
            return height(row.label, paragraph_style(gfx, row, width)) + 14 * unit;
        case Row::Kind::heading:
            return 34 * unit;
        case Row::Kind::fact:
            return 25 * unit;
        case Row::Kind::item: {
            const render::TextStyle style = item_style(gfx, row, width);
            return height(row.label, style) + height(row.detail, detail_style(gfx, style.width)) +
                   row_gap * unit;
        }
        case Row::Kind::entry:
        case Row::Kind::button:
            return (40 + row_gap) * unit;
        case Row::Kind::picture:
            return width / picture_aspect + row_gap * unit;
        case Row::Kind::card:
            return ((row.picture ? 80.0F : 54.0F) + row_gap) * unit;
        case Row::Kind::setting:
            break;
    }
    return 34 * unit + height(row.detail, setting_detail_style(gfx, row, width)) +
           (row.detail.empty() ? 0 : 2 * unit);
}

void draw_row(render::RenderContext& gfx, ControlPainter& controls, const Row& row, Rect rect) {
    const Rect box{rect.low, rect.high - Vec2{0, row_gap * gfx.scale()}};
    switch (row.kind) {
        case Row::Kind::text:
            gfx.text_renderer.draw(row.label, rect.low, paragraph_style(gfx, row, rect.size().x));
            break;
        case Row::Kind::heading:
            draw_heading(gfx, row, rect);
            break;
        case Row::Kind::fact:
            draw_fact(gfx, row, rect);
            break;
        case Row::Kind::item:
            draw_item(gfx, row, rect);
            break;
        case Row::Kind::entry:
            gfx.text_cursor = draw_entry(gfx, row, box);
            break;
        case Row::Kind::picture:
            draw_picture(gfx, row, box);
            break;
        case Row::Kind::button:
            controls.draw_all(row.controls,
                              rect_at(box.low, {Page::button_width * gfx.scale(), box.size().y}));
            break;
        case Row::Kind::card:
            draw_card(gfx, controls, row, box);
            break;
        case Row::Kind::setting:
            draw_setting(gfx, controls, row, rect);
            break;
    }
}

}  // namespace nightjar::ui

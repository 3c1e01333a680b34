#include "ui/menus/page_view.hpp"

#include <utility>

#include "ui/hud/widgets.hpp"
#include "ui/menus/rows.hpp"

namespace nightjar::ui {
namespace {

// Sizes are for a 1280x720 screen.
constexpr float column_left = 52;
constexpr float page_margin = 26;
constexpr float side_panel_margin = 34;
constexpr float logo_size = 104;
constexpr float tabs_height = 38;
constexpr float footer_height = 48;
constexpr float part_gap = 14;
constexpr Color darkness = rgb(0x060a12);

/// The dark side of the screen, which fades into the world.
void draw_side_panel(render::RenderContext& gfx, const Page& page) {
    const Color dark = faded(darkness, 0.95F);
    const float solid = (column_left + page.width + side_panel_margin) * gfx.scale();
    const float clear = solid + (page.has_logo ? 190.0F : 30.0F) * gfx.scale();
    const float bottom = gfx.canvas.size().y;
    if (!page.aside.empty()) {
        gfx.canvas.fill({{solid, 0}, gfx.canvas.size()}, faded(darkness, 0.6F));
    }
    gfx.canvas.fill({{}, {solid, bottom}}, dark);
    gfx.canvas.quad({{{{solid, 0}, dark},
                      {{clear, 0}, faded(dark, 0)},
                      {{clear, bottom}, faded(dark, 0)},
                      {{solid, bottom}, dark}}});
}

/// A long title is set smaller, and one too long even for that is cut short.
render::TextStyle title_style(render::RenderContext& gfx, const Page& page) {
    const float width = page.width * gfx.scale();
    render::TextStyle style{(page.has_logo ? 60.0F : 34.0F) * gfx.scale(), platform::Weight::bold,
                            page.title_color};
    if (gfx.text_renderer.measure(page.title, style).x > width) {
        style = {22 * gfx.scale(), platform::Weight::bold, page.title_color, width,
                 platform::Overflow::cut_end};
    }
    return style;
}

float header_height(const Page& page) {
    const float titles = page.has_logo ? logo_size + part_gap : page.overline.empty() ? 44 : 62;
    return titles + part_gap + (page.tabs.empty() ? 0 : tabs_height + part_gap);
}

void draw_header(render::RenderContext& gfx, ControlPainter& controls, const Page& page,
                 Rect rect) {
    const float unit = gfx.scale();
    if (page.has_logo) {
        const Vec2 middle = rect.low + Vec2{logo_size, logo_size} * (unit / 2);
        gfx.sprites.draw_icon("icons/logo", middle, logo_size / 2 * unit, {});
        const Rect name = gfx.text_renderer.draw(page.title, middle + Vec2{68, -10} * unit,
                                                 title_style(gfx, page), {0, 0.5F});
        gfx.text_renderer.draw(page.overline, {name.low.x + 3 * unit, name.high.y},
                               {16 * unit, platform::Weight::regular, render::palette::accent});
        return;
    }
    gfx.text_renderer.draw(page.overline, rect.low,
                           {13 * unit, platform::Weight::bold, render::palette::accent,
                            rect.size().x, platform::Overflow::cut_end});
    gfx.text_renderer.draw(page.title,
                           rect.low + Vec2{0, page.overline.empty() ? 22.0F : 40.0F} * unit,
                           title_style(gfx, page), {0, 0.5F});
    if (!page.tabs.empty()) {
        const float bottom = rect.high.y - part_gap * unit;
        controls.draw_tabs(page.tabs,
                           {{rect.low.x, bottom - tabs_height * unit}, {rect.high.x, bottom}});
        controls.end_line();
    }
}

/// The top of each row, and then the bottom of the last.
std::vector<float> tops_of(render::RenderContext& gfx, const std::vector<Row>& rows, float width) {
    std::vector<float> tops{0};
    for (const Row& row : rows) {
        tops.push_back(tops.back() + height_of(gfx, row, width));
    }
    return tops;
}

/// The least change to an offset, in pixels, that shows the focused row and a little more.
float offset_showing(const Page& page, int line, const std::vector<float>& tops, float room,
                     float offset) {
    const float context = room / 5;
    int row_line = page.tabs.empty() ? 0 : 1;
    for (int index = 0; index < count_of(page.rows); ++index) {
        if (!page.rows[index].controls.empty() && row_line++ == line) {
            return std::min(std::max(offset, tops[index + 1] + context - room),
                            tops[index] - context);
        }
    }
    return offset;
}

void draw_scrollbar(render::RenderContext& gfx, Rect window, float offset, float total,
                    Hotspots& hotspots) {
    const float unit = gfx.scale();
    const float x = window.high.x + 16 * unit;
    const float per_pixel = window.size().y / total;
    const float top = window.low.y + offset * per_pixel;
    const float bottom = top + window.size().y * per_pixel;
    gfx.canvas.line({{x, window.low.y}, {x, window.high.y}}, 4 * unit, render::palette::button);
    gfx.canvas.line({{x, top}, {x, bottom}}, 4 * unit, render::palette::quiet_text);
    const float reach = 12 * unit;
    const float middle = (top + bottom) / 2;
    hotspots.push_back({{{x - reach, window.low.y}, {x + reach, middle}}, ScrollPages{-1}});
    hotspots.push_back({{{x - reach, middle}, {x + reach, window.high.y}}, ScrollPages{1}});
}

void draw_rows(render::RenderContext& gfx, ControlPainter& controls, const std::vector<Row>& rows,
               const std::vector<float>& tops, Rect window, float offset) {
    gfx.canvas.set_clip(grown(window, 2 * gfx.scale()));
    for (int index = 0; index < count_of(rows); ++index) {
        const float top = window.low.y - offset;
        const Rect rect{{window.low.x, top + tops[index]}, {window.high.x, top + tops[index + 1]}};
        if (overlap(rect, window)) {
            draw_row(gfx, controls, rows[index], rect);
        }
        if (!rows[index].controls.empty()) {
            controls.end_line();
        }
    }
    gfx.canvas.set_clip(std::nullopt);
}

void draw_aside(render::RenderContext& gfx, ControlPainter& controls, const Page& page) {
    constexpr float widest = 600;
    constexpr float narrowest = 240;
    const float padding = 16 * gfx.scale();
    const Rect space = grown(space_beside(gfx, page.width), -padding);
    float width = std::min(space.size().x, widest * gfx.scale());
    std::vector<Row> rows = page.aside;
    std::vector<float> tops = tops_of(gfx, rows, width);
    // Narrowing the aside shrinks its picture.
    while (tops.back() > space.size().y && width > narrowest * gfx.scale()) {
        width -= padding;
        tops = tops_of(gfx, rows, width);
    }
    while (!rows.empty() &&
           (tops.back() > space.size().y || rows.back().kind == Row::Kind::heading)) {
        rows.pop_back();
        tops.pop_back();
    }
    if (!rows.empty()) {
        const Rect window =
            rect_at({space.centre().x - width / 2, space.low.y}, {width, tops.back()});
        draw_panel(gfx, grown(window, padding), render::palette::panel_edge,
                   faded(darkness, 0.95F));
        draw_rows(gfx, controls, rows, tops, window, 0);
    }
}

}  // namespace

Rect space_beside(const render::RenderContext& gfx, float page_width) {
    const float left = column_left + page_width + side_panel_margin + page_margin;
    return {Vec2{left, page_margin} * gfx.scale(),
            gfx.canvas.size() - Vec2{page_margin, page_margin} * gfx.scale()};
}

Hotspots draw_page(render::RenderContext& gfx, const Page& page, Focus focus, Scroll& scroll,
                   const PageKeys& keys) {
    const float unit = gfx.scale();
    const float width = page.width * unit;
    const std::vector<float> tops = tops_of(gfx, page.rows, width);
    const float header = header_height(page) * unit;
    const float footer =
        page.footer.empty()
            ? 0
            : (part_gap + footer_height * static_cast<float>(page.footer.size()) - 8) * unit;
    const float most_room = gfx.canvas.size().y - 2 * page_margin * unit - header - footer;
    // Tabs must not jump about as their contents change.
    const float room = page.tabs.empty() ? std::min(tops.back(), most_room) : most_room;
    const Vec2 corner{column_left * unit, (gfx.canvas.size().y - header - room - footer) / 2};
    const Rect window = rect_at(corner + Vec2{0, header}, {width, room});

    float offset = scroll.offset * unit;
    if (std::exchange(scroll.seeks_focus, false)) {
        offset = offset_showing(page, focus.line, tops, room, offset);
    }
    offset = std::clamp(offset, 0.0F, std::max(tops.back() - room, 0.0F));
    scroll.offset = offset / unit;

    draw_side_panel(gfx, page);
    ControlPainter controls(gfx, focus, keys.accept);
    draw_header(gfx, controls, page, rect_at(corner, {width, header}));
    if (!page.tabs.empty() && !keys.turn_tab.empty()) {
        const float above_tabs = window.low.y - (tabs_height + 2 * part_gap + 8) * unit;
        gfx.text_renderer.draw(
            keys.turn_tab + " turns the page", {window.high.x, above_tabs},
            {12.5F * unit, platform::Weight::regular, render::palette::quiet_text}, {1, 1});
    }
    draw_rows(gfx, controls, page.rows, tops, window, offset);
    if (tops.back() > room) {
        draw_scrollbar(gfx, window, offset, tops.back(), controls.hotspots());
    }
    Vec2 at{corner.x, window.high.y + part_gap * unit};
    for (const std::vector<Control>& line : page.footer) {
        const float share =
            page.width > Page::narrow ? 200 * static_cast<float>(line.size()) : page.width;
        controls.draw_all(line, rect_at(at, Vec2{share, footer_height - 8} * unit));
        controls.end_line();
        at.y += footer_height * unit;
    }
    draw_aside(gfx, controls, page);
    return std::move(controls.hotspots());
}

void draw_loading(render::RenderContext& gfx, const std::string& title, const std::string& step,
                  float progress) {
    const float unit = gfx.scale();
    const Vec2 middle = gfx.canvas.size() / 2;
    const Vec2 size = Vec2{360, 6} * unit;
    gfx.canvas.clear(darkness);
    gfx.sprites.draw_icon("icons/logo", middle - Vec2{0, 96 * unit}, 60 * unit, {});
    gfx.text_renderer.draw(title, middle,
                           {28 * unit, platform::Weight::bold, render::palette::text, 700 * unit,
                            platform::Overflow::cut_end},
                           {0.5F, 0.5F});
    const Rect bar = rect_at(middle + Vec2{-size.x / 2, 40 * unit}, size);
    gfx.canvas.fill(bar, render::palette::panel_edge);
    gfx.canvas.fill(rect_at(bar.low, {size.x * progress, size.y}), render::palette::accent);
    gfx.text_renderer.draw(step, middle + Vec2{0, 68 * unit},
                           {14 * unit, platform::Weight::regular, render::palette::quiet_text},
                           {0.5F, 0.5F});
}

}  // namespace nightjar::ui

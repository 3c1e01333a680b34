#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

/// What a tag adds before and after its words, for a 1280x720 screen.
constexpr Vec2 tag_lead{27, 3.5F};
constexpr Vec2 tag_tail{9, 3.5F};

render::TextStyle style_of(const render::RenderContext& gfx, const Tag& tag) {
    return {12.5F * gfx.scale(), platform::Weight::bold, tag.color, tag.widest};
}

Vec2 lead_of(const Tag& tag) {
    return tag.icon.empty() ? tag_tail : tag_lead;
}

Vec2 size_of(render::RenderContext& gfx, const Tag& tag) {
    return gfx.text_renderer.measure(tag.text, style_of(gfx, tag)) +
           (lead_of(tag) + tag_tail) * gfx.scale();
}

bool has_room(const render::RenderContext& gfx, Rect rect) {
    const auto is_in_the_way = [&](const render::DrawnText& words) {
        return overlap(rect, {words.rect.low - tag_lead * gfx.scale(),
                              words.rect.high + tag_tail * gfx.scale()});
    };
    return rect.low.y >= 0 && rect.high.y <= gfx.canvas.size().y &&
           std::ranges::none_of(gfx.text_renderer.this_frame(), is_in_the_way);
}

}  // namespace

void draw_panel(render::RenderContext& gfx, Rect rect, Color edge, Color fill) {
    const Polygon outline = render::rounded_outline(rect, 7 * gfx.scale());
    gfx.canvas.fill_convex(outline, fill);
    gfx.canvas.outline(outline, 1.2F * gfx.scale(), edge);
}

Rect draw_tag(render::RenderContext& gfx, const Tag& tag, Vec2 at, Vec2 anchor) {
    const float unit = gfx.scale();
    const Vec2 size = size_of(gfx, tag);
    const Vec2 corner{at.x - size.x * anchor.x, at.y - size.y * anchor.y};
    const Vec2 furthest = gfx.canvas.size() - size;
    const Rect rect = rect_at({std::max(std::min(corner.x, furthest.x), 0.0F),
                               std::max(std::min(corner.y, furthest.y), 0.0F)},
                              size);
    const Vec2 middle_left{rect.low.x, rect.centre().y};
    draw_panel(gfx, rect, tag.color);
    gfx.sprites.draw("icons/" + tag.icon,
                     {middle_left + Vec2{15 * unit, 0}, 15 * unit, tag.icon_heading, tag.color});
    gfx.text_renderer.draw(tag.text, middle_left + Vec2{lead_of(tag).x * unit, 0},
                           style_of(gfx, tag), {0, 0.5F});
    return rect;
}

void pin_tag(render::RenderContext& gfx, const Tag& tag, Vec2 centre) {
    const Vec2 size = size_of(gfx, tag);
    // Any further, and it would no longer be clear what the tag labels.
    const auto furthest = static_cast<int>(2 * size.y);
    for (int pixels = 0; pixels <= furthest; ++pixels) {
        for (const int shift : {-pixels, pixels}) {
            const Vec2 corner = centre - size / 2 + Vec2{0, static_cast<float>(shift)};
            if (has_room(gfx, rect_at(corner, size))) {
                draw_tag(gfx, tag, corner, {});
                return;
            }
        }
    }
    draw_tag(gfx, tag, centre, {0.5F, 0.5F});
}

void draw_icon_pin(render::RenderContext& gfx, Vec2 centre, const std::string& icon, Color color,
                   float radius) {
    const float unit = gfx.scale();
    gfx.canvas.disc(centre, radius * unit, render::palette::panel);
    gfx.canvas.ring(centre, radius * unit, 1.4F * unit, color);
    gfx.sprites.draw_icon("icons/" + icon, centre, 1.2F * radius * unit, color);
}

void draw_number_pin(render::RenderContext& gfx, Vec2 centre, const std::string& number,
                     Color color) {
    const float unit = gfx.scale();
    gfx.canvas.disc(centre, 11.5F * unit, render::palette::panel);
    gfx.canvas.disc(centre, 10 * unit, color);
    gfx.text_renderer.draw(number, centre,
                           {12.5F * unit, platform::Weight::bold, render::palette::on_accent},
                           {0.5F, 0.5F});
}

void draw_vignette(render::RenderContext& gfx, Color color, float depth) {
    const Rect screen{{}, gfx.canvas.size()};
    const Polygon outer = corners_of(screen);
    const Polygon inner = corners_of(grown(screen, -depth * gfx.scale()));
    for (std::size_t side = 0; side < outer.size(); ++side) {
        const Segment rim = edge_of(outer, side);
        const Segment clear = edge_of(inner, side);
        gfx.canvas.quad({{{rim.from, color},
                          {rim.to, color},
                          {clear.to, faded(color, 0)},
                          {clear.from, faded(color, 0)}}});
    }
}

}  // namespace nightjar::ui

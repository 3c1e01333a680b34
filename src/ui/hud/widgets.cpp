#include "ui/hud/widgets.hpp"

#include "core/angle.hpp"

namespace nightjar::ui {
namespace {

/// What a tag adds before and after its words, for a 1280x720 screen.
constexpr Vec2 tag_lead{27, 3.5F};
constexpr Vec2 tag_tail{9, 3.5F};

render::TextStyle style_of(const render::RenderContext& gfx, const Tag& tag) {
    return {(tag.is_speech ? 14 : 12.5F) * gfx.scale(),
            tag.is_speech ? platform::Weight::regular : platform::Weight::bold, tag.color,
            tag.widest};
}

Vec2 lead_of(const Tag& tag) {
    return tag.icon.empty() ? tag_tail : tag_lead;
}

float radius_of(const Sign& sign) {
    return sign.is_loud || sign.arrow ? 13.0F : 10.5F;
}

}  // namespace

Vec2 size_of(render::RenderContext& gfx, const Tag& tag) {
    return gfx.text_renderer.measure(tag.text, style_of(gfx, tag)) +
           (lead_of(tag) + tag_tail) * gfx.scale();
}

void draw_panel(render::RenderContext& gfx, Rect rect, Color edge, Color fill) {
    const Polygon outline = render::rounded_outline(rect, 7 * gfx.scale());
    gfx.canvas.fill_convex(outline, fill);
    gfx.canvas.outline(outline, 1.2F * gfx.scale(), edge);
}

Tag speech_tag(const render::RenderContext& gfx, const std::string& words) {
    return {"", words, rgb(0xfff6e0), 0, 190 * gfx.scale(), true};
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
    draw_panel(gfx, rect, tag.is_speech ? rgb(0x000000, 0) : tag.color,
               tag.is_speech ? rgb(0x2c2620, 0.88F) : render::palette::panel);
    gfx.sprites.draw("icons/" + tag.icon,
                     {middle_left + Vec2{15 * unit, 0}, 15 * unit, tag.icon_heading, tag.color});
    gfx.text_renderer.draw(tag.text, middle_left + Vec2{lead_of(tag).x * unit, 0},
                           style_of(gfx, tag), {0, 0.5F});
    return rect;
}

Vec2 size_of(const render::RenderContext& gfx, const Sign& sign) {
    const float across = 2 * (radius_of(sign) + (sign.arrow ? 12.0F : 1.5F)) * gfx.scale();
    return {across, across};
}

void draw_sign(render::RenderContext& gfx, const Sign& sign, Vec2 centre) {
    constexpr float degrees_of_a_piece = 12;
    const float unit = gfx.scale();
    const float radius = radius_of(sign) * unit;
    const float ring = radius - 1.2F * unit;
    gfx.canvas.disc(centre, radius + 1.5F * unit, render::palette::panel);
    gfx.canvas.ring(centre, ring, 2.4F * unit, faded(sign.color, 0.25F));
    const float sweep = full_turn * std::clamp(sign.share, 0.0F, 1.0F);
    for (int piece = 0; static_cast<float>(piece) * degrees_of_a_piece < sweep; ++piece) {
        const float from = static_cast<float>(piece) * degrees_of_a_piece;
        const float to = std::min(from + degrees_of_a_piece + 1, sweep);
        gfx.canvas.line({centre + direction_of(from) * ring, centre + direction_of(to) * ring},
                        2.4F * unit, sign.color);
    }
    if (sign.is_loud) {
        gfx.canvas.disc(centre, radius - 3.6F * unit, sign.color);
    }
    if (sign.picture.starts_with("icons/")) {
        gfx.sprites.draw_icon(sign.picture, centre, 1.15F * radius,
                              sign.is_loud ? render::palette::on_accent : sign.color);
    } else {
        gfx.sprites.draw_icon(sign.picture, centre, 1.6F * radius, {});
    }
    if (sign.arrow) {
        const Vec2 at = centre + direction_of(*sign.arrow) * (radius + 7 * unit);
        gfx.sprites.draw("icons/arrow", {at, 16 * unit, *sign.arrow, render::palette::casing});
        gfx.sprites.draw("icons/arrow", {at, 12 * unit, *sign.arrow, sign.color});
    }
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

void draw_border(render::RenderContext& gfx, Rect outer, Rect inner, Color outside, Color inside) {
    for (std::size_t side = 0; side < 4; ++side) {
        const Segment rim = edge_of(corners_of(outer), side);
        const Segment lip = edge_of(corners_of(inner), side);
        gfx.canvas.quad(
            {{{rim.from, outside}, {rim.to, outside}, {lip.to, inside}, {lip.from, inside}}});
    }
}

void draw_vignette(render::RenderContext& gfx, Color color, float depth) {
    const Rect screen{{}, gfx.canvas.size()};
    draw_border(gfx, screen, grown(screen, -depth * gfx.scale()), color, faded(color, 0));
}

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

}  // namespace nightjar::ui

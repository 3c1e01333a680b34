#include "view/hud/widgets.hpp"

namespace nightjar {

void draw_plate(Kit& kit, Rect rect, Color edge, Color fill) {
    const Polygon outline = rounded_outline(rect, 7 * kit.scale());
    kit.canvas.fill_convex(outline, fill);
    kit.canvas.outline(outline, 1.2F * kit.scale(), edge);
}

Rect draw_tag(Kit& kit, const Tag& tag, Vec2 at, Vec2 anchor) {
    const float unit = kit.scale();
    const TextStyle style{12.5F * unit, Weight::bold, tag.color, tag.widest};
    const Vec2 size = kit.lettering.measure(tag.text, style) + Vec2{36, 7} * unit;
    const Vec2 corner{at.x - size.x * anchor.x, at.y - size.y * anchor.y};
    const Vec2 furthest = kit.canvas.size() - size;
    const Rect rect = rect_at({std::max(std::min(corner.x, furthest.x), 0.0F),
                               std::max(std::min(corner.y, furthest.y), 0.0F)},
                              size);
    const Vec2 middle_left{rect.low.x, rect.centre().y};
    draw_plate(kit, rect, tag.color);
    kit.sprites.draw("icons/" + tag.icon,
                     {middle_left + Vec2{15 * unit, 0}, 15 * unit, tag.icon_heading, tag.color});
    kit.lettering.draw(tag.text, middle_left + Vec2{27 * unit, 0}, style, {0, 0.5F});
    return rect;
}

void draw_icon_pin(Kit& kit, Vec2 centre, const std::string& icon, Color color, float radius) {
    const float unit = kit.scale();
    kit.canvas.disc(centre, radius * unit, palette::panel);
    kit.canvas.ring(centre, radius * unit, 1.4F * unit, color);
    kit.sprites.draw_icon("icons/" + icon, centre, 1.2F * radius * unit, color);
}

void draw_number_pin(Kit& kit, Vec2 centre, const std::string& number, Color color) {
    const float unit = kit.scale();
    kit.canvas.disc(centre, 11.5F * unit, palette::panel);
    kit.canvas.disc(centre, 10 * unit, color);
    kit.lettering.draw(number, centre, {12.5F * unit, Weight::bold, palette::on_accent},
                       {0.5F, 0.5F});
}

void draw_vignette(Kit& kit, Color color, float depth) {
    const Rect screen{{}, kit.canvas.size()};
    const Polygon outer = corners_of(screen);
    const Polygon inner = corners_of(grown(screen, -depth * kit.scale()));
    for (std::size_t side = 0; side < outer.size(); ++side) {
        const Segment rim = edge_of(outer, side);
        const Segment clear = edge_of(inner, side);
        kit.canvas.quad({{{rim.from, color},
                          {rim.to, color},
                          {clear.to, faded(color, 0)},
                          {clear.from, faded(color, 0)}}});
    }
}

}  // namespace nightjar

#include "view/hud/widgets.hpp"

namespace nightjar {

void draw_plate(Kit& kit, Rect rect, Color edge, Color fill) {
    const Polygon outline = rounded_outline(rect, 7 * kit.scale());
    kit.canvas.fill_convex(outline, fill);
    kit.canvas.outline(outline, 1.2F * kit.scale(), edge);
}

void draw_tag(Kit& kit, Vec2 centre, const std::string& icon, const std::string& text,
              Color color) {
    const float unit = kit.scale();
    const TextStyle style{12.5F * unit, Weight::bold, color};
    const Vec2 size{kit.lettering.measure(text, style).x + 36 * unit, 23 * unit};
    centre.x = std::max(std::min(centre.x, kit.canvas.size().x - size.x / 2), size.x / 2);
    const Rect rect = rect_at(centre - size / 2, size);
    draw_plate(kit, rect, color);
    kit.sprites.draw_icon("icons/" + icon, {rect.low.x + 15 * unit, centre.y}, 15 * unit, color);
    kit.lettering.draw(text, {rect.low.x + 27 * unit, centre.y}, style, {0, 0.5F});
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

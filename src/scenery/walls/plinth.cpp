#include "scenery/walls/plinth.hpp"

namespace nightjar::scenery {

void stand_on_plinth(const Job& job, float largest, float spacing,
                     const std::function<void(Vec2, float)>& paint) {
    const Shape& shape = job.shape;
    if (shape.kind == ShapeKind::circle && shape.width <= 2 * largest) {
        paint(shape.points.front(), shape.width / 2);
        return;
    }
    paint_stone(job.in_color(rgb(0xd8d4c8)));
    const Rect nearby = grown(job.canvas.visible(), 2 * largest);
    for (const Plot& plot : plots_over(shape, nearby)) {
        for (const Plot& bay : cells_of(plot, {spacing, spacing}, Bond::stacked, nearby)) {
            const float radius = 0.7F * std::min(depth_in(shape, bay.centre), largest);
            if (radius > largest / 8) {
                job.canvas.glow(bay.centre - to_moon * (radius / 2), radius * 1.5F, ink);
                paint(bay.centre, radius);
            }
        }
    }
}

}  // namespace nightjar::scenery

#include "scenery/drawing/canvas.hpp"

#include <array>
#include <numbers>

#include "scenery/noise.hpp"

namespace nightjar::scenery {
namespace {

using Pattern = std::unique_ptr<cairo_pattern_t, decltype(&cairo_pattern_destroy)>;

constexpr double quarter_turn = std::numbers::pi / 2;
/// How far, in pixels, a curve may stray from its true course.
constexpr double curve_tolerance = 0.2;

}  // namespace

PixelWindow PixelWindow::cropped(Rect rect) const {
    if (!overlap(rect, area())) {
        return {left, top, 0, 0, pixels_per_metre};
    }
    const Rect part = intersection(rect, area());
    const int west = std::max(left, round_down(part.low.x * pixels_per_metre));
    const int north = std::max(top, round_down(part.low.y * pixels_per_metre));
    const int east = std::min(left + width, round_down(part.high.x * pixels_per_metre) + 1);
    const int south = std::min(top + height, round_down(part.high.y * pixels_per_metre) + 1);
    return {west, north, std::max(east - west, 0), std::max(south - north, 0), pixels_per_metre};
}

Canvas::Canvas(const PixelWindow& window, cairo_format_t format)
    : window_(window),
      image_(format, window.width, window.height),
      context_(cairo_create(image_.surface()), cairo_destroy) {
    use_metres();
    cairo_set_tolerance(context(), curve_tolerance);
    cairo_set_miter_limit(context(), 2);
}

void Canvas::clear(Color color) {
    use(color);
    cairo_paint(context());
}

void Canvas::fill(std::span<const Polygon> outlines, Color color, Vec2 offset) {
    add_outlines(outlines, offset);
    finish_fill(color);
}

void Canvas::stroke_outlines(std::span<const Polygon> outlines, float width, Color color,
                             Vec2 offset) {
    add_outlines(outlines, offset);
    finish_stroke(width, color);
}

void Canvas::erase_along(std::span<const Polygon> outlines, float width) {
    cairo_set_operator(context(), CAIRO_OPERATOR_DEST_OUT);
    stroke_outlines(outlines, width, {});
    cairo_set_operator(context(), CAIRO_OPERATOR_OVER);
}

void Canvas::stroke(std::span<const Vec2> path, float width, Color color, Vec2 offset) {
    add_path(path, offset);
    finish_stroke(width, color);
}

void Canvas::line(Vec2 from, Vec2 to, float width, Color color) {
    stroke(std::array{from, to}, width, color);
}

void Canvas::disc(Vec2 centre, float radius, Color color) {
    cairo_arc(context(), centre.x, centre.y, radius, 0, 4 * quarter_turn);
    finish_fill(color);
}

void Canvas::ring(Vec2 centre, float radius, float width, Color color) {
    cairo_arc(context(), centre.x, centre.y, radius, 0, 4 * quarter_turn);
    finish_stroke(width, color);
}

void Canvas::glow(Vec2 centre, float radius, Color color) {
    const Pattern gradient(
        cairo_pattern_create_radial(centre.x, centre.y, 0, centre.x, centre.y, radius),
        cairo_pattern_destroy);
    for (const float stop : {0.0F, 0.25F, 0.75F, 1.0F}) {
        cairo_pattern_add_color_stop_rgba(gradient.get(), stop, color.red, color.green, color.blue,
                                          color.alpha * ramp(1, 0, stop));
    }
    cairo_set_source(context(), gradient.get());
    cairo_arc(context(), centre.x, centre.y, radius, 0, 4 * quarter_turn);
    cairo_fill(context());
}

void Canvas::box(const Box& box, Color color, float corner_radius) {
    const float wanted = std::min(corner_radius, box.breadth() / 2);
    // Plain corners are much cheaper to fill than curves too small to see.
    const float radius = resolves(wanted) ? wanted : 0;
    const Box core{box.centre, box.size - Vec2{radius, radius} * 2, box.along};
    double angle = std::atan2(box.along.y, box.along.x);
    for (const Vec2 corner :
         {core.at(0.5F, 0.5F), core.at(-0.5F, 0.5F), core.at(-0.5F, -0.5F), core.at(0.5F, -0.5F)}) {
        cairo_arc(context(), corner.x, corner.y, radius, angle, angle + quarter_turn);
        angle += quarter_turn;
    }
    finish_fill(color);
}

void Canvas::draw_sprite(const Image& image, Vec2 centre, float radius) {
    const double scale = 2.0 * radius / image.width();
    cairo_translate(context(), centre.x - radius, centre.y - radius);
    cairo_scale(context(), scale, scale);
    cairo_set_source_surface(context(), image.surface(), 0, 0);
    cairo_pattern_set_filter(cairo_get_source(context()), CAIRO_FILTER_BILINEAR);
    cairo_paint(context());
    use_metres();
}

void Canvas::paint_masked(const Image& mask, const PixelWindow& place, Color color) {
    use(color);
    in_pixels(place, [&] { cairo_mask_surface(context(), mask.surface(), 0, 0); });
}

void Canvas::paint_masked(const Image& mask, const PixelWindow& place, const Image& texture,
                          const Box& tile) {
    // Cairo's texture coordinates overflow far from the origin, so start from a nearby copy.
    const Vec2 copies = tile.local(visible().centre()) / tile.size.x;
    const double scale = static_cast<double>(tile.size.x) / texture.width();
    cairo_translate(context(), tile.centre.x, tile.centre.y);
    cairo_rotate(context(), std::atan2(tile.along.y, tile.along.x));
    cairo_scale(context(), scale, scale);
    cairo_set_source_surface(context(), texture.surface(), round_down(copies.x) * texture.width(),
                             round_down(copies.y) * texture.height());
    cairo_pattern_set_extend(cairo_get_source(context()), CAIRO_EXTEND_REPEAT);
    cairo_pattern_set_filter(cairo_get_source(context()), CAIRO_FILTER_BILINEAR);
    in_pixels(place, [&] { cairo_mask_surface(context(), mask.surface(), 0, 0); });
}

void Canvas::fill(const level::Shape& shape, const Image& image, const PixelWindow& place) {
    in_pixels(place, [&] { cairo_set_source_surface(context(), image.surface(), 0, 0); });
    add_outlines(shape.outlines, {});
    cairo_fill(context());
}

void Canvas::clip_to(const level::Shape& shape, const std::function<void()>& draw) {
    // Cutting a finished layer to shape once is much faster than clipping every stroke.
    const PixelWindow place = window_.cropped(shape.bounds);
    cairo_save(context());
    in_pixels(place, [&] { cairo_rectangle(context(), 0, 0, place.width, place.height); });
    cairo_clip(context());
    cairo_push_group(context());
    draw();
    cairo_pop_group_to_source(context());
    add_outlines(shape.outlines, {});
    cairo_fill(context());
    cairo_restore(context());
}

void Canvas::clip_outside(std::span<const level::Shape> shapes, const std::function<void()>& draw) {
    if (shapes.empty()) {
        draw();
        return;
    }
    cairo_push_group(context());
    draw();
    cairo_set_operator(context(), CAIRO_OPERATOR_CLEAR);
    for (const level::Shape& shape : shapes) {
        fill(shape.outlines, {});
    }
    // This also restores the operator.
    cairo_pop_group_to_source(context());
    cairo_paint(context());
}

void Canvas::add_path(std::span<const Vec2> points, Vec2 offset) {
    cairo_new_sub_path(context());
    for (const Vec2 point : points) {
        cairo_line_to(context(), point.x + offset.x, point.y + offset.y);
    }
}

void Canvas::add_outlines(std::span<const Polygon> outlines, Vec2 offset) {
    for (const Polygon& outline : outlines) {
        add_path(outline, offset);
        cairo_close_path(context());
    }
}

void Canvas::use(Color color) {
    cairo_set_source_rgba(context(), color.red, color.green, color.blue, color.alpha);
}

void Canvas::finish_fill(Color color) {
    use(color);
    cairo_fill(context());
}

void Canvas::finish_stroke(float width, Color color) {
    use(color);
    cairo_set_line_width(context(), width);
    cairo_stroke(context());
}

void Canvas::in_pixels(const PixelWindow& place, const std::function<void()>& draw) {
    cairo_identity_matrix(context());
    cairo_translate(context(), place.left - window_.left, place.top - window_.top);
    draw();
    use_metres();
}

void Canvas::use_metres() {
    cairo_identity_matrix(context());
    cairo_translate(context(), -window_.left, -window_.top);
    cairo_scale(context(), window_.pixels_per_metre, window_.pixels_per_metre);
}

}  // namespace nightjar::scenery

#include "render/canvas.hpp"

#include <algorithm>

#include "core/angle.hpp"
#include "render/colour_blind.hpp"

namespace nightjar::render {
namespace {

/// Edges fade to nothing over a pixel, half of it on each side.
constexpr float half_fade = 0.5F;

raster::Rgba to_bytes(Color color) {
    const auto byte = [](float channel) {
        // Twice the value, plus one and halved, is the nearest whole number.
        const int halves = static_cast<int>(std::clamp(channel, 0.0F, 1.0F) * 2 * 255);
        return static_cast<std::uint8_t>((halves + 1) / 2);
    };
    return {byte(color.red), byte(color.green), byte(color.blue), byte(color.alpha)};
}

/// The way to push a corner of a clockwise outline so that both of its edges move out by 1.
Vec2 outward_at(std::span<const Vec2> polygon, std::size_t index) {
    const Segment before = edge_of(polygon, (index + polygon.size() - 1) % polygon.size());
    const Segment after = edge_of(polygon, index % polygon.size());
    const Vec2 mean =
        -right_of(normalised(before.to - before.from) + normalised(after.to - after.from)) / 2;
    return mean / std::max(length_squared(mean), 0.25F);
}

float solid_reach_of(float width) {
    return std::max(width / 2 - half_fade, 0.0F);
}

std::array<raster::Corner, 4> upright_quad(Rect rect, raster::Rgba color, Rect source) {
    return {{{rect.low, color, source.low},
             {{rect.high.x, rect.low.y}, color, {source.high.x, source.low.y}},
             {rect.high, color, source.high},
             {{rect.low.x, rect.high.y}, color, {source.low.x, source.high.y}}}};
}

int pieces_in_quarter(float radius) {
    return std::clamp(static_cast<int>(std::sqrt(radius) * 1.3F), 2, 24);
}

}  // namespace

void Canvas::set_clip(std::optional<Rect> clip) {
    clip_ = clip;
    const Rect area = clip.value_or(Rect{});
    const auto left = static_cast<int>(area.low.x);
    const auto top = static_cast<int>(area.low.y);
    const raster::PixelBox pixels{left, top, left + static_cast<int>(area.size().x),
                                  top + static_cast<int>(area.size().y)};
    renderer_.set_clip(clip ? std::optional(pixels) : std::nullopt);
}

raster::Rgba Canvas::shown_color(Color color) const {
    const bool is_recoloured = is_colour_blind_ && blend_ == Blend::alpha;
    return to_bytes(faded(is_recoloured ? for_colour_blind(color) : color, opacity_));
}

void Canvas::clear(Color color) {
    renderer_.clear(to_bytes(color));
}

void Canvas::triangle(const std::array<Vertex, 3>& corners, platform::Texture* texture) {
    raster::Triangle shown;
    std::ranges::transform(corners, shown.begin(), [this](const Vertex& corner) {
        return raster::Corner{corner.at, shown_color(corner.color), corner.source};
    });
    renderer_.draw(shown, texture, blend_);
}

void Canvas::draw_quad(const std::array<raster::Corner, 4>& corners, platform::Texture* texture,
                       Blend blend) {
    renderer_.draw({corners[0], corners[1], corners[2]}, texture, blend);
    renderer_.draw({corners[0], corners[2], corners[3]}, texture, blend);
}

void Canvas::quad(const std::array<Vertex, 4>& corners, platform::Texture* texture) {
    triangle({corners[0], corners[1], corners[2]}, texture);
    triangle({corners[0], corners[2], corners[3]}, texture);
}

void Canvas::fill(Rect rect, Color color) {
    image(nullptr, rect, color);
}

void Canvas::image(platform::Texture* texture, Rect rect, Color tint) {
    draw_quad(upright_quad(rect, shown_color(tint), {{0, 0}, {1, 1}}), texture, blend_);
}

void Canvas::copy(platform::Texture* texture, Rect rect, Rect part) {
    draw_quad(upright_quad(rect, {}, part), texture, Blend::replace);
}

void Canvas::line(Segment segment, float width, Color color) {
    renderer_.draw({segment, solid_reach_of(width), shown_color(color)}, blend_);
}

void Canvas::band(std::span<const Vec2> polygon, std::span<const Contour> contours) {
    Vec2 first = outward_at(polygon, 0);
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Segment edge = edge_of(polygon, index);
        const Vec2 last = outward_at(polygon, index + 1);
        for (std::size_t step = 1; step < contours.size(); ++step) {
            const Contour inner = contours[step - 1];
            const Contour outer = contours[step];
            draw_quad({{{edge.from + first * inner.offset, inner.color},
                        {edge.to + last * inner.offset, inner.color},
                        {edge.to + last * outer.offset, outer.color},
                        {edge.from + first * outer.offset, outer.color}}},
                      nullptr, blend_);
        }
        first = last;
    }
}

void Canvas::outline(std::span<const Vec2> polygon, float width, Color color) {
    if (!is_in_view(polygon, width)) {
        return;
    }
    const float solid = solid_reach_of(width);
    const raster::Rgba full = shown_color(color);
    const raster::Rgba clear = shown_color(faded(color, 0));
    band(polygon, std::array<Contour, 4>{{{-solid - 2 * half_fade, clear},
                                          {-solid, full},
                                          {solid, full},
                                          {solid + 2 * half_fade, clear}}});
}

void Canvas::fill_convex(std::span<const Vec2> polygon, Color color) {
    if (!is_in_view(polygon, 0)) {
        return;
    }
    const raster::Rgba full = shown_color(color);
    const auto inset = [&](std::size_t index) {
        return raster::Corner{polygon[index] - outward_at(polygon, index) * half_fade, full};
    };
    raster::Triangle fan{inset(0), {}, inset(1)};
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        fan = {fan[0], fan[2], inset(index)};
        renderer_.draw(fan, nullptr, blend_);
    }
    band(polygon,
         std::array<Contour, 2>{{{-half_fade, full}, {half_fade, shown_color(faded(color, 0))}}});
}

bool Canvas::is_in_view(std::span<const Vec2> polygon, float width) const {
    // A sharp corner sticks out further than its edges do.
    return polygon.size() > 1 && overlap(grown(bounds_of(polygon), 2 * (width + 1)), {{}, size()});
}

void Canvas::disc(Vec2 centre, float radius, Color color) {
    fill_convex(circle_outline(centre, radius), color);
}

void Canvas::ring(Vec2 centre, float radius, float width, Color color) {
    outline(circle_outline(centre, radius), width, color);
}

Polygon circle_outline(Vec2 centre, float radius) {
    const int pieces = 4 * pieces_in_quarter(radius);
    Polygon outline;
    for (int piece = 0; piece < pieces; ++piece) {
        const float heading = full_turn * static_cast<float>(piece) / static_cast<float>(pieces);
        outline.push_back(centre + direction_of(heading) * radius);
    }
    return outline;
}

Polygon rounded_outline(Rect rect, float radius) {
    const int pieces = pieces_in_quarter(radius);
    Polygon outline;
    float heading = -90;
    for (const Vec2 centre : corners_of(grown(rect, -radius))) {
        for (int piece = 0; piece <= pieces; ++piece) {
            const float turn = 90 * static_cast<float>(piece) / static_cast<float>(pieces);
            outline.push_back(centre + direction_of(heading + turn) * radius);
        }
        heading += 90;
    }
    return outline;
}

}  // namespace nightjar::render

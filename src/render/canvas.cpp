#include "render/canvas.hpp"

#include <algorithm>

#include "core/angle.hpp"
#include "core/index.hpp"
#include "render/colour_blind.hpp"

namespace nightjar::render {
namespace {

/// Edges fade to nothing over a pixel, half of it on each side.
constexpr float half_fade = 0.5F;

SDL_Color to_sdl(Color color) {
    const auto byte = [](float channel) {
        return static_cast<Uint8>(std::lround(std::clamp(channel, 0.0F, 1.0F) * 255));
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

int pieces_in_quarter(float radius) {
    return std::clamp(static_cast<int>(std::sqrt(radius) * 1.3F), 2, 24);
}

}  // namespace

Vec2 Canvas::size() const {
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(renderer_, &width, &height);
    return {static_cast<float>(width), static_cast<float>(height)};
}

void Canvas::set_blend(SDL_BlendMode blend) {
    if (blend != blend_) {
        flush();
        blend_ = blend;
    }
}

void Canvas::set_clip(std::optional<Rect> clip) {
    flush();
    clip_ = clip;
    const Rect area = clip.value_or(Rect{});
    const SDL_Rect pixels{static_cast<int>(area.low.x), static_cast<int>(area.low.y),
                          static_cast<int>(area.size().x), static_cast<int>(area.size().y)};
    SDL_RenderSetClipRect(renderer_, clip ? &pixels : nullptr);
}

void Canvas::flush() {
    if (vertices_.empty()) {
        return;
    }
    if (texture_ != nullptr) {
        SDL_SetTextureBlendMode(texture_, blend_);
    }
    SDL_SetRenderDrawBlendMode(renderer_, blend_);
    SDL_RenderGeometry(renderer_, texture_, vertices_.data(), count_of(vertices_), nullptr, 0);
    vertices_.clear();
}

void Canvas::clear(Color color) {
    flush();
    const SDL_Color bytes = to_sdl(color);
    SDL_SetRenderDrawColor(renderer_, bytes.r, bytes.g, bytes.b, bytes.a);
    SDL_RenderClear(renderer_);
}

void Canvas::triangle(const std::array<Vertex, 3>& corners, SDL_Texture* texture) {
    if (texture != texture_) {
        flush();
        texture_ = texture;
    }
    const bool is_recoloured = is_colour_blind_ && blend_ == SDL_BLENDMODE_BLEND;
    for (const Vertex& corner : corners) {
        const Color color = is_recoloured ? for_colour_blind(corner.color) : corner.color;
        vertices_.push_back({{corner.at.x, corner.at.y},
                             to_sdl(faded(color, opacity_)),
                             {corner.source.x, corner.source.y}});
    }
}

void Canvas::quad(const std::array<Vertex, 4>& corners, SDL_Texture* texture) {
    triangle({corners[0], corners[1], corners[2]}, texture);
    triangle({corners[0], corners[2], corners[3]}, texture);
}

void Canvas::fill(Rect rect, Color color) {
    image(nullptr, rect, color);
}

void Canvas::image(SDL_Texture* texture, Rect rect, Color tint) {
    quad({{{rect.low, tint, {0, 0}},
           {{rect.high.x, rect.low.y}, tint, {1, 0}},
           {rect.high, tint, {1, 1}},
           {{rect.low.x, rect.high.y}, tint, {0, 1}}}},
         texture);
}

void Canvas::line(Segment segment, float width, Color color) {
    const Vec2 side = right_of(normalised(segment.to - segment.from));
    const auto strip = [&](float first, Color first_color, float last, Color last_color) {
        quad({{{segment.from + side * first, first_color},
               {segment.to + side * first, first_color},
               {segment.to + side * last, last_color},
               {segment.from + side * last, last_color}}});
    };
    const float core = std::max(width / 2 - half_fade, 0.0F);
    strip(-core - 2 * half_fade, faded(color, 0), -core, color);
    strip(-core, color, core, color);
    strip(core, color, core + 2 * half_fade, faded(color, 0));
}

void Canvas::band(std::span<const Vec2> polygon, float inner, Color inner_color, float outer,
                  Color outer_color) {
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Segment edge = edge_of(polygon, index);
        const Vec2 first = outward_at(polygon, index);
        const Vec2 last = outward_at(polygon, index + 1);
        quad({{{edge.from + first * inner, inner_color},
               {edge.to + last * inner, inner_color},
               {edge.to + last * outer, outer_color},
               {edge.from + first * outer, outer_color}}});
    }
}

void Canvas::outline(std::span<const Vec2> polygon, float width, Color color) {
    const float core = std::max(width / 2 - half_fade, 0.0F);
    band(polygon, -core - 2 * half_fade, faded(color, 0), -core, color);
    band(polygon, -core, color, core, color);
    band(polygon, core, color, core + 2 * half_fade, faded(color, 0));
}

void Canvas::fill_convex(std::span<const Vec2> polygon, Color color) {
    const auto inset = [&](std::size_t index) {
        return Vertex{polygon[index] - outward_at(polygon, index) * half_fade, color};
    };
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        triangle({inset(0), inset(index - 1), inset(index)});
    }
    band(polygon, -half_fade, color, half_fade, faded(color, 0));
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

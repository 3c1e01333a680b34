#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/color.hpp"
#include "core/geometry.hpp"
#include "platform/sdl.hpp"

namespace nightjar::render {

struct Vertex {
    Vec2 at;
    Color color;
    /// Texture coordinates, from 0 to 1.
    Vec2 source = {};
};

/// Draws shapes in pixels, batching triangles into as few draw calls as possible. Uses only blend
/// modes that SDL's software renderer has too.
class Canvas {
public:
    explicit Canvas(SDL_Renderer* renderer) : renderer_(renderer) {}

    [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }
    [[nodiscard]] Vec2 size() const;

    /// Sets the blend mode for everything drawn from now on.
    void set_blend(SDL_BlendMode blend);

    void set_clip(std::optional<Rect> clip);
    [[nodiscard]] std::optional<Rect> clip() const { return clip_; }

    /// Colour-blind mode recolours shapes and tints. Lights and textures keep their own colours.
    void set_colour_blind(bool is_colour_blind) { is_colour_blind_ = is_colour_blind; }

    /// Scales the opacity of everything drawn from now on.
    void set_opacity(float opacity) { opacity_ = opacity; }

    /// Call this before using the renderer directly, or changing a texture that has been drawn.
    void flush();

    void clear(Color color);
    void triangle(const std::array<Vertex, 3>& corners, SDL_Texture* texture = nullptr);
    void quad(const std::array<Vertex, 4>& corners, SDL_Texture* texture = nullptr);
    void fill(Rect rect, Color color);
    void image(SDL_Texture* texture, Rect rect, Color tint = {});

    // The shapes below are anti-aliased.
    void line(Segment segment, float width, Color color);
    void outline(std::span<const Vec2> polygon, float width, Color color);
    void fill_convex(std::span<const Vec2> polygon, Color color);
    void disc(Vec2 centre, float radius, Color color);
    void ring(Vec2 centre, float radius, float width, Color color);

private:
    /// Fills between two copies of a closed outline, each pushed out by its own distance.
    void band(std::span<const Vec2> polygon, float inner, Color inner_color, float outer,
              Color outer_color);

    SDL_Renderer* renderer_;
    SDL_Texture* texture_ = nullptr;
    SDL_BlendMode blend_ = SDL_BLENDMODE_BLEND;
    std::optional<Rect> clip_;
    bool is_colour_blind_ = false;
    float opacity_ = 1;
    std::vector<SDL_Vertex> vertices_;
};

Polygon circle_outline(Vec2 centre, float radius);
Polygon rounded_outline(Rect rect, float radius);

}  // namespace nightjar::render

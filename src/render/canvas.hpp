#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "core/color.hpp"
#include "core/geometry.hpp"
#include "platform/renderer.hpp"
#include "raster/primitives.hpp"

namespace nightjar::render {

using raster::Blend;

struct Vertex {
    Vec2 at;
    Color color;
    /// Texture coordinates, from 0 to 1.
    Vec2 source = {};
};

/// Draws shapes in pixels.
class Canvas {
public:
    explicit Canvas(platform::Renderer& renderer) : renderer_(renderer) {}

    [[nodiscard]] platform::Renderer& renderer() const { return renderer_; }
    [[nodiscard]] Vec2 size() const { return renderer_.size(); }

    /// Sets the blend mode for everything drawn from now on.
    void set_blend(Blend blend) { blend_ = blend; }

    void set_clip(std::optional<Rect> clip);
    [[nodiscard]] std::optional<Rect> clip() const { return clip_; }

    /// Colour-blind mode recolours shapes and tints. Lights and textures keep their own colours.
    void set_colour_blind(bool is_colour_blind) { is_colour_blind_ = is_colour_blind; }

    /// Scales the opacity of everything drawn from now on.
    void set_opacity(float opacity) { opacity_ = opacity; }

    /// Calls `draw()` with a texture in place of the screen, or of whichever is in its place now.
    void draw_on(platform::Texture& target, const auto& draw) {
        platform::Texture* before = renderer_.target();
        renderer_.set_target(&target);
        draw();
        renderer_.set_target(before);
    }

    void clear(Color color);
    void triangle(const std::array<Vertex, 3>& corners, platform::Texture* texture = nullptr);
    void quad(const std::array<Vertex, 4>& corners, platform::Texture* texture = nullptr);
    void fill(Rect rect, Color color);
    void image(platform::Texture* texture, Rect rect, Color tint = {});
    /// Puts a part of a texture in place of what is there. `part` runs from 0 to 1.
    void copy(platform::Texture* texture, Rect rect, Rect part = {{0, 0}, {1, 1}});

    // The shapes below are anti-aliased.
    void line(Segment segment, float width, Color color);
    void outline(std::span<const Vec2> polygon, float width, Color color);
    void fill_convex(std::span<const Vec2> polygon, Color color);
    void disc(Vec2 centre, float radius, Color color);
    void ring(Vec2 centre, float radius, float width, Color color);

private:
    /// A copy of a closed outline, pushed out by some pixels.
    struct Contour {
        float offset;
        raster::Rgba color;
    };

    [[nodiscard]] raster::Rgba shown_color(Color color) const;
    [[nodiscard]] bool is_in_view(std::span<const Vec2> polygon, float width) const;
    void draw_quad(const std::array<raster::Corner, 4>& corners, platform::Texture* texture,
                   Blend blend);
    /// Fills between each contour and the next.
    void band(std::span<const Vec2> polygon, std::span<const Contour> contours);

    platform::Renderer& renderer_;
    Blend blend_ = Blend::alpha;
    std::optional<Rect> clip_;
    bool is_colour_blind_ = false;
    float opacity_ = 1;
};

Polygon circle_outline(Vec2 centre, float radius);
Polygon rounded_outline(Rect rect, float radius);

}  // namespace nightjar::render

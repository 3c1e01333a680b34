#pragma once

#include <memory>
#include <optional>

#include "platform/sdl.hpp"
#include "raster/primitives.hpp"

namespace nightjar::platform {

/// A picture that a renderer can draw, with smoothing. It must not outlive its renderer.
class Texture {
public:
    Texture(int width, int height) : width_(width), height_(height) {}
    virtual ~Texture() = default;
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;

    [[nodiscard]] int width() const { return width_; }
    [[nodiscard]] int height() const { return height_; }
    [[nodiscard]] Vec2 size() const {
        return {static_cast<float>(width_), static_cast<float>(height_)};
    }

    /// Replaces a part. `pitch` is the bytes from one row of `pixels` to the next.
    virtual void update(SDL_Rect part, const void* pixels, int pitch) = 0;

private:
    int width_;
    int height_;
};

using TexturePtr = std::unique_ptr<Texture>;

/// Draws triangles and lines on the screen or on a texture, by the graphics card or without one.
class Renderer {
public:
    Renderer() = default;
    virtual ~Renderer() = default;
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;

    /// A transparent texture, to be updated.
    virtual TexturePtr make_texture(int width, int height) = 0;
    /// A texture to be drawn on, which must be cleared first.
    virtual TexturePtr make_target(int width, int height) = 0;

    /// A copy of pixels in `pixel_format`, with no gap between rows.
    TexturePtr texture_of(const void* pixels, int width, int height);
    TexturePtr texture_of(SDL_Surface& picture);

    /// Null is the screen. This also removes the clip.
    virtual void set_target(Texture* target) = 0;
    [[nodiscard]] virtual Texture* target() const = 0;
    /// The pixels across and down the target.
    [[nodiscard]] virtual Vec2 size() const = 0;

    virtual void set_clip(std::optional<raster::PixelBox> clip) = 0;

    /// Ignores the clip.
    virtual void clear(raster::Rgba color) = 0;
    /// `texture` may be null.
    virtual void draw(const raster::Triangle& triangle, Texture* texture, raster::Blend blend) = 0;
    virtual void draw(const raster::Line& line, raster::Blend blend) = 0;

    /// A copy of all that is on the target.
    virtual SurfacePtr read_pixels() = 0;
    /// Shows what has been drawn on the screen.
    virtual void present() = 0;
};

}  // namespace nightjar::platform

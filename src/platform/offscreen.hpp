#pragma once

#include <string>

#include "platform/renderer.hpp"

namespace nightjar::platform {

/// A renderer that draws into memory, and needs no display.
class Offscreen {
public:
    Offscreen(int width, int height);

    [[nodiscard]] Renderer& renderer() const { return *renderer_; }

    /// What has been drawn, at the size asked for.
    [[nodiscard]] SurfacePtr picture() const;

private:
    int width_;
    int height_;
    std::unique_ptr<Renderer> renderer_;
};

/// The bytes of a PNG file.
std::string to_png(SDL_Surface* picture);

}  // namespace nightjar::platform

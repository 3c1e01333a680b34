#include "platform/offscreen.hpp"

#include <SDL_image.h>

#include "platform/cpu_renderer.hpp"

namespace nightjar::platform {
namespace {

/// A modest picture is drawn double size and shrunk, which smooths the edges of filled areas too.
std::unique_ptr<Renderer> make_oversized(int width, int height) {
    const int factor = width * height <= 1920 * 1200 ? 2 : 1;
    return make_cpu_renderer(width * factor, height * factor);
}

}  // namespace

Offscreen::Offscreen(int width, int height)
    : width_(width), height_(height), renderer_(make_oversized(width, height)) {}

SurfacePtr Offscreen::picture() const {
    SurfacePtr picture = make_surface(width_, height_);
    if (SDL_SoftStretchLinear(renderer_->read_pixels().get(), nullptr, picture.get(), nullptr) !=
        0) {
        throw_sdl_error("shrink the picture");
    }
    return picture;
}

std::string to_png(SDL_Surface* picture) {
    const SurfacePtr opaque(checked(SDL_ConvertSurfaceFormat(picture, SDL_PIXELFORMAT_RGB24, 0),
                                    "convert the picture"));
    // Room for a picture that does not compress at all.
    std::string bytes(static_cast<std::size_t>(picture->w + 1) * picture->h * 5 + 4096, '\0');
    const Owned<SDL_RWops, SDL_RWclose> stream(
        checked(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())), "encode the picture"));
    if (IMG_SavePNG_RW(opaque.get(), stream.get(), 0) != 0) {
        throw_sdl_error("encode the picture");
    }
    bytes.resize(SDL_RWtell(stream.get()));
    return bytes;
}

}  // namespace nightjar::platform

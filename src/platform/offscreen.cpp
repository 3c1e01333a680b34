#include "platform/offscreen.hpp"

#include <SDL_image.h>

namespace nightjar::platform {
namespace {

/// SDL's software renderer smooths nothing, so a modest picture is drawn double size and shrunk.
SurfacePtr make_oversized(int width, int height) {
    const int factor = width * height <= 1920 * 1200 ? 2 : 1;
    return make_surface(width * factor, height * factor);
}

}  // namespace

Offscreen::Offscreen(int width, int height)
    : width_(width),
      height_(height),
      surface_(make_oversized(width, height)),
      renderer_(checked(SDL_CreateSoftwareRenderer(surface_.get()), "start drawing")) {}

SurfacePtr Offscreen::picture() const {
    SDL_RenderFlush(renderer_.get());
    SurfacePtr picture = make_surface(width_, height_);
    if (SDL_SoftStretchLinear(surface_.get(), nullptr, picture.get(), nullptr) != 0) {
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

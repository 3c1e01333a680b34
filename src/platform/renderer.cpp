#include "platform/renderer.hpp"

namespace nightjar::platform {

TexturePtr Renderer::texture_of(const void* pixels, int width, int height) {
    TexturePtr texture = make_texture(width, height);
    texture->update({0, 0, width, height}, pixels, width * SDL_BYTESPERPIXEL(pixel_format));
    return texture;
}

TexturePtr Renderer::texture_of(SDL_Surface& picture) {
    const SurfacePtr converted(
        checked(SDL_ConvertSurfaceFormat(&picture, pixel_format, 0), "convert a picture"));
    return texture_of(converted->pixels, picture.w, picture.h);
}

}  // namespace nightjar::platform

#include "platform/thumbnail.hpp"

#include <cstring>

#include <SDL_image.h>
#include <glib.h>

#include "platform/offscreen.hpp"

namespace nightjar::platform {
namespace {

/// Saves get shared, and a few bytes of PNG can ask for gigabytes. The size is at a fixed place.
bool is_small_png(const guchar* bytes, gsize length) {
    constexpr gsize header_name_offset = 12;
    constexpr gsize size_offset = 16;
    constexpr Uint32 largest_side = 1024;
    struct {
        Uint32 width;
        Uint32 height;
    } size{};
    if (length < size_offset + sizeof(size) ||
        std::memcmp(bytes + header_name_offset, "IHDR", 4) != 0) {
        return false;
    }
    std::memcpy(&size, bytes + size_offset, sizeof(size));
    return SDL_SwapBE32(size.width) <= largest_side && SDL_SwapBE32(size.height) <= largest_side;
}

}  // namespace

std::string encode_thumbnail(SDL_Surface* picture) {
    const std::string png = to_png(picture);
    const Owned<char, g_free> text(
        g_base64_encode(reinterpret_cast<const guchar*>(png.data()), png.size()));
    return text.get();
}

SurfacePtr decode_thumbnail(const std::string& text) {
    gsize length = 0;
    const Owned<guchar, g_free> bytes(g_base64_decode(text.c_str(), &length));
    if (!is_small_png(bytes.get(), length)) {
        return nullptr;
    }
    const Owned<SDL_RWops, SDL_RWclose> stream(
        checked(SDL_RWFromConstMem(bytes.get(), static_cast<int>(length)), "read a thumbnail"));
    return SurfacePtr(IMG_LoadPNG_RW(stream.get()));
}

}  // namespace nightjar::platform

#include "editor/tracing/picture_file.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "core/index.hpp"
#include "core/text.hpp"
#include "files/files.hpp"
#include "render/svg.hpp"

namespace nightjar::editor {
namespace {

constexpr float longest_side_kept = 2048;
constexpr int most_picture_megabytes = 64;
constexpr double most_megapixels = 100;

double big_endian_at(std::string_view bytes, std::size_t offset, std::size_t length) {
    double number = 0;
    for (const char byte : bytes.substr(std::min(offset, bytes.size()), length)) {
        number = 256 * number + static_cast<unsigned char>(byte);
    }
    return number;
}

/// A few bytes can ask for gigabytes, so the size is read from the header before decoding.
double pixels_promised(std::string_view bytes, bool is_png) {
    if (is_png) {
        return big_endian_at(bytes, 16, 4) * big_endian_at(bytes, 20, 4);
    }
    // A JPEG is a row of segments, and these markers begin the one with the size.
    constexpr std::string_view frame_markers = "\xc0\xc1\xc2\xc3\xc9\xca\xcb";
    for (std::size_t at = 2; at + 1 < bytes.size();) {
        if (bytes[at] != '\xff' || bytes[at + 1] == '\xff') {
            ++at;
        } else if (frame_markers.find(bytes[at + 1]) != std::string_view::npos) {
            return big_endian_at(bytes, at + 5, 2) * big_endian_at(bytes, at + 7, 2);
        } else {
            at += 2 + static_cast<std::size_t>(big_endian_at(bytes, at + 2, 2));
        }
    }
    return 0;
}

platform::SurfacePtr shrunk_to_fit(platform::SurfacePtr picture) {
    // Smoothing looks only at the nearest pixels, so halving keeps thin lines that a leap would
    // lose.
    while (static_cast<float>(std::max(picture->w, picture->h)) > 2 * longest_side_kept) {
        platform::SurfacePtr half =
            platform::make_surface((picture->w + 1) / 2, (picture->h + 1) / 2);
        SDL_SoftStretchLinear(picture.get(), nullptr, half.get(), nullptr);
        picture = std::move(half);
    }
    return picture;
}

platform::SurfacePtr load_drawing(const std::filesystem::path& file) {
    files::Diagnostics diagnostics;
    const std::optional<render::Svg> svg = render::Svg::load(file, diagnostics);
    if (!svg) {
        throw std::runtime_error(diagnostics.lines().back());
    }
    const float width = longest_side_kept * std::min(svg->size().x / svg->size().y, 1.0F);
    return svg->rasterise(std::max(static_cast<int>(width), 1));
}

platform::SurfacePtr load_bitmap(const std::filesystem::path& file) {
    files::Diagnostics diagnostics;
    const std::optional<std::string> bytes = read_file(file, diagnostics, most_picture_megabytes);
    if (!bytes) {
        throw std::runtime_error(diagnostics.lines().front());
    }
    const platform::Owned<SDL_RWops, SDL_RWclose> stream(
        SDL_RWFromConstMem(bytes->data(), count_of(*bytes)));
    const bool is_png = stream && IMG_isPNG(stream.get()) != 0;
    if (!is_png && (!stream || IMG_isJPG(stream.get()) == 0)) {
        throw std::runtime_error(files::to_utf8(file) + " is not a PNG, JPEG or SVG picture");
    }
    if (pixels_promised(*bytes, is_png) > most_megapixels * 1e6) {
        throw std::runtime_error(fmt::format("{} has over {} million pixels; save a smaller copy",
                                             files::to_utf8(file), most_megapixels));
    }
    const platform::SurfacePtr decoded(IMG_Load_RW(stream.get(), 0));
    return platform::SurfacePtr(
        decoded ? SDL_ConvertSurfaceFormat(decoded.get(), platform::pixel_format, 0) : nullptr);
}

}  // namespace

platform::SurfacePtr load_picture(const std::filesystem::path& file) {
    platform::SurfacePtr picture = same_word(files::to_utf8(file.extension()), ".svg")
                                       ? load_drawing(file)
                                       : load_bitmap(file);
    if (!picture) {
        throw std::runtime_error(files::to_utf8(file) + " is damaged, and cannot be shown");
    }
    return shrunk_to_fit(std::move(picture));
}

}  // namespace nightjar::editor

#include "editor/tracing/picture_file.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include "core/index.hpp"
#include "core/text.hpp"
#include "files/files.hpp"
#include "formats/picture_size.hpp"
#include "render/sprite_image.hpp"

namespace nightjar::editor {
namespace {

constexpr float longest_side_kept = 2048;
constexpr int largest_texture = 4096;
constexpr int most_picture_megabytes = 64;
constexpr double most_megapixels = 100;

platform::SurfacePtr load_drawing(const std::filesystem::path& file) {
    files::Diagnostics diagnostics;
    const std::optional<render::SpriteImage> svg = render::SpriteImage::load(file, diagnostics);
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
    // A few bytes can ask for gigabytes, so the size is read before anything is decoded.
    if (const Vec2 size = (is_png ? formats::size_of_png(*bytes) : formats::size_of_jpeg(*bytes))
                              .value_or(Vec2{});
        size.x * size.y > most_megapixels * 1e6) {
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
    const int divisor = (std::max(picture->w, picture->h) - 1) / largest_texture + 1;
    const int width = std::max(picture->w / divisor, 1);
    const int height = std::max(picture->h / divisor, 1);
    return render::resized(std::move(picture), width, height);
}

}  // namespace nightjar::editor

#include "render/sprite_image.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include <SDL_image.h>

#include "core/angle.hpp"
#include "core/index.hpp"
#include "files/files.hpp"
#include "formats/picture_size.hpp"
#include "formats/svg_check.hpp"

namespace nightjar::render {
namespace {

bool is_blank(const SDL_Surface& picture) {
    const std::span pixels(static_cast<const Uint32*>(picture.pixels),
                           static_cast<std::size_t>(picture.w) * picture.h);
    return std::ranges::all_of(pixels, [](Uint32 pixel) { return pixel >> 24 == 0; });
}

/// The rasteriser never finishes a long stroke with tiny dashes, so a stranger's are turned off.
/// Returns whether there were any.
bool remove_dashes(std::string& svg) {
    constexpr std::string_view property = "stroke-dasharray";
    bool had_dashes = false;
    for (std::size_t at = svg.find(property); at != std::string::npos;
         at = svg.find(property, at)) {
        const std::size_t value = svg.find_first_not_of(" =:\"'", at + property.size());
        had_dashes |= value != std::string::npos && svg.compare(value, 4, "none") != 0;
        svg[at] = 'x';
    }
    return had_dashes;
}

}  // namespace

platform::SurfacePtr resized(platform::SurfacePtr picture, int width, int height) {
    // Smoothing looks only at the nearest pixels, so each step shrinks by at most a half.
    while (picture->w != width || picture->h != height) {
        platform::SurfacePtr next = platform::make_surface(std::max(width, picture->w / 2),
                                                           std::max(height, picture->h / 2));
        SDL_SoftStretchLinear(picture.get(), nullptr, next.get(), nullptr);
        picture = std::move(next);
    }
    return picture;
}

std::optional<SpriteImage> SpriteImage::load(const std::filesystem::path& file,
                                             files::Diagnostics& diagnostics) {
    std::optional<std::string> bytes = read_file(file, diagnostics);
    return bytes ? read(std::move(*bytes), files::to_utf8(file), diagnostics) : std::nullopt;
}

std::optional<SpriteImage> SpriteImage::load(const formats::PackFile& file,
                                             files::Diagnostics& diagnostics) {
    std::string bytes = *file.bytes;
    const bool had_dashes = !formats::is_png_name(file.path) && remove_dashes(bytes);
    std::optional<SpriteImage> image = read(std::move(bytes), file.path, diagnostics);
    if (had_dashes) {
        diagnostics.add(
            {.severity = files::Severity::warning,
             .file = file.path,
             .message = "a pack's dashed strokes are drawn solid; convert them to paths"});
    }
    return image;
}

std::optional<SpriteImage> SpriteImage::read(std::string bytes, const std::string& file,
                                             files::Diagnostics& diagnostics) {
    SpriteImage image;
    image.bytes_ = std::move(bytes);
    image.is_png_ = formats::is_png_name(file);
    const bool is_a_picture =
        image.is_png_ ? image.read_png(file, diagnostics) : image.read_svg(file, diagnostics);
    return is_a_picture ? std::optional(std::move(image)) : std::nullopt;
}

bool SpriteImage::read_png(const std::string& file, files::Diagnostics& diagnostics) {
    if (!formats::check_picture_size(bytes_, file, diagnostics)) {
        return false;
    }
    const platform::SurfacePtr trial = rasterise(0);
    if (!trial) {
        diagnostics.add({.file = file, .message = "this PNG picture is damaged or cut short"});
        return false;
    }
    size_ = {static_cast<float>(trial->w), static_cast<float>(trial->h)};
    return true;
}

bool SpriteImage::read_svg(const std::string& file, files::Diagnostics& diagnostics) {
    const std::size_t faults_before = diagnostics.lines().size();
    const std::optional<Vec2> size =
        bytes_.empty() ? std::nullopt : formats::check_svg(bytes_, file, diagnostics);
    size_ = size.value_or(Vec2{});
    // A width of 0 keeps the size that the file gives.
    constexpr int trial_width = 16;
    const platform::SurfacePtr trial = rasterise(size ? trial_width : 0);
    if (!trial) {
        diagnostics.add({.file = file,
                         .message = bytes_.empty()
                                        ? "the file is empty, and should hold an SVG picture"
                                        : "this is not an SVG picture with a usable size"});
        return false;
    }
    // A faultless picture may be blank on purpose.
    if (diagnostics.lines().size() > faults_before && is_blank(*trial)) {
        diagnostics.add({.file = file, .message = "none of this picture can be drawn"});
        return false;
    }
    size_ = size.value_or(Vec2{static_cast<float>(trial->w), static_cast<float>(trial->h)});
    return true;
}

platform::SurfacePtr SpriteImage::rasterise(int width) const {
    constexpr float tallest = 4 * formats::largest_picture;
    const float exact_height = width == 0 ? 0 : static_cast<float>(width) * size_.y / size_.x;
    const auto height = static_cast<int>(std::ceil(std::min(tallest, exact_height)));
    const platform::Owned<SDL_RWops, SDL_RWclose> stream(
        SDL_RWFromConstMem(bytes_.data(), count_of(bytes_)));
    if (!stream) {
        return nullptr;
    }
    // An SVG's height is only a bound, in case the rasteriser reads another size than we did.
    const platform::SurfacePtr loaded(is_png_
                                          ? IMG_LoadPNG_RW(stream.get())
                                          : IMG_LoadSizedSVG_RW(stream.get(), width, 2 * height));
    const bool is_a_picture = loaded && loaded->w > 0 && loaded->h > 0;
    platform::SurfacePtr picture(
        is_a_picture ? SDL_ConvertSurfaceFormat(loaded.get(), platform::pixel_format, 0) : nullptr);
    return picture && is_png_ && width > 0 ? resized(std::move(picture), width, height)
                                           : std::move(picture);
}

platform::SurfacePtr silhouette_of(const SDL_Surface& picture, float growth) {
    constexpr int copies = 16;
    const int margin = static_cast<int>(std::ceil(growth)) + 1;
    platform::SurfacePtr shape =
        platform::make_surface(picture.w + 2 * margin, picture.h + 2 * margin);
    // How much shows through all the copies, laid on top of each other in a ring.
    std::vector<float> clearness(static_cast<std::size_t>(shape->w) * shape->h, 1);
    for (int copy = 0; copy < copies; ++copy) {
        const Vec2 offset = direction_of(full_turn * static_cast<float>(copy) / copies) * growth;
        const std::ptrdiff_t corner =
            (margin + std::lround(offset.y)) * shape->w + margin + std::lround(offset.x);
        for (std::ptrdiff_t y = 0; y < picture.h; ++y) {
            const Uint32* from = static_cast<const Uint32*>(picture.pixels) + y * picture.w;
            float* to = &clearness[corner + y * shape->w];
            for (int x = 0; x < picture.w; ++x) {
                to[x] *= static_cast<float>(static_cast<int>(~from[x] >> 24)) * (1.0F / 255);
            }
        }
    }
    std::ranges::transform(clearness, static_cast<Uint32*>(shape->pixels),
                           [](float clear) { return ~(static_cast<Uint32>(clear * 255) << 24); });
    return shape;
}

}  // namespace nightjar::render

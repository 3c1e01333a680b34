#include "render/svg.hpp"

#include <algorithm>
#include <span>

#include <SDL_image.h>

#include "core/index.hpp"
#include "files/files.hpp"
#include "formats/svg_check.hpp"

namespace nightjar::render {
namespace {

bool is_blank(const SDL_Surface& picture) {
    const std::span pixels(static_cast<const Uint32*>(picture.pixels),
                           static_cast<std::size_t>(picture.w) * picture.h);
    return std::ranges::all_of(pixels, [](Uint32 pixel) { return pixel >> 24 == 0; });
}

}  // namespace

std::optional<Svg> Svg::load(const std::filesystem::path& file, files::Diagnostics& diagnostics) {
    std::optional<std::string> text = read_file(file, diagnostics);
    if (!text) {
        return std::nullopt;
    }
    Svg svg;
    svg.text_ = std::move(*text);
    const std::size_t faults_before = diagnostics.lines().size();
    const std::optional<Vec2> size =
        svg.text_.empty() ? std::nullopt
                          : formats::check_svg(svg.text_, files::to_utf8(file), diagnostics);
    // A width of 0 keeps the size that the file gives.
    constexpr int trial_width = 16;
    const platform::SurfacePtr trial = svg.rasterise(size ? trial_width : 0);
    if (!trial) {
        diagnostics.add({.file = files::to_utf8(file),
                         .message = svg.text_.empty()
                                        ? "the file is empty, and should hold an SVG picture"
                                        : "this is not an SVG picture with a usable size"});
        return std::nullopt;
    }
    // A faultless picture may be blank on purpose.
    if (diagnostics.lines().size() > faults_before && is_blank(*trial)) {
        diagnostics.add(
            {.file = files::to_utf8(file), .message = "none of this picture can be drawn"});
        return std::nullopt;
    }
    svg.size_ = size.value_or(Vec2{static_cast<float>(trial->w), static_cast<float>(trial->h)});
    return svg;
}

platform::SurfacePtr Svg::rasterise(int width) const {
    const platform::Owned<SDL_RWops, SDL_RWclose> stream(
        SDL_RWFromConstMem(text_.data(), count_of(text_)));
    const platform::SurfacePtr loaded(stream ? IMG_LoadSizedSVG_RW(stream.get(), width, 0)
                                             : nullptr);
    const bool is_a_picture = loaded && loaded->w > 0 && loaded->h > 0;
    return platform::SurfacePtr(
        is_a_picture ? SDL_ConvertSurfaceFormat(loaded.get(), platform::pixel_format, 0) : nullptr);
}

}  // namespace nightjar::render

#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "files/diagnostics.hpp"
#include "formats/packs/pack_files.hpp"
#include "platform/sdl.hpp"

namespace nightjar::render {

/// A picture is drawn in centimetres.
constexpr float units_per_metre = 100;

platform::SurfacePtr resized(platform::SurfacePtr picture, int width, int height);

/// A picture's shape in white, grown by this many pixels all round, on a canvas that has grown too.
platform::SurfacePtr silhouette_of(const SDL_Surface& picture, float growth);

/// A sprite's SVG or PNG file, ready to rasterise at any size.
class SpriteImage {
public:
    /// Both give nothing, and report an error, unless the file holds a picture. Its name says which
    /// kind it is.
    static std::optional<SpriteImage> load(const std::filesystem::path& file,
                                           files::Diagnostics& diagnostics);
    static std::optional<SpriteImage> load(const formats::PackFile& file,
                                           files::Diagnostics& diagnostics);

    /// The size in centimetres, which are an SVG's units and a PNG's pixels.
    [[nodiscard]] Vec2 size() const { return size_; }
    /// The pixels across it at a scale.
    [[nodiscard]] int width_at(float pixels_per_metre) const {
        return static_cast<int>(std::ceil(size_.x * (pixels_per_metre / units_per_metre)));
    }

    /// Renders the picture `width` pixels wide, in proportion. Null if it cannot be drawn.
    [[nodiscard]] platform::SurfacePtr rasterise(int width) const;

private:
    static std::optional<SpriteImage> read(std::string bytes, const std::string& file,
                                           files::Diagnostics& diagnostics);
    bool read_png(const std::string& file, files::Diagnostics& diagnostics);
    bool read_svg(const std::string& file, files::Diagnostics& diagnostics);

    std::string bytes_;
    bool is_png_ = false;
    Vec2 size_;
};

}  // namespace nightjar::render

#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "files/diagnostics.hpp"
#include "platform/sdl.hpp"

namespace nightjar::render {

/// A sprite's SVG file, ready to rasterise at any size.
class Svg {
public:
    /// Gives nothing, and reports an error, unless the file holds a picture.
    static std::optional<Svg> load(const std::filesystem::path& file,
                                   files::Diagnostics& diagnostics);

    /// The size in the SVG's own units.
    [[nodiscard]] Vec2 size() const { return size_; }

    /// Renders the picture `width` pixels wide, in proportion. Null if it cannot be drawn.
    [[nodiscard]] platform::SurfacePtr rasterise(int width) const;

private:
    std::string text_;
    Vec2 size_;
};

}  // namespace nightjar::render

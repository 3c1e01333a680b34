#pragma once

#include <compare>
#include <memory>
#include <string>

#include "platform/sdl.hpp"

namespace nightjar::platform {

enum class Weight { regular, bold };

/// What becomes of a line that is too wide.
enum class Overflow { wrap, cut_end, cut_start };

struct TextFormat {
    int pixels = 16;
    Weight weight = Weight::regular;
    int width = 0;
    Overflow overflow = Overflow::wrap;

    auto operator<=>(const TextFormat&) const = default;
};

struct RenderedText {
    /// White, with the letters in its alpha. Null if there is nothing to show.
    SurfacePtr picture;
    int lines = 0;
    /// The characters that no font on the system has, which show as boxes.
    int missing_glyphs = 0;
};

/// Turns text in any script into pictures. Pango finds a font for each run that Inter lacks, joins
/// and reorders letters, and knows where each language may break a line.
class Typesetter {
public:
    Typesetter();
    ~Typesetter();

    [[nodiscard]] RenderedText set(const std::string& text, const TextFormat& face) const;

private:
    struct Pango;

    std::unique_ptr<Pango> pango_;
};

}  // namespace nightjar::platform

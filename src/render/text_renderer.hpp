#pragma once

#include <map>
#include <string>

#include "platform/typesetter.hpp"
#include "render/canvas.hpp"

namespace nightjar::render {

struct TextStyle {
    float pixels = 16;
    platform::Weight weight = platform::Weight::regular;
    Color color = {};
    /// The longest that a line may be, in pixels. 0 keeps each line whole.
    float width = 0;
    platform::Overflow overflow = platform::Overflow::wrap;
};

/// A string that has been drawn, and its rectangle in pixels.
struct DrawnText {
    std::string text;
    Rect rect;
};

/// Draws text, and caches the texture of each string for as long as it is in use.
class TextRenderer {
public:
    explicit TextRenderer(Canvas& canvas) : canvas_(canvas) {}

    Vec2 measure(const std::string& text, const TextStyle& style);

    /// `anchor` is the part of the text to put at `at`: {0, 0} for its top left, {0.5, 0.5} for its
    /// middle. Returns the rectangle drawn, in pixels.
    Rect draw(const std::string& text, Vec2 at, const TextStyle& style, Vec2 anchor = {});

    /// Forgets the strings that have not been used since the last call.
    void end_frame();

    /// The strings that the last whole frame showed, less any that were clipped out.
    [[nodiscard]] const std::vector<DrawnText>& last_frame() const { return last_frame_; }
    [[nodiscard]] const std::vector<DrawnText>& this_frame() const { return this_frame_; }

private:
    struct Entry {
        platform::TexturePtr texture;
        Vec2 size;
        bool used = true;
    };

    Entry& entry_for(const std::string& text, const TextStyle& style);

    Canvas& canvas_;
    platform::Typesetter typesetter_;
    std::map<std::pair<std::string, platform::TextFormat>, Entry> entries_;
    std::vector<DrawnText> this_frame_;
    std::vector<DrawnText> last_frame_;
};

}  // namespace nightjar::render

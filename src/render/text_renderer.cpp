#include "render/text_renderer.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"

namespace nightjar::render {
namespace {

/// Caps, beyond what a screen can show, so that a huge string cannot make a huge texture.
constexpr std::size_t longest_text_bytes = 12000;
constexpr int widest = 4000;

std::string shortened(const std::string& text) {
    std::size_t length = std::min(text.size(), longest_text_bytes);
    while (continues_character(text[length])) {
        --length;
    }
    return text.substr(0, length);
}

}  // namespace

TextRenderer::Entry& TextRenderer::entry_for(const std::string& text, const TextStyle& style) {
    const platform::TextFormat face{
        std::max(static_cast<int>(std::lround(style.pixels)), 1), style.weight,
        style.width > 0 ? static_cast<int>(style.width) : widest, style.overflow};
    const std::string shown = shortened(text);
    const auto [found, is_new] = entries_.try_emplace({shown, face});
    Entry& entry = found->second;
    entry.used = true;
    if (!is_new) {
        return entry;
    }
    if (const platform::SurfacePtr picture = typesetter_.set(shown, face).picture) {
        entry.texture = canvas_.renderer().texture_of(*picture);
        entry.size = {static_cast<float>(picture->w), static_cast<float>(picture->h)};
    }
    return entry;
}

Vec2 TextRenderer::measure(const std::string& text, const TextStyle& style) {
    return entry_for(text, style).size;
}

Rect TextRenderer::draw(const std::string& text, Vec2 at, const TextStyle& style, Vec2 anchor) {
    const Entry& entry = entry_for(text, style);
    // Whole pixels keep the text sharp.
    const Rect rect = rect_at(
        {std::round(at.x - entry.size.x * anchor.x), std::round(at.y - entry.size.y * anchor.y)},
        entry.size);
    if (entry.texture) {
        canvas_.image(entry.texture.get(), rect, style.color);
        const Rect clip = canvas_.clip().value_or(rect);
        if (overlap(clip, rect)) {
            const Rect seen{{rect.low.x, std::max(rect.low.y, clip.low.y)},
                            {rect.high.x, std::min(rect.high.y, clip.high.y)}};
            this_frame_.push_back({shortened(text), seen});
        }
    }
    return rect;
}

void TextRenderer::end_frame() {
    last_frame_ = std::exchange(this_frame_, {});
    std::erase_if(entries_, [](const auto& item) { return !item.second.used; });
    for (auto& [key, entry] : entries_) {
        entry.used = false;
    }
}

}  // namespace nightjar::render

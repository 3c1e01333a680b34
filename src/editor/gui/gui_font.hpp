#pragma once

#include <set>
#include <string>
#include <vector>

#include "platform/renderer.hpp"

namespace nightjar::editor {

/// The panels' font. Its atlas grows to take in each character that it is asked to show.
class GuiFont {
public:
    GuiFont();

    /// Rebuilds the atlas if the size or the set of characters has changed. Call between frames.
    void prepare(platform::Renderer& renderer, float pixels);
    [[nodiscard]] bool is_ready() const { return atlas_ != nullptr; }
    /// Call after the graphics card has lost its textures.
    void forget_atlas() { atlas_.reset(); }

    /// User text must pass through these on its way into a widget and out again. ImGui stores
    /// 16-bit characters, so each larger one is swapped for a private-use placeholder.
    std::string to_shown(std::string_view text);
    [[nodiscard]] std::string from_shown(std::string_view shown) const;

private:
    std::set<char32_t> characters_;
    std::vector<std::string> large_characters_;
    std::size_t characters_in_atlas_ = 0;
    float pixels_ = 0;
    platform::TexturePtr atlas_;
};

}  // namespace nightjar::editor

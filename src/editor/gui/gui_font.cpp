#include "editor/gui/gui_font.hpp"

#include <array>
#include <bit>

#include <imgui.h>
#include <imgui_internal.h>

#include "core/index.hpp"
#include "platform/fonts.hpp"

namespace nightjar::editor {
namespace {

/// Placeholders come from the end of Unicode's Private Use Area, which the Inter font leaves empty.
constexpr char32_t first_placeholder = 0xf700;
constexpr int most_placeholders = 0x200;

/// Takes the first character off the text, and returns its bytes.
std::string_view take_character(std::string_view& text, unsigned& code) {
    const int length = std::max(ImTextCharFromUtf8(&code, text.begin(), text.end()), 1);
    const std::string_view bytes = text.substr(0, length);
    text.remove_prefix(bytes.size());
    return bytes;
}

void build_atlas(ImFontAtlas& atlas, const std::set<char32_t>& characters, float pixels) {
    std::vector<ImWchar> ranges;
    for (const char32_t character : characters) {
        ranges.insert(ranges.end(), 2, static_cast<ImWchar>(character));
    }
    ranges.push_back(0);
    atlas.Clear();
    for (const platform::FontFile& file : platform::fonts_for(characters)) {
        ImFontConfig config;
        config.FontNo = file.index;
        config.MergeMode = !atlas.Fonts.empty();
        atlas.AddFontFromFileTTF(file.path.c_str(), pixels, &config, ranges.data());
    }
    if (atlas.Fonts.empty() || !atlas.Build()) {
        atlas.Clear();
        atlas.AddFontDefault();
        atlas.Build();
    }
}

}  // namespace

GuiFont::GuiFont() {
    for (char32_t character = ' '; character <= '~'; ++character) {
        characters_.insert(character);
    }
    characters_.insert({U'…', U'×', U'°', U'·', U'▶', U'•', U'↑'});
}

void GuiFont::prepare(platform::Renderer& renderer, float pixels) {
    if (atlas_ && pixels == pixels_ && characters_in_atlas_ == characters_.size()) {
        return;
    }
    pixels_ = pixels;
    characters_in_atlas_ = characters_.size();
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    build_atlas(atlas, characters_, pixels);
    unsigned char* picture = nullptr;
    int width = 0;
    int height = 0;
    // The glyphs are white, so RGBA and BGRA are the same.
    atlas.GetTexDataAsRGBA32(&picture, &width, &height);
    atlas_ = renderer.texture_of(picture, width, height);
    atlas.SetTexID(std::bit_cast<ImTextureID>(atlas_.get()));
}

std::string GuiFont::to_shown(std::string_view text) {
    constexpr std::size_t bytes_of_a_large_character = 4;
    std::string shown;
    for (unsigned code = 0; !text.empty();) {
        const std::string_view bytes = take_character(text, code);
        int index = find_index(large_characters_, [&](const auto& one) { return one == bytes; });
        if (index == none && bytes.size() == bytes_of_a_large_character &&
            count_of(large_characters_) < most_placeholders) {
            index = count_of(large_characters_);
            large_characters_.emplace_back(bytes);
        }
        if (index != none) {
            std::array<char, 5> placeholder{};
            ImTextCharToUtf8(placeholder.data(), first_placeholder + index);
            shown += placeholder.data();
            continue;
        }
        if (code > ' ') {
            characters_.insert(code);
        }
        shown += bytes;
    }
    return shown;
}

std::string GuiFont::from_shown(std::string_view shown) const {
    std::string text;
    for (unsigned code = 0; !shown.empty();) {
        const std::string_view bytes = take_character(shown, code);
        const bool is_placeholder =
            code >= first_placeholder && code - first_placeholder < large_characters_.size();
        text += is_placeholder ? large_characters_[code - first_placeholder] : bytes;
    }
    return text;
}

}  // namespace nightjar::editor

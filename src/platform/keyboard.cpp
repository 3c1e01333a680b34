#include "platform/keyboard.hpp"

#include <array>
#include <string_view>

#include <xkbcommon/xkbcommon.h>

#include "platform/x11_keys.hpp"

namespace nightjar::platform {
namespace {

struct Accent {
    xkb_keysym_t dead_key;
    std::string_view character;
};

constexpr auto accents = std::to_array<Accent>({
    {XKB_KEY_dead_grave, "`"},
    {XKB_KEY_dead_acute, "´"},
    {XKB_KEY_dead_circumflex, "^"},
    {XKB_KEY_dead_tilde, "~"},
    {XKB_KEY_dead_macron, "¯"},
    {XKB_KEY_dead_breve, "˘"},
    {XKB_KEY_dead_abovedot, "˙"},
    {XKB_KEY_dead_diaeresis, "¨"},
    {XKB_KEY_dead_abovering, "°"},
    {XKB_KEY_dead_doubleacute, "˝"},
    {XKB_KEY_dead_caron, "ˇ"},
    {XKB_KEY_dead_cedilla, "¸"},
    {XKB_KEY_dead_ogonek, "˛"},
});

std::string character_of(xkb_keysym_t symbol) {
    for (const Accent& accent : accents) {
        if (accent.dead_key == symbol) {
            return std::string(accent.character);
        }
    }
    std::array<char, 8> character{};
    xkb_keysym_to_utf8(symbol, character.data(), character.size());
    return character.data();
}

}  // namespace

std::string character_on_key(SDL_Scancode key, bool is_shifted) {
    if (key == SDL_SCANCODE_KP_PLUS || key == SDL_SCANCODE_KP_MINUS) {
        return key == SDL_SCANCODE_KP_PLUS ? "+" : "-";
    }
    if (const std::optional<std::uint32_t> symbol = x11_symbol_on_key(key, is_shifted)) {
        return character_of(*symbol);
    }
    // SDL knows only what a key types unshifted, and nothing of dead keys.
    const SDL_Keycode code = SDL_GetKeyFromScancode(key);
    const bool is_character = code > SDLK_SPACE && (code & SDLK_SCANCODE_MASK) == 0;
    return is_character && code != SDLK_DELETE ? character_of(xkb_utf32_to_keysym(code)) : "";
}

std::optional<std::string> composition_after(const SDL_Event& event) {
    switch (event.type) {
        case SDL_TEXTEDITING:
            return event.edit.text;
        case SDL_TEXTEDITING_EXT:
            return event.editExt.text;
        case SDL_TEXTINPUT:
            return "";
        default:
            return std::nullopt;
    }
}

}  // namespace nightjar::platform

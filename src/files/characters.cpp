#include "files/characters.hpp"

#include <fmt/format.h>
#include <glib.h>

#include "core/text.hpp"

namespace nightjar::files {
namespace {

/// Text that is not valid UTF-8 comes back unchanged.
std::string in_normal_form(std::string_view text, GNormalizeMode mode) {
    if (text.empty() || g_utf8_validate_len(text.data(), text.size(), nullptr) == 0) {
        return std::string(text);
    }
    g_autofree char* normal = g_utf8_normalize(text.data(), static_cast<gssize>(text.size()), mode);
    return normal;
}

}  // namespace

Character first_character(std::string_view text) {
    const gunichar code = g_utf8_get_char_validated(text.data(), static_cast<gssize>(text.size()));
    if (g_unichar_validate(code) == 0) {
        // GLib rejects a zero byte too.
        return {.code = static_cast<unsigned char>(text[0]), .is_valid = text[0] == '\0'};
    }
    return {code, static_cast<std::size_t>(g_unichar_to_utf8(code, nullptr))};
}

bool is_control(char32_t code) {
    return g_unichar_iscntrl(code) != 0;
}

bool is_unprintable(char32_t code) {
    return code != ' ' && (g_unichar_isprint(code) == 0 || g_unichar_isspace(code) != 0);
}

std::string escape_characters(std::string_view text, bool (*is_chosen)(char32_t)) {
    std::string shown;
    while (!text.empty()) {
        const Character character = first_character(text);
        const auto code = static_cast<unsigned>(character.code);
        if (!character.is_valid) {
            shown += fmt::format("<{:02X}>", code);
        } else if (is_chosen(character.code)) {
            shown += fmt::format("<U+{:04X}>", code);
        } else {
            shown += text.substr(0, character.bytes);
        }
        text.remove_prefix(character.bytes);
    }
    return shown;
}

std::string safe_to_print(std::string_view text) {
    return escape_characters(text, [](char32_t code) {
        return (is_control(code) && code != '\n' && code != '\t') || code == 0xfffe ||
               code == 0xffff;
    });
}

int columns_of(std::string_view text) {
    int columns = 0;
    for (; !text.empty(); text.remove_prefix(first_character(text).bytes)) {
        if (const char32_t code = first_character(text).code; g_unichar_iszerowidth(code) == 0) {
            columns += g_unichar_iswide(code) != 0 ? 2 : 1;
        }
    }
    return columns;
}

std::string plain_form_of(std::string_view text) {
    const std::string normal = in_normal_form(text, G_NORMALIZE_NFKC);
    std::string plain;
    for (text = normal; !text.empty(); text.remove_prefix(first_character(text).bytes)) {
        const Character character = first_character(text);
        if (character.code == U'−' ||
            g_unichar_type(character.code) == G_UNICODE_DASH_PUNCTUATION) {
            plain += '-';
        } else {
            plain += is_unprintable(character.code) ? " " : text.substr(0, character.bytes);
        }
    }
    return std::string(trimmed(plain));
}

bool differ_in_accent_form(std::string_view first, std::string_view second) {
    return first != second &&
           in_normal_form(first, G_NORMALIZE_NFC) == in_normal_form(second, G_NORMALIZE_NFC);
}

}  // namespace nightjar::files

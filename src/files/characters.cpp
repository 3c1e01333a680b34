#include "files/characters.hpp"

#include <algorithm>
#include <clocale>
#include <cwchar>

#include <fmt/format.h>

namespace nightjar {
namespace {

constexpr char32_t first_beyond_ascii = 0x80;
constexpr char32_t last_in_unicode = 0x10ffff;

/// The C library knows UTF-8 and the widths of characters, but only in a locale that uses it.
/// While this lives, its thread is in one, whatever the user's is.
class Utf8Locale {
public:
    Utf8Locale() : previous_(uselocale(shared())) {}
    ~Utf8Locale() { uselocale(previous_); }
    Utf8Locale(const Utf8Locale&) = delete;
    Utf8Locale& operator=(const Utf8Locale&) = delete;

private:
    static locale_t shared() {
        static auto* const locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
        return locale;
    }

    locale_t previous_;
};

/// Negative for a control character, or one that Unicode has not assigned.
int width_of_code(char32_t code) {
    const Utf8Locale locale;
    return wcwidth(static_cast<wchar_t>(code));
}

bool is_among(char32_t code, char32_t first, char32_t last) {
    return code >= first && code <= last;
}

/// Embeddings, overrides, isolates and marks, which set the direction of the text around them.
bool sets_direction(char32_t code) {
    return is_among(code, U'\u202a', U'\u202e') || is_among(code, U'\u2066', U'\u2069') ||
           is_among(code, U'\u200e', U'\u200f');
}

/// Each letter beyond ASCII, and each letter with separate accents, becomes a question mark.
std::string without_accented_letters(std::string_view text, bool& has_separate_accent) {
    std::string skeleton;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (character.code < first_beyond_ascii) {
            skeleton += text[0];
        } else if (width_of_code(character.code) == 0 && !is_unprintable(character.code) &&
                   !skeleton.empty()) {
            skeleton.back() = '?';
            has_separate_accent = true;
        } else {
            skeleton += '?';
        }
        text.remove_prefix(character.bytes);
    }
    return skeleton;
}

}  // namespace

Character first_character(std::string_view text) {
    const auto byte = static_cast<unsigned char>(text[0]);
    if (byte < first_beyond_ascii) {
        return {byte};
    }
    const Utf8Locale locale;
    wchar_t code = 0;
    std::mbstate_t state{};
    // A failure is reported as an enormous length.
    const std::size_t bytes = std::mbrtowc(&code, text.data(), text.size(), &state);
    if (bytes > text.size() || static_cast<char32_t>(code) > last_in_unicode) {
        return {.code = byte, .is_valid = false};
    }
    return {static_cast<char32_t>(code), bytes};
}

bool is_odd_space(char32_t code) {
    constexpr std::u32string_view others =
        U"\u00a0\u00ad\u2028\u2029\u202f\u205f\u2060\u3000\ufeff";
    return is_among(code, U'\u2000', U'\u200d') || others.find(code) != std::u32string_view::npos;
}

bool is_control(char32_t code) {
    return code < ' ' || is_among(code, 0x7f, 0x9f);
}

bool is_unprintable(char32_t code) {
    return code == 0 || width_of_code(code) < 0 || is_odd_space(code) || sets_direction(code);
}

std::string spelt_out(std::string_view text, bool (*is_chosen)(char32_t)) {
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
    return spelt_out(text, [](char32_t code) {
        return (is_control(code) && code != '\n' && code != '\t') || is_among(code, 0xfffe, 0xffff);
    });
}

int columns_of(std::string_view text) {
    int columns = 0;
    while (!text.empty()) {
        const Character character = first_character(text);
        columns += std::max(width_of_code(character.code), 0);
        text.remove_prefix(character.bytes);
    }
    return columns;
}

char ascii_twin_of(char32_t code) {
    if (is_among(code, U'！', U'～')) {
        // The full-width forms are in the same order as ASCII.
        return static_cast<char>(code - U'！' + '!');
    }
    if (code == U'−' || is_among(code, U'‐', U'―')) {
        return '-';
    }
    if (code == U'、' || code == U'،') {
        return ',';
    }
    if (code == U'【' || code == U'】') {
        return code == U'【' ? '[' : ']';
    }
    return code == U'。' ? '.' : '\0';
}

std::string plain_form_of(std::string_view text) {
    std::string plain;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (const char twin = ascii_twin_of(character.code); twin != '\0') {
            plain += twin;
        } else if (is_odd_space(character.code)) {
            plain += ' ';
        } else {
            plain += text.substr(0, character.bytes);
        }
        text.remove_prefix(character.bytes);
    }
    plain.erase(plain.find_last_not_of(' ') + 1);
    return plain.erase(0, plain.find_first_not_of(' '));
}

bool differ_in_accent_form(std::string_view first, std::string_view second) {
    bool first_is_separate = false;
    bool second_is_separate = false;
    const bool are_alike = without_accented_letters(first, first_is_separate) ==
                           without_accented_letters(second, second_is_separate);
    return are_alike && first_is_separate != second_is_separate;
}

}  // namespace nightjar

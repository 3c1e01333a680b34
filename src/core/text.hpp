#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace nightjar {

constexpr std::string_view white_space = " \t\r\n";

/// Changes only ASCII letters, whatever the locale.
constexpr char lower_letter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

/// Whether two words are equal, ignoring the case of ASCII letters.
bool same_word(std::string_view first, std::string_view second);

std::string lower_case(std::string_view text);

std::string_view trimmed(std::string_view text);

/// Removes the first item and its separator from a list, and returns that item, trimmed.
std::string_view take_item(std::string_view& list, std::string_view separators = ",");

/// The finite number that the whole text spells. Spaces round it and a plus sign are allowed.
std::optional<double> parse_number(std::string_view text);

/// The known word that `word` is most likely a misspelling of, or empty if none is close.
std::string_view closest_word(std::string_view word, std::span<const std::string_view> known);

/// Whether a byte of UTF-8 is the second or later byte of its character.
constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// The same text, starting with a capital.
std::string as_sentence(std::string_view text);

}  // namespace nightjar

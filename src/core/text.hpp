#pragma once

#include <span>
#include <string>
#include <string_view>

namespace nightjar {

/// Whether two words are equal, ignoring the case of ASCII letters.
bool same_word(std::string_view first, std::string_view second);

std::string lower_case(std::string_view text);

/// The known word that `word` is most likely a misspelling of, or empty if none is close.
std::string_view closest_word(std::string_view word, std::span<const std::string_view> known);

/// Whether a byte of UTF-8 is the second or later byte of its character.
constexpr bool continues_character(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// The same text, starting with a capital.
std::string as_sentence(std::string_view text);

}  // namespace nightjar

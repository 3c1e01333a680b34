#pragma once

// Looking at UTF-8 one character at a time, to tell an author about what they cannot see.

#include <string>
#include <string_view>

namespace nightjar {

struct Character {
    /// Its code point, or the byte itself if it is not valid.
    char32_t code = 0;
    std::size_t bytes = 1;
    bool is_valid = true;
};

/// The text must not be empty.
Character first_character(std::string_view text);

/// A space other than the plain one, with or without a width.
bool is_odd_space(char32_t code);

/// One of the characters that terminals take as commands.
bool is_control(char32_t code);

/// Whether printing it would show nothing, move the cursor or reorder the line.
bool is_unprintable(char32_t code);

/// The text with each bad byte written as `<E9>`, and each chosen character as `<U+200B>`.
std::string spelt_out(std::string_view text, bool (*is_chosen)(char32_t));

/// Spells out whatever a terminal might obey or XML cannot hold. Tabs and line breaks stay.
std::string safe_to_print(std::string_view text);

/// How many columns of a terminal the text takes: two for 塔, and none for a separate accent.
int columns_of(std::string_view text);

/// The ASCII character that this one is easily taken for, such as `,` for `，`; or else zero.
char ascii_twin_of(char32_t code);

/// The text with each such character replaced, and with no spaces at its ends.
std::string plain_form_of(std::string_view text);

/// Whether two texts seem to differ only in that one writes é as e and a separate accent.
bool differ_in_accent_form(std::string_view first, std::string_view second);

}  // namespace nightjar

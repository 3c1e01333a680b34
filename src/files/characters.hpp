#pragma once

// Unicode in messages: showing authors the characters that they cannot see or tell apart.

#include <string>
#include <string_view>

namespace nightjar::files {

struct Character {
    /// The code point, or the byte itself if it is not valid UTF-8.
    char32_t code = 0;
    std::size_t bytes = 1;
    bool is_valid = true;
};

/// Decodes the start of UTF-8 text, which must not be empty.
Character first_character(std::string_view text);

/// Whether terminals take the character as a command.
bool is_control(char32_t code);

/// Whether printing the character would show nothing, move the cursor or reorder the line.
bool is_unprintable(char32_t code);

/// The text with each bad byte written as `<E9>`, and each chosen character as `<U+200B>`.
std::string escape_characters(std::string_view text, bool (*is_chosen)(char32_t));

/// Spells out whatever a terminal might obey or XML cannot hold. Tabs and line breaks stay.
std::string safe_to_print(std::string_view text);

/// How many columns of a terminal the text takes: two for 塔, and none for a combining accent.
int columns_of(std::string_view text);

/// The trimmed text, with ASCII in place of full-width forms, dashes and invisible characters.
std::string plain_form_of(std::string_view text);

/// Whether two texts differ only in that one writes é as e and a combining accent.
bool differ_in_accent_form(std::string_view first, std::string_view second);

}  // namespace nightjar::files

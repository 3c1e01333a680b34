#pragma once

#include "json/syntax/lexemes.hpp"

namespace nightjar {

/// Straight, single, curly, angled or full-width.
bool is_quote_mark(char32_t code);

/// Whether this is what comes after a key or a value.
bool may_follow_text(std::string_view rest);

/// Moves `offset` from a quote mark to just past the text that it opens, and adds any faults.
/// Returns false if there is no telling where the text was meant to end.
bool read_quoted_text(std::string_view source, std::size_t& offset,
                      std::vector<SyntaxFault>& faults);

}  // namespace nightjar

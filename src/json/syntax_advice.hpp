#pragma once

// Turning the JSON library's complaint into a cause and a cure. Nothing here decides what loads.

#include <string>
#include <string_view>

#include "json/document.hpp"

namespace nightjar::json {

/// Where the JSON library gave up, and why. The offsets are bytes of the document's source.
struct ParseFailure {
    std::string_view message;
    /// The end of the last good token, the start of the bad one, and the last byte read.
    std::size_t good_end = 0;
    std::size_t token = 0;
    std::size_t last_read = 0;
    /// The node of the innermost list or object that is open, or `none`.
    int container = none;
};

struct SyntaxAdvice {
    std::size_t offset = 0;
    std::string message;
};

/// The document holds the nodes that were read before the failure.
SyntaxAdvice syntax_advice(const JsonDocument& document, const ParseFailure& failure);

/// How to mend text that was meant for a number, such as `8,5`, `.5`, `90°` or `NaN`. Empty if it
/// is a number already, or nothing like one.
std::string number_advice(std::string_view text);

}  // namespace nightjar::json

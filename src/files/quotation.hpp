#pragma once

#include <string>
#include <string_view>

namespace nightjar {

struct Quotation {
    std::string text;
    /// The byte of `text` that the place in question became.
    std::size_t caret = 0;
};

/// A line of a file made fit to print, and cut down to the part round `offset` if it is long.
/// Tabs become spaces, a bad byte `<E9>`, and a control or invisible character `<U+200B>`.
Quotation quote_line(std::string_view line, std::size_t offset);

}  // namespace nightjar

#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace nightjar::editor::gui {

/// The bytes of a text that one row shows. A line break belongs to neither row, and the spaces at
/// which a row wraps belong to that row.
struct TextRow {
    int begin = 0;
    int end = 0;
};

using WidthOfText = std::function<float(std::string_view)>;

/// Breaks after spaces, or between characters if a word is too long. There is always a row.
std::vector<TextRow> wrapped_rows(std::string_view text, float width, const WidthOfText& width_of);

/// The offset of the character that follows the one at `offset`.
int next_character(std::string_view text, int offset);

}  // namespace nightjar::editor::gui

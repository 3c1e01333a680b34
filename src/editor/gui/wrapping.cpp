#include "editor/gui/wrapping.hpp"

#include "core/index.hpp"
#include "core/text.hpp"

namespace nightjar::editor::gui {

int next_character(std::string_view text, int offset) {
    do {
        ++offset;
    } while (offset < count_of(text) && continues_character(text[offset]));
    return offset;
}

std::vector<TextRow> wrapped_rows(std::string_view text, float width, const WidthOfText& width_of) {
    std::vector<TextRow> rows;
    int begin = 0;
    int after_space = 0;
    float used = 0;
    for (int offset = 0; offset < count_of(text);) {
        const int next = next_character(text, offset);
        used += width_of(text.substr(offset, next - offset));
        if (text[offset] == '\n') {
            rows.push_back({begin, offset});
            begin = offset = next;
            used = 0;
        } else if (text[offset] == ' ') {
            after_space = offset = next;
        } else if (used > width && offset > begin) {
            rows.push_back({begin, after_space > begin ? after_space : offset});
            begin = offset = rows.back().end;
            used = 0;
        } else {
            offset = next;
        }
    }
    rows.push_back({begin, count_of(text)});
    return rows;
}

}  // namespace nightjar::editor::gui

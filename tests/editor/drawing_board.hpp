#pragma once

// A document and a mouse, for testing the editor's tools without its panels.

#include <sstream>

#include <gmock/gmock.h>

#include "editor/document/document.hpp"
#include "editor/tools/tool.hpp"
#include "files/files.hpp"
#include "support/levels.hpp"

namespace nightjar::test {

inline Document document_of(const std::string& text) {
    return {EditableJson(text), library()};
}

inline void click_with(Tool& tool, Document& document, Vec2 at, bool adds = false) {
    tool.update(document, {.at = at, .is_pressed = true, .is_held = true, .adds = adds});
    tool.update(document, {.at = at, .adds = adds});
}

inline void drag_with(Tool& tool, Document& document, Vec2 from, Vec2 to) {
    tool.update(document, {.at = from, .is_pressed = true, .is_held = true});
    tool.update(document, {.at = (from + to) / 2, .is_held = true});
    tool.update(document, {.at = to, .is_held = true});
    tool.update(document, {.at = to});
}

inline std::vector<std::string> lines_in(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// The new text of each line that differs. There must be as many lines as before.
inline std::vector<std::string> changed_lines(const std::string& before, const std::string& after) {
    const std::vector<std::string> old_lines = lines_in(before);
    const std::vector<std::string> new_lines = lines_in(after);
    EXPECT_EQ(old_lines.size(), new_lines.size());
    std::vector<std::string> changed;
    for (std::size_t line = 0; line < std::min(old_lines.size(), new_lines.size()); ++line) {
        if (old_lines[line] != new_lines[line]) {
            changed.push_back(new_lines[line]);
        }
    }
    return changed;
}

}  // namespace nightjar::test

#pragma once

#include <string>
#include <vector>

#include "files/diagnostics.hpp"

namespace nightjar::files {

/// The text of a file, in which diagnostics find the line and column of any byte.
class SourceFile {
public:
    struct Position {
        int line = 1;
        /// Counted in characters.
        int column = 1;
    };

    SourceFile(std::string name, std::string text, int first_line = 1);

    [[nodiscard]] Position position_of(std::size_t offset) const;
    [[nodiscard]] Diagnostic diagnostic_at(std::size_t offset, Severity severity,
                                           std::string message) const;

    /// Gives a diagnostic the line that holds `offset`, made safe to print. A long line is cut
    /// down to the part round the offset.
    void quote_line(std::size_t offset, Diagnostic& diagnostic) const;

    /// The file's name, as messages show it.
    const std::string file;
    const std::string source;

private:
    [[nodiscard]] Position position_after(std::string_view text, Position position) const;

    char line_end_;
    /// The position at regular intervals of bytes, so that a lookup is quick even if the whole
    /// file is one line.
    std::vector<Position> block_starts_;
};

}  // namespace nightjar::files

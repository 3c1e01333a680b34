#include "files/source_file.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "files/characters.hpp"

namespace nightjar::files {
namespace {

constexpr std::size_t block_bytes = 1024;

/// In columns. With its margin, a quoted line fits a terminal about 110 wide.
constexpr int widest_quote = 96;
constexpr int least_shown_after_caret = 32;
/// No more than this can fit on each side of the caret, so no more of a long line is looked at.
constexpr std::size_t most_bytes_quoted = 4 * widest_quote;

std::string printable(std::string_view text) {
    std::string spaced;
    for (const char& byte : text) {
        spaced += byte == '\t' ? "    " : std::string_view(&byte, 1);
    }
    return escape_characters(spaced, is_unprintable);
}

/// The length in bytes of as much of the start of printable text as fits in the columns.
std::size_t bytes_that_fit(std::string_view text, int columns) {
    std::size_t bytes = 0;
    while (bytes < text.size()) {
        const std::size_t length = first_character(text.substr(bytes)).bytes;
        columns -= columns_of(text.substr(bytes, length));
        if (columns < 0) {
            break;
        }
        bytes += length;
    }
    return bytes;
}

}  // namespace

SourceFile::SourceFile(std::string name, std::string text, int first_line)
    : file(std::move(name)),
      source(std::move(text)),
      // Where there is no line feed, the lines may still end in the old Macintosh way.
      line_end_(source.find('\n') == std::string::npos ? '\r' : '\n'),
      block_starts_{{.line = first_line}} {
    for (std::size_t start = 0; start + block_bytes <= source.size(); start += block_bytes) {
        const std::string_view block = std::string_view(source).substr(start, block_bytes);
        block_starts_.push_back(position_after(block, block_starts_.back()));
    }
}

SourceFile::Position SourceFile::position_after(std::string_view text, Position position) const {
    for (const char byte : text) {
        if (byte == line_end_) {
            position = {position.line + 1, 1};
        } else if (!continues_character(byte)) {
            ++position.column;
        }
    }
    return position;
}

SourceFile::Position SourceFile::position_of(std::size_t offset) const {
    offset = std::min(offset, source.size());
    const std::size_t block = offset / block_bytes;
    return position_after(
        std::string_view(source).substr(block * block_bytes, offset % block_bytes),
        block_starts_[block]);
}

Diagnostic SourceFile::diagnostic_at(std::size_t offset, Severity severity,
                                     std::string message) const {
    const auto [line, column] = position_of(offset);
    return {severity, file, line, column, std::move(message)};
}

void SourceFile::quote_line(std::size_t offset, Diagnostic& diagnostic) const {
    const std::size_t first = offset - std::min(offset, most_bytes_quoted);
    const std::string_view head = std::string_view(source).substr(first, offset - first);
    std::string_view tail = std::string_view(source).substr(offset, most_bytes_quoted);
    tail = tail.substr(0, tail.find(line_end_));
    std::string before = printable(head.substr(head.rfind(line_end_) + 1));
    std::string after = printable(tail.substr(0, tail.find_last_not_of('\r') + 1));

    const int room_before = widest_quote - std::min(columns_of(after), least_shown_after_caret);
    const int room_after = widest_quote - std::min(columns_of(before), room_before);
    if (const int excess = columns_of(before) - room_before; excess > 0) {
        before.replace(0, bytes_that_fit(before, excess), "...");
    }
    if (columns_of(after) > room_after) {
        after.replace(bytes_that_fit(after, room_after), std::string::npos, "...");
    }
    diagnostic.quoted_line = before + after;
    diagnostic.caret = before.size();
}

}  // namespace nightjar::files

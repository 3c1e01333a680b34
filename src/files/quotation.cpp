#include "files/quotation.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "files/characters.hpp"

namespace nightjar {
namespace {

/// With its margin, a quotation fits a terminal of about 110 columns.
constexpr std::size_t widest_quotation = 96;
constexpr std::size_t least_shown_after_caret = 32;
/// No more than this can fit, so no more of an enormous line is looked at.
constexpr std::size_t most_bytes_quoted = 4 * widest_quotation;
constexpr std::string_view tab_as_spaces = "    ";
constexpr std::string_view cut_mark = "...";

std::string printable(std::string_view text) {
    std::string spaced;
    for (const char byte : text) {
        spaced += byte == '\t' ? tab_as_spaces : std::string_view(&byte, 1);
    }
    return spelt_out(spaced, is_unprintable);
}

/// The length in bytes of as much of the start of printable text as fits in the columns.
std::size_t bytes_that_fit(std::string_view text, std::size_t columns) {
    std::size_t bytes = 0;
    std::size_t used = 0;
    while (bytes < text.size()) {
        const std::size_t length = first_character(text.substr(bytes)).bytes;
        used += columns_of(text.substr(bytes, length));
        if (used > columns) {
            break;
        }
        bytes += length;
    }
    return bytes;
}

/// Moves a cut forwards until it is not in the middle of a character.
std::size_t whole_character_cut(std::string_view line, std::size_t cut) {
    const std::size_t furthest = std::min(cut + 3, line.size());
    while (cut > 0 && cut < furthest && continues_character(line[cut])) {
        ++cut;
    }
    return std::min(cut, line.size());
}

}  // namespace

Quotation quote_line(std::string_view line, std::size_t offset) {
    offset = std::min(offset, line.size());
    const std::size_t first =
        std::min(whole_character_cut(line, offset - std::min(offset, most_bytes_quoted)), offset);
    const std::size_t last = whole_character_cut(line, offset + most_bytes_quoted);
    std::string before = printable(line.substr(first, offset - first));
    std::string after = printable(line.substr(offset, last - offset));

    const std::size_t room_before =
        widest_quotation - std::min<std::size_t>(columns_of(after), least_shown_after_caret);
    const std::size_t columns_before = columns_of(before);
    const std::size_t excess = columns_before - std::min(columns_before, room_before);
    before.erase(0, bytes_that_fit(before, excess));

    const std::size_t room_after = widest_quotation - (columns_before - excess);
    if (const std::size_t kept = bytes_that_fit(after, room_after);
        kept < after.size() || last < line.size()) {
        after.resize(kept);
        after += cut_mark;
    }
    if (first > 0 || excess > 0) {
        before.insert(0, cut_mark);
    }
    return {before + after, before.size()};
}

}  // namespace nightjar

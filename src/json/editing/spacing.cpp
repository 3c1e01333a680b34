#include "json/editing/spacing.hpp"

#include <algorithm>

#include "json/text.hpp"

namespace nightjar {
namespace {

constexpr std::string_view spaces_in_a_line = " \t";
constexpr std::string_view line_breaks = "\r\n";

}  // namespace

std::size_t Spacing::after_spaces(std::size_t offset) const {
    return std::min(source_.find_first_not_of(spaces_in_a_line, offset), source_.size());
}

std::size_t Spacing::before_spaces(std::size_t offset) const {
    return source_.substr(0, offset).find_last_not_of(spaces_in_a_line) + 1;
}

std::size_t Spacing::after_comment(std::size_t offset) const {
    return offset + comment_length(source_.substr(offset));
}

std::optional<std::size_t> Spacing::blank_line_end(std::size_t offset) const {
    offset = after_spaces(offset);
    while (after_comment(offset) != offset) {
        offset = after_spaces(after_comment(offset));
    }
    const bool is_at_a_break = source_.find_first_of(line_breaks, offset) == offset;
    return is_at_a_break ? std::optional(offset) : std::nullopt;
}

std::optional<std::size_t> Spacing::comma_after(std::size_t offset) const {
    while (offset < source_.size() && source_[offset] != ',') {
        if (source_[offset] == ']' || source_[offset] == '}') {
            return std::nullopt;
        }
        offset = std::max(offset + 1, after_comment(offset));
    }
    return offset;
}

std::size_t Spacing::line_start(std::size_t offset) const {
    return source_.substr(0, offset).find_last_of(line_breaks) + 1;
}

bool Spacing::starts_a_line(std::size_t offset) const {
    const std::size_t indent = before_spaces(offset);
    return indent > 0 && line_breaks.find(source_[indent - 1]) != std::string_view::npos;
}

std::string_view Spacing::line_break() const {
    const std::size_t first = source_.find_first_of(line_breaks);
    if (first == std::string_view::npos) {
        return "\n";
    }
    return source_.substr(first, after_break(first) - first);
}

std::size_t Spacing::after_break(std::size_t offset) const {
    return offset + (source_.substr(offset).starts_with("\r\n") ? 2 : 1);
}

std::string_view Spacing::indent_at(std::size_t offset) const {
    const std::size_t start = line_start(offset);
    return source_.substr(start, after_spaces(start) - start);
}

std::string Spacing::new_line_like(std::size_t offset) const {
    return std::string(line_break()).append(indent_at(offset));
}

}  // namespace nightjar

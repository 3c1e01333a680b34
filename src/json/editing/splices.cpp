#include "json/editing/splices.hpp"

#include <algorithm>
#include <optional>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "json/text.hpp"

namespace nightjar::json {
namespace {

constexpr std::string_view spaces_in_a_line = " \t";
constexpr std::string_view line_breaks = "\r\n";

/// What lies between the values of well-formed JSON text: spaces, commas and comments.
class Spacing {
public:
    explicit Spacing(std::string_view source) : source_(source) {}

    /// The comma that follows a value, if there is one.
    [[nodiscard]] std::optional<std::size_t> comma_after(std::size_t offset) const {
        while (offset < source_.size() && source_[offset] != ',') {
            if (source_[offset] == ']' || source_[offset] == '}') {
                return std::nullopt;
            }
            offset = std::max(offset + 1, after_comment(offset));
        }
        return offset;
    }

    /// Where the line ends, if only spaces and comments are left on it.
    [[nodiscard]] std::optional<std::size_t> blank_line_end(std::size_t offset) const {
        offset = after_spaces(offset);
        while (after_comment(offset) != offset) {
            offset = after_spaces(after_comment(offset));
        }
        const bool is_at_a_break = source_.find_first_of(line_breaks, offset) == offset;
        return is_at_a_break ? std::optional(offset) : std::nullopt;
    }

    [[nodiscard]] std::size_t line_start(std::size_t offset) const {
        return source_.substr(0, offset).find_last_of(line_breaks) + 1;
    }

    /// Whether only spaces come before `offset`, on a line that is not the first.
    [[nodiscard]] bool starts_a_line(std::size_t offset) const {
        const std::size_t indent = before_spaces(offset);
        return indent > 0 && line_breaks.find(source_[indent - 1]) != std::string_view::npos;
    }

    /// A line break of the kind that the text uses, and the indent of the line that holds `offset`.
    [[nodiscard]] std::string new_line_like(std::size_t offset) const {
        return std::string(line_break()).append(indent_at(offset));
    }

    [[nodiscard]] std::string_view line_break() const {
        const std::size_t first = source_.find_first_of(line_breaks);
        if (first == std::string_view::npos) {
            return "\n";
        }
        return source_.substr(first, after_break(first) - first);
    }

    [[nodiscard]] std::string_view indent_at(std::size_t offset) const {
        const std::size_t start = line_start(offset);
        return source_.substr(start, after_spaces(start) - start);
    }

    /// A file that has been through several editors may have breaks of both lengths.
    [[nodiscard]] std::size_t after_break(std::size_t offset) const {
        return offset + (source_.substr(offset).starts_with("\r\n") ? 2 : 1);
    }

    [[nodiscard]] std::size_t after_spaces(std::size_t offset) const {
        return std::min(source_.find_first_not_of(spaces_in_a_line, offset), source_.size());
    }

    [[nodiscard]] std::size_t before_spaces(std::size_t offset) const {
        return source_.substr(0, offset).find_last_not_of(spaces_in_a_line) + 1;
    }

private:
    /// The end of the comment at `offset`, or `offset` itself if no comment starts there.
    [[nodiscard]] std::size_t after_comment(std::size_t offset) const {
        return offset + comment_length(source_.substr(offset));
    }

    std::string_view source_;
};

/// Text from elsewhere, such as the clipboard, may end its lines in another way.
std::string with_line_breaks(std::string_view text, std::string_view line_break) {
    std::string result;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const bool is_bare_feed = text[index] == '\n' && (index == 0 || text[index - 1] != '\r');
        result += is_bare_feed ? line_break : text.substr(index, 1);
    }
    return result;
}

/// An item of a list, or a key and its value.
struct Entry {
    std::size_t begin;
    std::size_t end;
    std::optional<std::size_t> comma;

    [[nodiscard]] std::size_t end_with_comma() const { return comma ? *comma + 1 : end; }
};

std::vector<Entry> entries_of(const Spacing& spacing, Value container) {
    const std::vector<Value> parts = container.children();
    const std::size_t stride = container.is_object() ? 2 : 1;
    std::vector<Entry> entries;
    for (std::size_t index = 0; index < parts.size(); index += stride) {
        const std::size_t end = parts[index + stride - 1].end_offset();
        entries.push_back({parts[index].begin_offset(), end, spacing.comma_after(end)});
    }
    return entries;
}

/// A new line for what is inside a container at the top of the file, whose indent is one step.
std::string line_within(const Spacing& spacing, Value container) {
    const std::size_t start = container.begin_offset();
    return spacing.new_line_like(start).append(spacing.indent_at(start));
}

Splices filling(const Spacing& spacing, Value container, const std::vector<std::string>& entries) {
    const std::size_t inside = container.begin_offset() + 1;
    const bool has_lines = spacing.blank_line_end(inside).has_value();
    const std::string line = has_lines ? line_within(spacing, container) : " ";
    const std::size_t place = spacing.blank_line_end(inside).value_or(inside);
    return {
        {place, place, fmt::format("{}{}", has_lines ? line : "", fmt::join(entries, "," + line))}};
}

Splices removing_entry(const Spacing& spacing, const Entry& entry, bool is_among_the_last) {
    const std::optional<std::size_t> line_end = spacing.blank_line_end(entry.end_with_comma());
    if (line_end && spacing.starts_a_line(entry.begin)) {
        return {{spacing.line_start(entry.begin), spacing.after_break(*line_end)}};
    }
    if (is_among_the_last || line_end) {
        return {{spacing.before_spaces(entry.begin), entry.end_with_comma()}};
    }
    return {{entry.begin, spacing.after_spaces(entry.end_with_comma())}};
}

bool are_equal(Value first, Value second) {
    constexpr Range any_number{-1e300, 1e300};
    if (first.is_number() && second.is_number() && !second.is_text()) {
        return first.precise_number(any_number) == second.precise_number(any_number);
    }
    if (first.is_text() && second.is_text()) {
        return first.text() == second.text();
    }
    if (first.is_list() && second.is_list()) {
        return std::ranges::equal(first.children(), second.children(), are_equal);
    }
    return first.source_text() == second.source_text();
}

void add_to(Splices& all, const Splices& more) {
    all.insert(all.end(), more.begin(), more.end());
}

Splices replacing_items(std::string_view source, Value list, const std::vector<Value>& wanted) {
    const std::vector<Value> old = list.children();
    const int shared = std::min(count_of(old), count_of(wanted));
    int same_at_end = 0;
    while (same_at_end < shared &&
           are_equal(old.rbegin()[same_at_end], wanted.rbegin()[same_at_end])) {
        ++same_at_end;
    }
    const int paired = shared - same_at_end;
    Splices splices;
    for (int index = 0; index < paired; ++index) {
        add_to(splices, replacing(source, old[index], wanted[index]));
    }
    std::set<int> surplus;
    for (int index = paired; index < count_of(old) - same_at_end; ++index) {
        surplus.insert(index);
    }
    std::vector<std::string> added;
    for (int index = paired; index < count_of(wanted) - same_at_end; ++index) {
        added.push_back(wanted[index].source_text());
    }
    add_to(splices, erasing(source, list, surplus));
    add_to(splices, inserting(source, list, paired, added));
    return splices;
}

}  // namespace

std::string spliced(std::string_view source, Splices splices) {
    std::ranges::stable_sort(splices, {}, &Splice::begin);
    const std::string_view line_break = Spacing(source).line_break();
    std::string result;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        result += source.substr(copied, std::max(splice.begin, copied) - copied);
        result += with_line_breaks(splice.text, line_break);
        copied = std::max(copied, splice.end);
    }
    return result.append(source.substr(copied));
}

Splices inserting(std::string_view source, Value container, int position,
                  const std::vector<std::string>& entries) {
    if (entries.empty()) {
        return {};
    }
    const Spacing spacing(source);
    const std::vector<Entry> old = entries_of(spacing, container);
    if (old.empty()) {
        return filling(spacing, container, entries);
    }
    const Entry& neighbour = old[std::max(position - 1, 0)];
    const bool has_own_line = spacing.starts_a_line(neighbour.begin);
    const std::string gap = has_own_line ? spacing.new_line_like(neighbour.begin) : " ";
    const std::string text = fmt::format("{}", fmt::join(entries, "," + gap));
    if (position == 0) {
        return {{neighbour.begin, neighbour.begin, text + "," + gap}};
    }
    // A comment at the end of the neighbour's line is about the neighbour.
    const std::size_t after = neighbour.end_with_comma();
    const std::size_t place = has_own_line ? spacing.blank_line_end(after).value_or(after) : after;
    if (neighbour.comma) {
        return {{place, place, gap + text + ","}};
    }
    return {{after, after, ","}, {place, place, gap + text}};
}

Splices erasing(std::string_view source, Value container, const std::set<int>& positions) {
    if (positions.empty()) {
        return {};
    }
    const Spacing spacing(source);
    const std::vector<Entry> entries = entries_of(spacing, container);
    int last_kept = count_of(entries) - 1;
    while (positions.contains(last_kept)) {
        --last_kept;
    }
    Splices splices;
    if (last_kept != none && entries[last_kept].comma && !entries.back().comma) {
        splices.push_back({*entries[last_kept].comma, entries[last_kept].end_with_comma()});
    }
    for (const int position : positions) {
        add_to(splices, removing_entry(spacing, entries[position], position > last_kept));
    }
    return splices;
}

Splices replacing(std::string_view source, Value old, Value wanted) {
    if (old.is_list() && wanted.is_list()) {
        return replacing_items(source, old, wanted.children());
    }
    if (are_equal(old, wanted)) {
        return {};
    }
    return {{old.begin_offset(), old.end_offset(), wanted.source_text()}};
}

Splices spreading_out(std::string_view source, Value list) {
    const Spacing spacing(source);
    const std::vector<Entry> entries = entries_of(spacing, list);
    const std::size_t bracket = list.end_offset() - 1;
    const bool is_on_one_line = spacing.line_start(bracket) <= list.begin_offset();
    if (entries.empty() || !is_on_one_line || spacing.indent_at(bracket).empty()) {
        return {};
    }
    Splices splices;
    for (const Entry& entry : entries) {
        splices.push_back(
            {spacing.before_spaces(entry.begin), entry.begin, line_within(spacing, list)});
    }
    splices.push_back({spacing.before_spaces(bracket), bracket, spacing.new_line_like(bracket)});
    return splices;
}

}  // namespace nightjar::json

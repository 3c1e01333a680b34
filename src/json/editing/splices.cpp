#include "json/editing/splices.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "json/editing/spacing.hpp"

namespace nightjar {
namespace {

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
    std::string result;
    std::size_t copied = 0;
    for (const Splice& splice : splices) {
        result += source.substr(copied, std::max(splice.begin, copied) - copied);
        result += splice.text;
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

}  // namespace nightjar

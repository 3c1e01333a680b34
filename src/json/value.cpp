// Reading single values: numbers, text and words.

#include "json/value.hpp"

#include <charconv>
#include <cmath>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/text.hpp"
#include "files/characters.hpp"
#include "json/syntax_advice.hpp"
#include "json/text.hpp"

namespace nightjar::json {
namespace {

using Kind = JsonNode::Kind;

/// With no close match, a list of choices this short is worth printing whole.
constexpr std::size_t most_choices_listed = 32;
constexpr std::size_t longest_name_compared = 128;

std::string listed(std::span<const std::string_view> words) {
    std::vector<std::string> shown(words.size());
    std::ranges::transform(words, shown.begin(), excerpt);
    return fmt::format("{}", fmt::join(shown, ", "));
}

/// What to write in place of a word that is not known.
std::string suggestion_for(std::string_view word, std::span<const std::string_view> known) {
    for (const std::string_view candidate : known) {
        if (word.size() <= longest_name_compared && files::differ_in_accent_form(word, candidate)) {
            return fmt::format(
                R"(did you mean "{}"? One has its accents as separate characters, so copy it)",
                excerpt(candidate));
        }
    }
    if (const auto closest = closest_word(files::plain_form_of(word), known); !closest.empty()) {
        return fmt::format(R"(did you mean "{}"?)", excerpt(closest));
    }
    if (known.empty()) {
        return "there is none to choose from, so add one or remove this";
    }
    if (known.size() <= most_choices_listed) {
        return "expected one of: " + listed(known);
    }
    return fmt::format("expected one of {}, such as: {}", known.size(),
                       listed(known.first(most_choices_listed / 2)));
}

/// For a place that needs text.
std::string_view quoting_advice(Value value) {
    return value.is_number() ? "put it between double quotes" : "";
}

}  // namespace

void Value::report(files::Severity severity, std::string message, std::optional<Vec2> place) const {
    if (*this) {
        document_->report(severity, node().offset, node_, std::move(message), place);
    }
}

void Value::expected(std::string_view what, std::string_view advice) const {
    if (!*this) {
        return;
    }
    std::string found = "null";
    if (is_list() || is_object()) {
        found = is_list() ? "a list" : "an object";
    } else if (is_text()) {
        found = fmt::format("\"{}\"", excerpt(raw_text()));
    } else if (is(Kind::number)) {
        found = fmt::format("{}", node().number);
    } else if (is(Kind::flag)) {
        found = node().number != 0 ? "true" : "false";
    }
    error(
        fmt::format("expected {}, found {}{}{}", what, found, advice.empty() ? "" : "; ", advice));
}

void Value::unknown(std::string_view noun, std::span<const std::string_view> known,
                    files::Severity severity) const {
    report(severity, unknown_message(noun, raw_text(), known));
}

std::string Value::unknown_message(std::string_view noun, std::string_view word,
                                   std::span<const std::string_view> known) const {
    std::string message = fmt::format("unknown {} \"{}\"", noun, excerpt(word));
    // Looking for the closest is slow, and wasted on a message that will be dropped.
    if (!document_->diagnostics->is_full()) {
        message += "; " + suggestion_for(word, known);
    }
    return message;
}

bool Value::is_number() const {
    return is(Kind::number) || (is_text() && parse_number(raw_text()));
}

double Value::precise_number(Range range, double fallback) const {
    if (!is_number()) {
        const std::string advice = is_text() ? number_advice(raw_text()) : "";
        expected("a number", advice.empty() ? "write one such as 8 or 0.5" : advice);
        return fallback;
    }
    const double value = is_text() ? *parse_number(raw_text()) : node().number;
    if (value < range.lowest || value > range.highest) {
        error(fmt::format("{} is out of range; the limits are {} and {}", value, range.lowest,
                          range.highest));
        return fallback;
    }
    return value;
}

float Value::number(Range range, float fallback) const {
    return static_cast<float>(precise_number(range, fallback));
}

std::int64_t Value::whole(Range range, std::int64_t fallback) const {
    const double value = precise_number(range, static_cast<double>(fallback));
    if (value != std::floor(value)) {
        expected("a whole number",
                 fmt::format("write {} or {}", std::floor(value), std::ceil(value)));
        return fallback;
    }
    return static_cast<std::int64_t>(value);
}

bool Value::flag(bool fallback) const {
    if (is(Kind::flag)) {
        return node().number != 0;
    }
    if (is_text() && (same_word(raw_text(), "true") || same_word(raw_text(), "false"))) {
        return same_word(raw_text(), "true");
    }
    expected("true or false");
    return fallback;
}

std::string Value::text(std::string_view fallback) const {
    if (!is_text()) {
        expected("text in quotes", quoting_advice(*this));
        return std::string(fallback);
    }
    return std::string(raw_text());
}

Color Value::color(Color fallback) const {
    if (is_text() && raw_text().size() == 7 && raw_text()[0] == '#') {
        std::uint32_t hex = 0;
        const std::string_view digits = raw_text().substr(1);
        if (std::from_chars(digits.begin(), digits.end(), hex, 16).ptr == digits.end()) {
            return rgb(hex);
        }
    }
    expected("a colour such as \"#ffcc00\"");
    return fallback;
}

Vec2 Value::point() const {
    const std::vector<Value> parts = tuple(2, "[x, y]");
    return {parts[0].number(coordinate_range), parts[1].number(coordinate_range)};
}

int Value::id(std::string_view noun, std::span<const std::string_view> known) const {
    if (!is_text()) {
        expected("an id in quotes", quoting_advice(*this));
        return none;
    }
    const int index = find_index(known, [&](std::string_view one) { return one == raw_text(); });
    if (index == none) {
        unknown(noun, known);
    }
    return index;
}

int Value::word(std::string_view noun, std::span<const std::string_view> known,
                int fallback) const {
    if (!is_text()) {
        expected(fmt::format("the name of the {} in quotes", noun),
                 known.empty() ? "" : fmt::format(R"(write one such as "{}")", excerpt(known[0])));
        return fallback;
    }
    const int index = find_index(known, [&](auto name) { return same_word(name, raw_text()); });
    if (index == none) {
        unknown(noun, known);
        return fallback;
    }
    return index;
}

}  // namespace nightjar::json

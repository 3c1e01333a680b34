#include "authoring/tiled/value_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "authoring/tiled/words.hpp"
#include "core/text.hpp"
#include "json/text.hpp"

namespace nightjar::tiled {
namespace {

constexpr std::size_t longest_parsed_text = 100'000;

std::string list_of(const std::vector<std::string>& texts) {
    return fmt::format("[{}]", fmt::join(texts, ", "));
}

std::string on_one_line(Value value) {
    if (!value.is_list() && !value.is_object()) {
        return value.is_text() ? to_json(value.text()) : value.source_text();
    }
    std::string text;
    const std::vector<Value> parts = value.children();
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const bool follows_key = value.is_object() && index % 2 == 1;
        text += index == 0 ? "" : follows_key ? ": " : ", ";
        text += on_one_line(parts[index]);
    }
    return value.is_list() ? '[' + text + ']' : '{' + text + '}';
}

void check_length(const Property& property) {
    if (property.value.size() > longest_parsed_text) {
        property.location.refuse(fmt::format("property {} is too long; the limit is {} bytes",
                                             in_quotes(property.name), longest_parsed_text));
    }
}

}  // namespace

std::vector<std::string> items_in(const Property& property) {
    check_length(property);
    std::vector<std::string> items(property.parts.size());
    std::ranges::transform(property.parts, items.begin(), &Property::value);
    std::string_view rest = trimmed(property.value);
    if (rest.starts_with('[') && rest.ends_with(']')) {
        rest = rest.substr(1, rest.size() - 2);
    }
    while (!rest.empty()) {
        items.emplace_back(take_item(rest));
    }
    return items;
}

std::string number_json(const std::string& text) {
    const std::optional<double> number = parse_number(text);
    return number ? fmt::format("{}", *number) : to_json(text);
}

std::string arc_json(const Property& property) {
    std::vector<std::string> ends = items_in(property);
    if (property.kind == PropertyKind::members) {
        // Tiled does not save a member that is left at zero.
        const Property* from = find_property(property.parts, "from");
        const Property* to = find_property(property.parts, "to");
        if (from != nullptr || to != nullptr) {
            ends = {from != nullptr ? from->value : "0", to != nullptr ? to->value : "0"};
        }
    }
    std::ranges::transform(ends, ends.begin(), number_json);
    return list_of(ends);
}

std::string texts_json(std::vector<std::string> texts) {
    for (std::string& text : texts) {
        text = to_json(text);
    }
    return list_of(texts);
}

std::string color_json(const Property& property, ImportLog& log) {
    constexpr std::string_view with_alpha = "#aarrggbb";
    const std::string color = lower_case(property.value);
    if (color.size() != with_alpha.size() || !color.starts_with('#')) {
        return to_json(color);
    }
    if (!color.starts_with("#ff")) {
        log.left_out(property.location, "the alpha of " + in_quotes(property.name),
                     "a level's colours are opaque");
    }
    return to_json('#' + color.substr(with_alpha.find('r')));
}

std::string definitions_json(const Property& property) {
    check_length(property);
    Diagnostics faults;
    const auto document = parse_json(property.value, property.name, faults);
    if (!document) {
        property.location.refuse(fmt::format("property {} must be JSON, but on its line {}: {}",
                                             in_quotes(property.name), faults.sorted().front().line,
                                             faults.first_message()));
    }
    return on_one_line(Value(*document));
}

}  // namespace nightjar::tiled

#include "authoring/tiled/element.hpp"

#include "core/text.hpp"

namespace nightjar::authoring::tiled {
namespace {

constexpr int most_children = 100'000;
constexpr int most_attributes = 256;

/// Tiled never repeats a key, so a repeat is a slip of the hand, and either value may be meant.
void check_keys(const json::Words& keys, const Location& location) {
    if (count_of(keys) > most_attributes) {
        location.refuse("too many keys; the limit is {}", most_attributes);
    }
    for (auto key = keys.begin(); key != keys.end(); ++key) {
        if (std::find(keys.begin(), key, *key) != key) {
            location.refuse("repeated key {}", in_quotes(*key));
        }
    }
}

}  // namespace

std::optional<std::string> scalar_text(json::Value value) {
    if (value.is_list() || value.is_object()) {
        return std::nullopt;
    }
    if (!value || value.is_null()) {
        return "";
    }
    return value.is_text() ? value.text() : lower_case(value.source_text());
}

std::optional<bool> flag_in(std::string_view text) {
    text = trimmed(text);
    if (same_word(text, "true") || text == "1") {
        return true;
    }
    if (same_word(text, "false") || text == "0") {
        return false;
    }
    return std::nullopt;
}

std::string normalised_name(std::string_view name) {
    std::string letters = lower_case(trimmed(name));
    std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '_' || byte == '-'; });
    return letters;
}

bool checked_flag(std::string_view name, std::string_view text, const Location& location) {
    const std::optional<bool> flag = flag_in(text);
    if (!flag) {
        location.refuse("expected true or false for \"{}\", found {}", name, in_quotes(text));
    }
    return *flag;
}

double checked_number(std::string_view name, std::string_view text, json::Range range,
                      const Location& location) {
    const std::optional<double> number = parse_number(text);
    if (!number || *number < range.lowest || *number > range.highest) {
        location.refuse("expected a number from {} to {} for \"{}\", found {}", range.lowest,
                        range.highest, name, in_quotes(text));
    }
    return *number;
}

Element::Element(pugi::xml_node xml, std::shared_ptr<const files::SourceFile> source)
    : xml_(xml), location_{std::move(source), static_cast<std::size_t>(xml.offset_debug() - 1)} {
    json::Words keys;
    for (const pugi::xml_attribute attribute : xml.attributes()) {
        keys.emplace_back(attribute.name());
    }
    check_keys(keys, location_);
}

Element::Element(json::Value json, std::shared_ptr<const files::SourceFile> source)
    : json_(json), location_{std::move(source), json.begin_offset()} {
    if (!json.is_object()) {
        location_.refuse("expected an object");
    }
    check_keys(json::names_of(json.raw_members(most_attributes + 1)), location_);
}

std::string Element::kind() const {
    return json_ ? lower_case(text("type")) : xml_.name();
}

bool Element::has(const char* name) const {
    return json_.peek(name) || xml_.attribute(name);
}

std::string Element::text(const char* name, std::string_view fallback) const {
    if (!has(name)) {
        return std::string(fallback);
    }
    if (!json_) {
        return xml_.attribute(name).value();
    }
    const std::optional<std::string> found = scalar_text(json_.peek(name));
    if (!found) {
        location_.refuse("expected a single value for \"{}\"", name);
    }
    return *found;
}

bool Element::flag(const char* name, bool fallback) const {
    return has(name) ? checked_flag(name, text(name), location_) : fallback;
}

double Element::number(const char* name, json::Range range, std::optional<double> fallback) const {
    if (has(name)) {
        return checked_number(name, text(name), range, location_);
    }
    if (!fallback) {
        location_.refuse("missing \"{}\"", name);
    }
    return *fallback;
}

std::int64_t Element::whole(const char* name, json::Range range,
                            std::optional<double> fallback) const {
    const double found = number(name, range, fallback);
    if (found != std::floor(found)) {
        location_.refuse("expected a whole number for \"{}\", found {}", name, found);
    }
    return static_cast<std::int64_t>(found);
}

Vec2 Element::pixels(const char* x_name, const char* y_name, Vec2 fallback) const {
    return {static_cast<float>(number(x_name, pixel_range, fallback.x)),
            static_cast<float>(number(y_name, pixel_range, fallback.y))};
}

std::optional<Element> Element::child(const char* name) const {
    if (const json::Value found = json_.peek(name)) {
        return Element(found, location_.source);
    }
    if (const pugi::xml_node found = xml_.child(name)) {
        return Element(found, location_.source);
    }
    return std::nullopt;
}

std::vector<Element> Element::children(const char* json_key, std::string_view xml_tag) const {
    std::vector<Element> found;
    const auto add = [&](auto node) {
        if (count_of(found) == most_children) {
            location_.refuse("too many {}; the limit is {}", json_key, most_children);
        }
        found.emplace_back(node, location_.source);
    };
    if (const json::Value list = json_.peek(json_key)) {
        if (!list.is_list()) {
            location_.refuse("expected a list for \"{}\"", json_key);
        }
        std::ranges::for_each(list.children(most_children + 1), add);
    }
    for (const pugi::xml_node node : xml_.children()) {
        if (node.type() == pugi::node_element && (xml_tag.empty() || xml_tag == node.name())) {
            add(node);
        }
    }
    return found;
}

}  // namespace nightjar::authoring::tiled

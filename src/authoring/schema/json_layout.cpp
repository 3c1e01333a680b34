#include "authoring/schema/json_layout.hpp"

#include <fmt/format.h>

namespace nightjar::authoring::schemas {
namespace {

using nlohmann::ordered_json;

constexpr std::size_t line_width = 100;
constexpr std::size_t indent_width = 2;

std::string label_of(const ordered_json& parent, const std::string& key) {
    return parent.is_object() ? ordered_json(key).dump() + ": " : "";
}

std::string on_one_line(const ordered_json& json) {
    if (json.is_primitive()) {
        // `dump` would write a whole number as 512.0.
        return json.is_number_float() ? fmt::format("{}", json.get<double>()) : json.dump();
    }
    std::string text;
    for (const auto& item : json.items()) {
        text += (text.empty() ? "" : ", ") + label_of(json, item.key()) + on_one_line(item.value());
    }
    return json.is_array() ? '[' + text + ']' : '{' + text + '}';
}

bool fits_on_last_line(const std::string& text, const std::string& addition) {
    const std::size_t line_start = text.rfind('\n') + 1;
    // The last column is kept for a comma.
    return text.size() - line_start + addition.size() < line_width;
}

void lay_out(std::string& text, const ordered_json& json, std::size_t indent) {
    if (const std::string whole = on_one_line(json);
        json.is_primitive() || json.empty() || fits_on_last_line(text, whole)) {
        text += whole;
        return;
    }
    text += json.is_array() ? '[' : '{';
    bool follows_a_word = false;
    for (const auto& item : json.items()) {
        const std::string label = label_of(json, item.key());
        // A line each would make long columns of single words.
        const bool is_a_word = json.is_array() ? item.value().is_primitive() : item.value() == true;
        const bool stays_on_line = follows_a_word && is_a_word &&
                                   fits_on_last_line(text, ' ' + label + on_one_line(item.value()));
        text += (stays_on_line ? " " : '\n' + std::string(indent + indent_width, ' ')) + label;
        lay_out(text, item.value(), indent + indent_width);
        text += ',';
        follows_a_word = is_a_word;
    }
    text.back() = '\n';
    text += std::string(indent, ' ') + (json.is_array() ? ']' : '}');
}

}  // namespace

std::string laid_out(const ordered_json& json) {
    std::string text;
    lay_out(text, json, 0);
    return text + '\n';
}

}  // namespace nightjar::authoring::schemas

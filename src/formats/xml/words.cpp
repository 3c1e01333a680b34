#include "formats/xml/words.hpp"

#include <charconv>

#include "core/text.hpp"
#include "json/text.hpp"

namespace nightjar::tiled {

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
    return text.substr(0, text.find_last_not_of(white_space) + 1);
}

std::string_view take_item(std::string_view& list, std::string_view separators) {
    const std::string_view item = list.substr(0, list.find_first_of(separators));
    list.remove_prefix(std::min(item.size() + 1, list.size()));
    return trimmed(item);
}

std::optional<double> number_in(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double number = 0;
    const auto [end, fault] = std::from_chars(text.begin(), text.end(), number);
    const bool is_valid = fault == std::errc{} && end == text.end() && std::isfinite(number);
    return is_valid ? std::optional(number) : std::nullopt;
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

std::string folded(std::string_view name) {
    std::string letters = lower_case(trimmed(name));
    std::erase_if(letters, [](char byte) { return byte == ' ' || byte == '_' || byte == '-'; });
    return letters;
}

std::string in_quotes(std::string_view text) {
    return '"' + excerpt(text) + '"';
}

std::string suggestion_for(std::string_view word, const Words& known) {
    const std::string_view closest = closest_word(word, known);
    return closest.empty() ? "" : "; did you mean " + in_quotes(closest) + "?";
}

}  // namespace nightjar::tiled

#include "authoring/tiled/words.hpp"

#include "json/text.hpp"

namespace nightjar::tiled {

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

std::string in_quotes(std::string_view text) {
    return '"' + excerpt(text) + '"';
}

std::string suggestion_for(std::string_view word, const Words& known, std::string_view purpose) {
    const std::string_view closest = closest_word(word, known);
    return closest.empty() ? "" : "; did you mean " + in_quotes(closest).append(purpose) + "?";
}

}  // namespace nightjar::tiled

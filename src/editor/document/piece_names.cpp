#include "editor/document/piece_names.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "json/text.hpp"

namespace nightjar::editor {

std::string ordinal_of(int index) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const int number = index + 1;
    const bool is_a_teen = number % 100 / 10 == 1;
    const int last_digit = number % 10;
    return fmt::format("{}{}", number,
                       endings.at(is_a_teen || last_digit >= count_of(endings) ? 0 : last_digit));
}

std::string name_in_words(const PieceInfo& info) {
    const std::string_view list = info.piece.list;
    if (list.empty()) {
        return "the level";
    }
    if (info.id.empty()) {
        return fmt::format("the {} {}", ordinal_of(info.piece.index), singular_of(list));
    }
    const std::string type =
        list == "enemies" || list == "things" ? info.value.peek("type").text() : "";
    const std::string noun =
        type.empty() ? singular_of(list) : json::excerpt(lower_case(as_label(type)));
    return same_word(type, info.id) ? "the " + noun
                                    : fmt::format("the {} {}", noun, json::excerpt(info.id));
}

}  // namespace nightjar::editor

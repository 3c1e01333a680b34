#include "json/text.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "files/characters.hpp"

namespace nightjar::json {
namespace {

/// The inside of a JSON string. Chosen characters are written as escapes. So are bad bytes, as if
/// they were Latin-1, since JSON has no way to hold them.
std::string escaped(std::string_view text, bool (*is_chosen)(char32_t)) {
    constexpr std::string_view named = "\"\\\n\r\t";
    constexpr std::string_view names = "\"\\nrt";
    std::string result;
    while (!text.empty()) {
        const files::Character character = files::first_character(text);
        if (const std::size_t index = named.find(text[0]); index != std::string_view::npos) {
            result += {'\\', names[index]};
        } else if (!character.is_valid || is_chosen(character.code)) {
            result += fmt::format("\\u{:04x}", static_cast<unsigned>(character.code));
        } else {
            result += text.substr(0, character.bytes);
        }
        text.remove_prefix(character.bytes);
    }
    return result;
}

}  // namespace

std::string to_json(std::string_view text) {
    return '"' + escaped(text, files::is_control) + '"';
}

std::string to_json(double number) {
    std::string text = fmt::format("{:.4f}", number);
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        text.pop_back();
    }
    return text == "-0" ? "0" : text;
}

std::string to_json(Vec2 point) {
    return fmt::format("[{}, {}]", to_json(point.x), to_json(point.y));
}

std::string to_json(std::span<const Vec2> points) {
    std::string text;
    for (const Vec2 point : points) {
        text += text.empty() ? "" : ", ";
        text += to_json(point);
    }
    return '[' + text + ']';
}

std::size_t comment_length(std::string_view text) {
    if (text.starts_with("//")) {
        return std::min(text.find_first_of("\r\n"), text.size());
    }
    const std::size_t close = text.starts_with("/*") ? text.find("*/", 2) : std::string_view::npos;
    return close == std::string_view::npos ? 0 : close + 2;
}

std::string excerpt(std::string_view text) {
    std::size_t length = 60;
    if (text.size() <= length) {
        return escaped(text, files::is_unprintable);
    }
    while (length > 0 && continues_character(text[length])) {
        --length;
    }
    return escaped(text.substr(0, length), files::is_unprintable) + "...";
}

}  // namespace nightjar::json

#include "formats/json_text.hpp"

#include <fmt/core.h>

#include "core/text.hpp"
#include "formats/characters.hpp"

namespace nightjar {
namespace {

std::string escaped(std::string_view text) {
    std::string result;
    for (const char byte : text) {
        if (byte == '"' || byte == '\\') {
            result += {'\\', byte};
        } else if (byte == '\n') {
            result += "\\n";
        } else if (byte == '\r') {
            result += "\\r";
        } else if (byte == '\t') {
            result += "\\t";
        } else if (static_cast<unsigned char>(byte) < ' ') {
            result += fmt::format("\\u{:04x}", static_cast<int>(byte));
        } else {
            result += byte;
        }
    }
    return result;
}

/// Escapes what JSON lets through but a reader could not see, or a terminal might obey.
std::string visibly_escaped(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const Character character = first_character(text);
        if (!character.is_valid || (character.code > ' ' && is_unprintable(character.code))) {
            result += fmt::format("\\u{:04x}", static_cast<unsigned>(character.code));
        } else {
            result += escaped(text.substr(0, character.bytes));
        }
        text.remove_prefix(character.bytes);
    }
    return result;
}

}  // namespace

std::string to_json(std::string_view text) {
    return '"' + escaped(text) + '"';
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

std::string excerpt(std::string_view text) {
    std::size_t length = 60;
    if (text.size() <= length) {
        return visibly_escaped(text);
    }
    while (continues_character(text[length])) {
        --length;
    }
    return visibly_escaped(text.substr(0, length)) + "...";
}

}  // namespace nightjar

#include "json/syntax/quoted_text.hpp"

#include <algorithm>
#include <cctype>
#include <optional>

#include <fmt/format.h>

#include "files/characters.hpp"

namespace nightjar {
namespace {

constexpr std::string_view unclosed_text_advice =
    R"(this text has no closing quote on its line; add ", and write a line break as \n)";

bool is_line_end(std::string_view rest) {
    return rest.empty() || rest[0] == '\n' || rest[0] == '\r';
}

/// The first quote mark of any kind, from `from` to `limit` or the line's end, that could end text.
std::optional<std::size_t> find_likely_close(std::string_view source, std::size_t from,
                                             std::size_t limit) {
    while (from < limit && !is_line_end(source.substr(from))) {
        const Character character = first_character(source.substr(from));
        if (is_quote_mark(character.code) &&
            may_follow_text(source.substr(from + character.bytes))) {
            return from;
        }
        from += character.bytes;
    }
    return std::nullopt;
}

std::string_view mark_at(std::string_view source, std::size_t offset) {
    return source.substr(offset, first_character(source.substr(offset)).bytes);
}

SyntaxFault wrong_quote(std::string_view source, std::size_t offset) {
    const std::string_view mark = mark_at(source, offset);
    if (mark.size() == 1) {
        return {offset, R"(keys and text need double quotes ("), not single quotes)"};
    }
    return {offset, fmt::format(R"({} is a curly or typographic quote; type a straight one ("), )"
                                "and turn off your editor's smart quotes",
                                mark)};
}

bool is_sound_escape(std::string_view escape) {
    constexpr std::size_t hex_digits = 4;
    if (escape.starts_with("\\u")) {
        const auto is_hex = [](unsigned char digit) { return std::isxdigit(digit) != 0; };
        return std::ranges::count_if(escape.substr(2, hex_digits), is_hex) == hex_digits;
    }
    return escape.size() > 1 &&
           std::string_view(R"("\/bfnrt)").find(escape[1]) != std::string_view::npos;
}

/// Finds the closing quote, or else the end of the line, and notes the first fault on the way.
std::size_t scan_strict_text(std::string_view source, std::size_t offset,
                             std::optional<SyntaxFault>& fault) {
    for (; !is_line_end(source.substr(offset)) && source[offset] != '"'; ++offset) {
        const auto byte = static_cast<unsigned char>(source[offset]);
        if (byte == '\\' && is_sound_escape(source.substr(offset))) {
            ++offset;
        } else if (byte == '\\' && !fault) {
            fault = {offset, R"(a backslash starts an escape such as \n; in a Windows path )"
                             R"(write / instead, and elsewhere \\)"};
        } else if (byte == '\t' && !fault) {
            fault = {offset, R"(text cannot hold a tab; write \t or a space)"};
        } else if (byte < ' ' && !fault) {
            fault = {offset,
                     "text cannot hold a control character; delete it, or if the file is "
                     "in a legacy encoding, save it as UTF-8"};
        }
    }
    return offset;
}

/// Text that runs straight into a word has taken the next text's opening quote for its own close,
/// or has a quote inside it.
SyntaxFault early_end(std::string_view source, std::size_t open, std::size_t close) {
    const std::size_t last = source.find_last_not_of(" [{", close - 1);
    if (source[last] == ':' || source[last] == ',') {
        return {open, R"(this text seems to have no closing quote; add " where it ends)"};
    }
    return {close, R"(this quote ends the text early; write \" for a quote inside text)"};
}

}  // namespace

bool may_follow_text(std::string_view rest) {
    rest.remove_prefix(std::min(rest.find_first_not_of(" \t"), rest.size()));
    if (is_line_end(rest)) {
        return true;
    }
    const char twin = ascii_twin_of(first_character(rest).code);
    return std::string_view(",:]}/").find(twin == '\0' ? rest[0] : twin) != std::string_view::npos;
}

bool is_quote_mark(char32_t code) {
    return std::u32string_view(U"\"'`´“”„‟‘’‚«»‹›「」＂″").find(code) != std::u32string_view::npos;
}

bool read_quoted_text(std::string_view source, std::size_t& offset,
                      std::vector<SyntaxFault>& faults) {
    const std::size_t open = offset;
    const std::size_t inside = open + mark_at(source, open).size();
    if (source[open] != '"') {
        faults.push_back(wrong_quote(source, open));
        const std::optional<std::size_t> close = find_likely_close(source, inside, source.size());
        offset = close ? *close + mark_at(source, *close).size() : inside;
        return close.has_value();
    }

    std::optional<SyntaxFault> fault;
    const std::size_t close = scan_strict_text(source, inside, fault);
    const bool is_closed = !is_line_end(source.substr(close));
    offset = is_closed ? close + 1 : close;
    const bool runs_on = offset < source.size() && is_closed &&
                         std::isalpha(static_cast<unsigned char>(source[offset])) != 0;
    if (!is_closed || !may_follow_text(source.substr(offset))) {
        // A quote after a backslash is part of the text, however much it looks like the end.
        const std::optional<std::size_t> meant = find_likely_close(source, inside, close);
        if (meant && source[*meant] != '"') {
            faults.push_back(wrong_quote(source, *meant));
            offset = *meant + mark_at(source, *meant).size();
            return true;
        }
    }
    if (fault) {
        faults.push_back(*fault);
    } else if (!is_closed) {
        faults.push_back({open, std::string(unclosed_text_advice)});
    } else if (runs_on) {
        faults.push_back(early_end(source, open, close));
    }
    return is_closed && !runs_on;
}

}  // namespace nightjar

#include "json/syntax/bare_words.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "json/number_advice.hpp"
#include "json/text.hpp"

namespace nightjar {
namespace {

bool is_json_word(std::string_view word) {
    return is_json_number(word) || same_word(word, "true") || same_word(word, "false") ||
           same_word(word, "null");
}

/// In an object, only a key may follow a comma, so a digit straight after one is a decimal.
bool is_at_decimal_comma(SyntaxReader& reader) {
    const Lexeme comma = reader.peek();
    const Lexeme decimals = reader.peek(1);
    if (comma.kind != ',' || decimals.kind != Lexeme::word || reader.peek(2).kind == ':') {
        return false;
    }
    const char first = reader.text_of(decimals)[0];
    return comma.begin == reader.end_of_last() && decimals.begin == comma.end && first >= '0' &&
           first <= '9';
}

/// In a list, a second number is more likely an item that lacks its comma.
bool is_at_further_word(SyntaxReader& reader, bool is_in_list) {
    const Lexeme next = reader.peek();
    return next.kind == Lexeme::word && reader.peek(1).kind != ':' &&
           reader.line_at(next.begin) == reader.line_at(reader.end_of_last()) &&
           !(is_in_list && is_json_word(reader.text_of(next)));
}

std::string bare_word_advice(std::string_view word) {
    if (const std::string advice = number_advice(word); !advice.empty()) {
        return fmt::format("{} is not a number; {}", excerpt(word), advice);
    }
    const std::string lower = lower_case(word);
    if (lower == "none" || lower == "nil" || lower == "undefined") {
        return fmt::format("{} is not a value; write null, or leave the key out", word);
    }
    if (lower == "yes" || lower == "no" || lower == "on" || lower == "off") {
        return fmt::format("{} is not a value; write true or false", word);
    }
    return fmt::format(R"(text needs double quotes; write "{}")", excerpt(word));
}

}  // namespace

void check_bare_value(SyntaxReader& reader, bool is_in_list) {
    const std::size_t begin = reader.take().begin;
    while (is_at_further_word(reader, is_in_list) || (!is_in_list && is_at_decimal_comma(reader))) {
        if (reader.take().kind == ',') {
            reader.take();
        }
    }
    const std::string_view word = reader.text_between(begin, reader.end_of_last());
    if (!is_json_word(word)) {
        reader.report(begin, bare_word_advice(word));
    }
}

}  // namespace nightjar

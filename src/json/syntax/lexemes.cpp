#include "json/syntax/lexemes.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "files/characters.hpp"
#include "json/syntax/quoted_text.hpp"

namespace nightjar {
namespace {

constexpr std::string_view json_punctuation = "{}[],:";
/// So many with no lexeme between them is not a slip, and would only fill memory.
constexpr std::size_t most_faults_in_a_row = 1000;
constexpr std::string_view json_spaces = " \t\r\n";

bool is_one_of(char32_t code, std::string_view choices) {
    return std::ranges::any_of(choices, [code](char one) { return code == char32_t(one); });
}

/// The punctuation that a character is, or that it would be in another language or script.
char punctuation_for(char32_t code) {
    if (const char twin = ascii_twin_of(code); twin != '\0') {
        code = static_cast<char32_t>(twin);
    }
    switch (code) {
        case ';':
            return ',';
        case '=':
            return ':';
        case '(':
            return '[';
        case ')':
            return ']';
        default:
            return is_one_of(code, json_punctuation) ? static_cast<char>(code) : '\0';
    }
}

std::string unseen_character_advice(char32_t code) {
    std::string_view name = "a control character";
    if (code == U'\u00a0' || code == U'\u202f') {
        name = "a non-breaking space";
    } else if (code == U'\u3000') {
        name = "a full-width space";
    } else if (code == U'\ufeff') {
        name = "a byte-order mark, or zero-width space";
    } else if ((code >= U'\u200b' && code <= U'\u200d') || code == U'\u2060') {
        name = "a zero-width space";
    } else if (is_odd_space(code)) {
        name = "a typographic space";
    }
    return fmt::format("this is {} (U+{:04X}); delete it, or type a plain space", name,
                       static_cast<unsigned>(code));
}

bool starts_comment(std::string_view text) {
    return text.starts_with("//") || text.starts_with("/*");
}

}  // namespace

Lexeme Lexer::next(std::vector<SyntaxFault>& faults) {
    while (!rest().empty() && skip_blank(faults)) {
        if (faults.size() > most_faults_in_a_row) {
            return {Lexeme::dead_end, offset_, offset_};
        }
    }
    const std::size_t begin = offset_;
    previous_kind_ = rest().empty() ? Lexeme::end_of_file : read_kind(faults);
    return {previous_kind_, begin, offset_};
}

void Lexer::skip_line() {
    offset_ = std::min(source_.find_first_of("\r\n", offset_), source_.size());
}

bool Lexer::skip_blank(std::vector<SyntaxFault>& faults) {
    const Character character = first_character(rest());
    if (is_one_of(character.code, json_spaces)) {
        ++offset_;
    } else if (rest().starts_with("//")) {
        skip_line();
    } else if (rest().starts_with("/*")) {
        const std::size_t close = source_.find("*/", offset_ + 2);
        offset_ = close == std::string_view::npos ? source_.size() : close + 2;
    } else if (rest().starts_with("```")) {
        faults.push_back({offset_, "this line is a Markdown code fence; delete it"});
        skip_line();
    } else if (rest().starts_with("# ") || (character.code == '#' && previous_kind_ != ':')) {
        // Straight after a colon, it is more likely a colour without its quotes.
        faults.push_back({offset_, "# does not start a comment; write // instead"});
        skip_line();
    } else if (is_unprintable(character.code)) {
        faults.push_back({offset_, unseen_character_advice(character.code)});
        const std::string_view repeated = rest().substr(0, character.bytes);
        while (rest().starts_with(repeated)) {
            offset_ += repeated.size();
        }
    } else {
        return false;
    }
    return true;
}

char Lexer::read_kind(std::vector<SyntaxFault>& faults) {
    const Character character = first_character(rest());
    if (rest().starts_with("<<<<<<<")) {
        faults.push_back({offset_,
                          "this marks a merge conflict; keep one version, and delete the lines of "
                          "<<<<<<<, ======= and >>>>>>>"});
        return Lexeme::dead_end;
    }
    if (is_quote_mark(character.code)) {
        return read_quoted_text(source_, offset_, faults) ? Lexeme::text : Lexeme::dead_end;
    }
    const char punctuation = punctuation_for(character.code);
    if (punctuation == '\0') {
        const std::size_t begin = offset_;
        read_word();
        if (!rest().starts_with('"') || !may_follow_text(rest().substr(1))) {
            return Lexeme::word;
        }
        faults.push_back({begin, R"(this text has no opening quote; add " before it)"});
        ++offset_;
        return Lexeme::text;
    }
    const std::string_view written = rest().substr(0, character.bytes);
    if (written.size() > 1) {
        faults.push_back({offset_, fmt::format("'{}' is full-width or other non-ASCII punctuation; "
                                               "type a plain '{}'",
                                               written, punctuation)});
    } else if (written[0] != punctuation) {
        faults.push_back(
            {offset_, fmt::format("write '{}' in place of '{}'", punctuation, written)});
    }
    offset_ += written.size();
    return punctuation;
}

void Lexer::read_word() {
    offset_ += first_character(rest()).bytes;
    while (!rest().empty() && !starts_comment(rest())) {
        const Character character = first_character(rest());
        if (is_one_of(character.code, " \"#") || is_unprintable(character.code) ||
            punctuation_for(character.code) != '\0') {
            return;
        }
        offset_ += character.bytes;
    }
}

}  // namespace nightjar

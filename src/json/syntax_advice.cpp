#include "json/syntax_advice.hpp"

#include <memory>
#include <optional>
#include <vector>

#include <fmt/format.h>
#include <glib.h>

#include "core/text.hpp"
#include "files/characters.hpp"
#include "json/text.hpp"

namespace nightjar::json {
namespace {

/// A regular expression, and what to say if it matches. The advice may quote its groups as `\1`.
struct Cause {
    Cause(const std::string& expression, const char* words)
        : pattern(g_regex_new(expression.c_str(), G_REGEX_CASELESS, {}, nullptr), g_regex_unref),
          advice(words) {}

    std::shared_ptr<GRegex> pattern;
    const char* advice;
};
using Causes = std::vector<Cause>;

/// The first of the causes that matches a text, which starts at `offset` of its file.
std::optional<SyntaxAdvice> first_cause(const Causes& causes, std::string_view text,
                                        std::size_t offset) {
    const std::string subject(text);
    for (const Cause& cause : causes) {
        g_autoptr(GMatchInfo) match = nullptr;
        if (g_regex_match(cause.pattern.get(), subject.c_str(), {}, &match) != 0) {
            int start = 0;
            g_match_info_fetch_pos(match, 0, &start, nullptr);
            g_autofree char* advice = g_match_info_expand_references(match, cause.advice, nullptr);
            return SyntaxAdvice{offset + start, advice};
        }
    }
    return std::nullopt;
}

constexpr std::string_view curly_quote = "([“”„‟‘’‚«»‹›「」＂″´])";
constexpr const char* curly_quote_advice =
    R"(\1 is a curly or typographic quote; type a straight one ("), and turn off your editor's )"
    "smart quotes";

/// Causes that show in the first characters of the bad token.
const Causes& character_causes() {
    static const Causes causes{
        {fmt::format("^{}", curly_quote), curly_quote_advice},
        {"^```", "this line is a Markdown code fence; delete it"},
        {"^['`]", R"(keys and text need double quotes ("), not single quotes)"},
        {"^[，、،；]", R"('\0' is full-width or other non-ASCII punctuation; type a plain ',')"},
        {"^：", R"('\0' is full-width punctuation; type a plain ':')"},
        {"^[［］｛｝【】（）]", R"('\0' is a full-width bracket; type a plain [ ] { or })"},
        {"^;", "write ',' in place of ';'"},
        {"^=", "write ':' in place of '='"},
        {"^[()]", "write a list between '[' and ']', not round brackets"},
        {"^[\u00a0\u202f]", "this is a non-breaking space; delete it, or type a plain space"},
        {"^\u3000", "this is a full-width space; delete it, or type a plain space"},
        {R"(^\p{Z})", "this is a typographic space; delete it, or type a plain space"},
        {R"(^\p{Cf})", "this is a zero-width space, or a byte-order mark or other mark; delete it"},
        {R"(^\p{C})", "this is a control character; delete it, or type a plain space"},
        {R"(^/\*)", "this comment is never closed; end it with */"},
        {R"(^#[0-9a-f]{6}\b)", R"(text needs double quotes; write "\0")"},
        {"^#", "# does not start a comment; write // instead"},
        {"^<{7}",
         "this marks a merge conflict; keep one version, and delete the lines of <<<<<<<, ======= "
         "and >>>>>>>"},
        {"^<", "this looks like XML; convert a Tiled map with: nightjar import"},
    };
    return causes;
}

/// Causes inside a quoted text, which the library's message names.
const Causes& escape_causes() {
    static const Causes causes{
        {"surrogate", R"(this text has half of a \\u pair; type the character itself)"},
        {"backslash|hex digits",
         R"(a backslash starts an escape such as \\n; in a Windows path write / instead, and )"
         R"(elsewhere \\\\)"},
        {R"(U\+0009)", R"(text cannot hold a tab; write \\t or a space)"},
        {R"(control character U\+(?!000[AD]))",
         "text cannot hold a control character; delete it, or if the file is in a legacy "
         "encoding, save it as UTF-8"},
    };
    return causes;
}

/// For a quoted text that never ends, or that runs straight into a word. `\K` marks the place.
const Causes& closing_quote_causes() {
    static const Causes causes{
        {fmt::format(R"(\K{}\s*([,:\]}}]|$))", curly_quote), curly_quote_advice},
        {R"(^".*[:,][ [{]*"$)", R"(this text seems to have no closing quote; add " where it ends)"},
        {R"([^\\]\K"$)", R"(this quote ends the text early; write \\" for a quote inside text)"},
        {"^",
         R"(this text has no closing quote on its line; add ", and write a line break as \\n)"},
    };
    return causes;
}

std::string_view rest_of_line(std::string_view source, std::size_t offset) {
    return source.substr(offset, source.find_first_of("\r\n", offset) - offset);
}

/// A value without quotes, with whatever seems to be more of it, as in `8 m` or `8,5`.
std::string_view bare_word(std::string_view line, bool is_in_list) {
    std::size_t end = line.find_first_of(",:[]{}\"");
    if (!is_in_list && end < line.size() - 1 && line[end] == ',' &&
        g_ascii_isdigit(line[end + 1])) {
        end = line.find_first_of(",:[]{}\"", end + 1);
    }
    return trimmed(line.substr(0, std::min({end, line.find("//"), line.find("/*")})));
}

std::string bare_value_advice(std::string_view word, std::string_view line) {
    static const Causes causes{
        {R"(^(none|nil|undefined)\b)", R"(\1 is not a value; write null, or leave the key out)"},
        {R"(^(yes|no|on|off)\s*([,\]}/]|$))", R"(\1 is not a value; write true or false)"},
        {R"(^[^",]*"\s*([,\]}]|$))", R"(this text has no opening quote; add " before it)"},
    };
    if (const std::string advice = number_advice(word); !advice.empty()) {
        return fmt::format("{} is not a number; {}", excerpt(word), advice);
    }
    const std::optional<SyntaxAdvice> found = first_cause(causes, line, 0);
    return found ? found->message
                 : fmt::format(R"(text needs double quotes; write "{}")", excerpt(word));
}

class FailureExplainer {
public:
    FailureExplainer(const JsonDocument& document, const ParseFailure& failure)
        : document_(document), failure_(failure), line_(line_from(failure.token)) {}

    [[nodiscard]] SyntaxAdvice explain() const {
        if (says("number overflow")) {
            return {failure_.token, "this number is too large; write a smaller one"};
        }
        if (says("invalid string")) {
            const auto escape = first_cause(escape_causes(), failure_.message, 0);
            return escape ? SyntaxAdvice{failure_.last_read, escape->message}
                          : *first_cause(closing_quote_causes(), line_, failure_.token);
        }
        if (const auto found = first_cause(character_causes(), line_, failure_.token)) {
            return *found;
        }
        if (failure_.container == none) {
            return {failure_.token, says("; expected end of input")
                                        ? "the file goes on after its first bracket is closed; "
                                          "delete the rest, or a '}' too many before here"
                                        : "the file must be one object; begin it with '{'"};
        }
        return fault_in_last_token().value_or(fault_in_grammar());
    }

private:
    [[nodiscard]] bool says(std::string_view words) const {
        return failure_.message.find(words) != std::string_view::npos;
    }
    [[nodiscard]] std::string_view line_from(std::size_t offset) const {
        return rest_of_line(document_.source, offset);
    }
    [[nodiscard]] bool is_in_list() const {
        return document_.nodes[failure_.container].kind == JsonNode::Kind::list;
    }
    [[nodiscard]] bool is_at_one_of(std::string_view marks) const {
        return line_.empty() || marks.find(line_[0]) != std::string_view::npos;
    }

    /// The library accepts the `8` of `8,5` and the `"a "` of `"a "big" yard"`, and fails after.
    [[nodiscard]] std::optional<SyntaxAdvice> fault_in_last_token() const {
        const JsonNode& last = document_.nodes.back();
        if (last.end_offset != failure_.good_end || is_at_one_of(",:[]{}\"")) {
            return std::nullopt;
        }
        const std::string_view line = line_from(last.offset);
        if (last.kind == JsonNode::Kind::text && failure_.token == last.end_offset &&
            says("invalid literal")) {
            return first_cause(closing_quote_causes(),
                               line.substr(0, last.end_offset - last.offset), last.offset);
        }
        const std::string_view word = bare_word(line, is_in_list());
        const bool lacks_comma =
            is_in_list() && says("unexpected number") && failure_.token > last.end_offset;
        if (last.offset + word.size() <= failure_.token || lacks_comma) {
            return std::nullopt;
        }
        return SyntaxAdvice{last.offset, bare_value_advice(word, line)};
    }

    [[nodiscard]] SyntaxAdvice fault_in_grammar() const {
        const std::size_t after = failure_.good_end;
        const std::string_view word = bare_word(line_, is_in_list());
        const char closer = is_in_list() ? ']' : '}';
        if (says("object separator") && !line_.empty()) {
            return {after, is_at_one_of(",]}")
                               ? R"(this has no key, or no value; write "key": value, and put )"
                                 "several values between '[' and ']'"
                               : "expected ':' after this key; add the missing colon here"};
        }
        if (says("unexpected ','") && (is_in_list() || says("object key"))) {
            return {failure_.token, "nothing comes before this comma; delete it"};
        }
        if (says("parsing value") && !line_.empty() && (!is_in_list() || line_[0] != '}')) {
            return {failure_.token, word.empty() ? "a value is missing; write one here, or null"
                                                 : bare_value_advice(word, line_)};
        }
        if (says("object key") && !is_at_one_of("[]{")) {
            const bool is_key =
                !word.empty() && trimmed(line_.substr(word.size())).starts_with(':');
            return {failure_.token,
                    is_key ? fmt::format(R"(a key needs double quotes; write "{}")", excerpt(word))
                           : R"(expected a key in double quotes, as in "name": "Yard"; several )"
                             "values go in a list, as in [8, 5]"};
        }
        if (line_.starts_with(':') && document_.nodes.back().kind != JsonNode::Kind::text) {
            return {failure_.token, "a colon goes only after a key; delete it, or write a comma"};
        }
        if (!is_at_one_of(is_in_list() ? ":}" : "[]{")) {
            return {after, fmt::format("expected ',' or '{}'; add the missing comma here", closer)};
        }
        const std::size_t opener = document_.nodes[failure_.container].offset;
        return {after,
                fmt::format("the '{}' opened on line {} is not closed; add the missing '{}' "
                            "here or earlier",
                            document_.source[opener], document_.position_of(opener).line, closer)};
    }

    const JsonDocument& document_;
    const ParseFailure& failure_;
    /// From the bad token to the end of its line. Empty at the end of the file.
    std::string_view line_;
};

}  // namespace

SyntaxAdvice syntax_advice(const JsonDocument& document, const ParseFailure& failure) {
    return FailureExplainer(document, failure).explain();
}

std::string number_advice(std::string_view text) {
    constexpr std::size_t longest_number = 40;
    static const Causes causes{
        {"^[+-]?(nan|inf|infinity|∞)$", "NaN and Infinity are not allowed; write a finite number"},
        // Nothing like a number, or a good one.
        {R"(^(?![+-]?[.,]?[0-9]))", ""},
        {R"(^-?(0|[1-9][0-9]*)(\.[0-9]+)?(e[+-]?[0-9]+)?$)", ""},
        {R"(^[+-]?+[0-9]*+[.,]?+[0-9]*+.*[0-9])",
         "write one plain number such as 1200.5, with no sums, spaces or thousands marks"},
        {R"(^\+?(-?[0-9]+),([0-9]{3})(?![0-9]))",
         R"(write decimals with a point, not a comma: \1.\2 (or \1\2, if the comma marks thousands))"},
        {R"(^\+?(-?),([0-9]+))", R"(write decimals with a point, not a comma: \g<1>0.\2)"},
        {R"(^\+?(-?[0-9]+),([0-9]+))", R"(write decimals with a point, not a comma: \1.\2)"},
        // The advice does not offer the bare number, which would be wrong for centimetres.
        {R"([^0-9.,]$|[^-+0-9.,])",
         "leave out the unit; numbers are always in metres, seconds or degrees"},
        {R"(^\+?(-?)(\.[0-9]+))", R"(write it as \g<1>0\2)"},
        {R"(^\+?(-?)0*([0-9]+(\.[0-9]+)?))", R"(write it as \1\2)"},
    };
    if (text.size() > longest_number) {
        return {};
    }
    const std::string plain = files::plain_form_of(text);
    std::string advice = first_cause(causes, plain, 0).value_or(SyntaxAdvice{}).message;
    if (!advice.empty() || plain == text || !parse_number(plain)) {
        return advice;
    }
    return plain[0] == '-' && text[0] != '-'
               ? "that is a Unicode minus or a dash; type a plain hyphen: " + plain
               : "it holds a full-width or invisible character; type it afresh: " + plain;
}

}  // namespace nightjar::json

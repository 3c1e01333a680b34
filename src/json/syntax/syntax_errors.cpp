#include "json/syntax/syntax_errors.hpp"

#include <fmt/format.h>

#include "json/number_advice.hpp"
#include "json/syntax/bare_words.hpp"
#include "json/text.hpp"
#include "json/tokens.hpp"

namespace nightjar {
namespace {

char closer_of(Lexeme opener) {
    return opener.kind == '{' ? '}' : ']';
}

bool is_closer(Lexeme lexeme) {
    return lexeme.kind == '}' || lexeme.kind == ']';
}

bool is_opener(Lexeme lexeme) {
    return lexeme.kind == '{' || lexeme.kind == '[';
}

/// Each `check_` function takes one part of the document, and returns false to give up.
class GrammarChecker {
public:
    explicit GrammarChecker(const JsonDocument& document) : reader_(document) {}

    void check_file() {
        if (!is_opener(reader_.peek())) {
            report_bad_start();
            return;
        }
        const Lexeme root = reader_.peek();
        if (!check_container()) {
            return;
        }
        const int last_line = reader_.line_at(reader_.end_of_last());
        if (const Lexeme extra = reader_.take();
            extra.kind != Lexeme::end_of_file && extra.kind != Lexeme::dead_end) {
            reader_.report(extra.begin,
                           fmt::format("the file goes on after its opening '{}' is closed on line "
                                       "{}; delete the rest, or a '{}' too many before here",
                                       root.kind, last_line, closer_of(root)));
        }
    }

private:
    void report_bad_start() {
        const Lexeme first = reader_.peek();
        if (first.kind == Lexeme::dead_end) {
            reader_.take();
        } else if (reader_.text_of(first).starts_with('<')) {
            reader_.report(first.begin,
                           "this looks like XML; convert a Tiled map with: nightjar import");
        } else {
            reader_.report(first.begin, "the file must be one object; begin it with '{'");
        }
    }

    bool check_container() {
        const Lexeme opener = reader_.take();
        for (int index = 0; !reader_.is_full(); ++index) {
            while (reader_.peek().kind == ',') {
                reader_.report(reader_.take().begin, "nothing comes before this comma; delete it");
            }
            if (is_closer(reader_.peek()) || has_overrun(opener)) {
                return check_close(opener);
            }
            const bool is_whole =
                opener.kind == '{' ? check_member() : check_value(std::to_string(index), true);
            if (!is_whole) {
                return false;
            }
            check_comma(opener);
        }
        return false;
    }

    /// Whether what comes next cannot be inside this list or object at all.
    bool has_overrun(Lexeme opener) {
        const Lexeme next = reader_.peek();
        if (next.kind == Lexeme::end_of_file) {
            return true;
        }
        return opener.kind == '{' ? is_opener(next)
                                  : next.kind == Lexeme::text && reader_.peek(1).kind == ':';
    }

    /// Anything else is not a matter of a missing comma, and gets a message of its own.
    bool is_at_next_item(Lexeme opener) {
        const Lexeme next = reader_.peek();
        const bool is_scalar = next.kind == Lexeme::text || next.kind == Lexeme::word;
        if (opener.kind == '{') {
            return is_scalar && reader_.peek(1).kind == ':';
        }
        return (is_scalar || is_opener(next)) && !has_overrun(opener);
    }

    void check_comma(Lexeme opener) {
        end_of_value_ = reader_.end_of_last();
        if (reader_.peek().kind == ',') {
            reader_.take();
        } else if (is_at_next_item(opener)) {
            reader_.report(
                end_of_value_,
                fmt::format("expected ',' or '{}'; add the missing comma here", closer_of(opener)));
        }
    }

    bool check_close(Lexeme opener) {
        const Lexeme next = reader_.peek();
        if (next.kind != closer_of(opener)) {
            report_unclosed(opener);
            return false;
        }
        if (!outdented_ && reader_.begins_line(next.begin) &&
            reader_.indentation_at(next.begin) < reader_.indentation_at(opener.begin)) {
            outdented_ = opener;
        }
        reader_.take();
        return true;
    }

    void report_unclosed(Lexeme opener) {
        const Lexeme next = reader_.peek();
        const auto describe = [this](Lexeme bracket) {
            return fmt::format("the '{}' opened on line {}", bracket.kind,
                               reader_.line_at(bracket.begin));
        };
        if (outdented_ && next.kind == Lexeme::end_of_file) {
            reader_.report(outdented_->begin,
                           fmt::format("a bracket is never closed; going by the indentation, {} "
                                       "needs a '{}'",
                                       describe(*outdented_), closer_of(*outdented_)));
            return;
        }
        std::string message =
            fmt::format("{} is not closed; add '{}' here", describe(opener), closer_of(opener));
        if (is_closer(next)) {
            message += fmt::format(", or correct the '{}' that follows", next.kind);
        } else if (is_opener(next)) {
            message += fmt::format(", or put a key before the '{}' that follows", next.kind);
        } else if (next.kind == Lexeme::text) {
            message += ", or put the keys that follow between '{' and '}'";
        }
        reader_.report(std::max(end_of_value_, opener.end), message);
    }

    bool check_member() {
        const Lexeme key = reader_.take();
        const std::string_view written = reader_.text_of(key);
        const bool has_colon = reader_.peek().kind == ':';
        if (key.kind == Lexeme::dead_end) {
            return false;
        }
        if (key.kind == Lexeme::word && has_colon) {
            reader_.report(key.begin, fmt::format(R"(a key needs double quotes; write "{}")",
                                                  excerpt(written)));
        } else if (key.kind != Lexeme::text) {
            reader_.report(key.begin,
                           is_json_number(written)
                               ? "expected a key; put several numbers in a list, as in [8, 5], and "
                                 "write decimals with a point, not a comma"
                               : R"(expected a key in double quotes, as in "name": "Yard")");
            return false;
        }
        if (has_colon) {
            reader_.take();
        } else if (reader_.peek().kind == ',' || is_closer(reader_.peek())) {
            reader_.report(key.begin,
                           "this has no key, or no value; write \"key\": value, and put several "
                           "values between '[' and ']'");
            return false;
        } else {
            reader_.report(key.end, "expected ':' after this key; add the missing colon here");
        }
        const bool is_quoted = written.starts_with('"') && written.ends_with('"');
        return check_value(excerpt(is_quoted ? written.substr(1, written.size() - 2) : written),
                           false);
    }

    bool check_value(std::string name, bool is_in_list) {
        const Lexeme next = reader_.peek();
        if (is_opener(next)) {
            return check_nested(std::move(name));
        }
        if (next.kind == Lexeme::word) {
            check_bare_value(reader_, is_in_list);
            return true;
        }
        if (next.kind == Lexeme::dead_end) {
            reader_.take();
            return false;
        }
        if (next.kind == ':') {
            reader_.report(next.begin,
                           "a colon goes only after a key; delete it, or write a comma");
            return false;
        }
        if (next.kind == Lexeme::text && reader_.peek(1).kind != ':') {
            reader_.take();
            return true;
        }
        reader_.report(reader_.end_of_last(), "a value is missing; write one here, or null");
        return next.kind != Lexeme::text;
    }

    bool check_nested(std::string name) {
        if (count_of(reader_.path) == deepest_nesting) {
            return false;
        }
        reader_.path.push_back(std::move(name));
        const bool is_whole = check_container();
        reader_.path.pop_back();
        return is_whole;
    }

    SyntaxReader reader_;
    /// Where a missing comma or bracket belongs.
    std::size_t end_of_value_ = 0;
    /// The first bracket to be closed by one further left than its own line. If the file turns out
    /// to be a bracket short, this one has most likely taken its parent's.
    std::optional<Lexeme> outdented_;
};

}  // namespace

void report_syntax_errors(const JsonDocument& document) {
    GrammarChecker(document).check_file();
}

}  // namespace nightjar

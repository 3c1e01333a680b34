#pragma once

#include <deque>
#include <set>

#include "json/document.hpp"
#include "json/syntax/lexemes.hpp"

namespace nightjar {

/// Hands out a broken document's lexemes, and reports faults with the path that they are under.
class SyntaxReader {
public:
    explicit SyntaxReader(const JsonDocument& document)
        : document_(document), lexer_(document.source) {}

    Lexeme peek(std::size_t ahead = 0);
    /// A lexeme's own faults are reported only now, so that none is from beyond where we gave up.
    Lexeme take();

    [[nodiscard]] std::size_t end_of_last() const { return end_of_last_; }
    [[nodiscard]] std::string_view text_between(std::size_t begin, std::size_t end) const {
        return std::string_view(document_.source).substr(begin, end - begin);
    }
    [[nodiscard]] std::string_view text_of(Lexeme lexeme) const {
        return text_between(lexeme.begin, lexeme.end);
    }
    [[nodiscard]] int line_at(std::size_t offset) const { return document_.line_at(offset); }

    /// How far in the line that holds a byte begins, and whether that byte is what it begins with.
    [[nodiscard]] std::size_t indentation_at(std::size_t offset) const;
    [[nodiscard]] bool begins_line(std::size_t offset) const;

    /// Says each thing once for a line: a line with one curly quote usually has many.
    void report(std::size_t offset, const std::string& message);
    [[nodiscard]] bool is_full() const { return document_.diagnostics->is_full(); }

    /// The keys and indices that lead to the list or object being read.
    std::vector<std::string> path;

private:
    struct Waiting {
        Lexeme lexeme;
        std::vector<SyntaxFault> faults;
    };

    [[nodiscard]] std::size_t line_start_at(std::size_t offset) const;

    const JsonDocument& document_;
    Lexer lexer_;
    std::deque<Waiting> waiting_;
    std::size_t end_of_last_ = 0;
    std::set<std::pair<int, std::string>> said_;
};

}  // namespace nightjar

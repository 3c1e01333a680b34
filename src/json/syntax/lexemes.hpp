#pragma once

// Splitting text that is not JSON into what its author most likely meant.

#include <string>
#include <string_view>
#include <vector>

namespace nightjar {

struct Lexeme {
    static constexpr char text = '"';
    /// Anything without quotes: a number, `true`, or a mistake.
    static constexpr char word = 'w';
    static constexpr char end_of_file = '$';
    /// Nothing can be made of the source from here on.
    static constexpr char dead_end = '!';

    /// One of those, or the punctuation that it is or stands for: `{ } [ ] , :`
    char kind = end_of_file;
    /// Its first byte, and the byte after its last.
    std::size_t begin = 0;
    std::size_t end = 0;
};

struct SyntaxFault {
    std::size_t offset = 0;
    std::string message;
};

class Lexer {
public:
    explicit Lexer(std::string_view source) : source_(source) {}

    /// Adds to `faults` whatever is wrong with the lexeme's characters, or with those before it.
    Lexeme next(std::vector<SyntaxFault>& faults);

private:
    [[nodiscard]] std::string_view rest() const { return source_.substr(offset_); }
    void skip_line();
    /// Passes one space or comment, or something that is best ignored. False if there is none.
    bool skip_blank(std::vector<SyntaxFault>& faults);
    char read_kind(std::vector<SyntaxFault>& faults);
    void read_word();

    std::string_view source_;
    std::size_t offset_ = 0;
    char previous_kind_ = Lexeme::end_of_file;
};

}  // namespace nightjar

#include "json/syntax/syntax_reader.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace nightjar {

Lexeme SyntaxReader::peek(std::size_t ahead) {
    while (waiting_.size() <= ahead) {
        Waiting& next = waiting_.emplace_back();
        next.lexeme = lexer_.next(next.faults);
    }
    return waiting_[ahead].lexeme;
}

Lexeme SyntaxReader::take() {
    const Lexeme lexeme = peek();
    for (const SyntaxFault& fault : waiting_.front().faults) {
        report(fault.offset, fault.message);
    }
    waiting_.pop_front();
    end_of_last_ = lexeme.end;
    return lexeme;
}

std::size_t SyntaxReader::line_start_at(std::size_t offset) const {
    return document_.line_starts[line_at(offset) - document_.first_line];
}

std::size_t SyntaxReader::indentation_at(std::size_t offset) const {
    const std::size_t start = line_start_at(offset);
    return document_.source.find_first_not_of(" \t", start) - start;
}

bool SyntaxReader::begins_line(std::size_t offset) const {
    const std::string_view before = text_between(line_start_at(offset), offset);
    return before.find_last_not_of(" \t") == std::string_view::npos;
}

void SyntaxReader::report(std::size_t offset, const std::string& message) {
    if (!is_full() && !said_.emplace(line_at(offset), message).second) {
        return;
    }
    Diagnostic diagnostic = document_.describe(Severity::error, offset, "invalid JSON: " + message);
    diagnostic.json_path = fmt::format("/{}", fmt::join(path, "/"));
    document_.diagnostics->add(std::move(diagnostic));
}

}  // namespace nightjar

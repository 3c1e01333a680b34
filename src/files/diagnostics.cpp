#include "files/diagnostics.hpp"

#include <iostream>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "files/characters.hpp"

namespace nightjar::files {

std::string to_text(const Diagnostic& diagnostic) {
    std::string text = diagnostic.file;
    if (diagnostic.line > 0) {
        text += fmt::format(":{}:{}", diagnostic.line, diagnostic.column);
    }
    text += diagnostic.severity == Severity::error ? ": error: " : ": warning: ";
    text += diagnostic.message;
    if (!diagnostic.json_path.empty()) {
        text += fmt::format(" (at {})", diagnostic.json_path);
    }
    return safe_to_print(text);
}

std::string to_quoted_text(const Diagnostic& diagnostic) {
    if (diagnostic.quoted_line.empty()) {
        return to_text(diagnostic);
    }
    const std::string margin = fmt::format("{:>5}", diagnostic.line);
    const int indent =
        columns_of(std::string_view(diagnostic.quoted_line).substr(0, diagnostic.caret));
    return fmt::format("{}\n{} | {}\n{} | {}^", to_text(diagnostic), margin, diagnostic.quoted_line,
                       std::string(margin.size(), ' '), std::string(indent, ' '));
}

void Diagnostics::add(Diagnostic diagnostic) {
    if (diagnostic.severity == Severity::error) {
        ++error_count_;
    }
    if (is_full()) {
        ++dropped_;
    } else {
        kept_.push_back(std::move(diagnostic));
    }
}

void Diagnostics::add_all(const Diagnostics& others) {
    const int errors_before = error_count_;
    for (const Diagnostic& diagnostic : others.kept_) {
        add(diagnostic);
    }
    dropped_ += others.dropped_;
    error_count_ = errors_before + others.error_count_;
}

std::vector<Diagnostic> Diagnostics::sorted() const {
    std::vector<Diagnostic> all = kept_;
    std::ranges::stable_sort(all, {}, [](const Diagnostic& diagnostic) {
        return std::tie(diagnostic.file, diagnostic.line, diagnostic.column);
    });
    return all;
}

std::vector<std::string> Diagnostics::lines() const {
    return written_by(to_text);
}

std::vector<std::string> Diagnostics::quoted_lines() const {
    return written_by(to_quoted_text);
}

void Diagnostics::print() const {
    std::cout.flush();
    for (const std::string& line : quoted_lines()) {
        std::cerr << line << '\n';
    }
}

Diagnostics Diagnostics::as_warnings() const {
    Diagnostics warnings;
    for (Diagnostic diagnostic : kept_) {
        if (std::exchange(diagnostic.severity, Severity::warning) == Severity::error) {
            diagnostic.message += "; the game uses a stand-in";
        }
        warnings.add(std::move(diagnostic));
    }
    return warnings;
}

std::vector<std::string> Diagnostics::written_by(std::string write(const Diagnostic&)) const {
    std::vector<std::string> lines(kept_.size());
    std::ranges::transform(sorted(), lines.begin(), write);
    if (dropped_ > 0) {
        lines.push_back(fmt::format("... and {} more", dropped_));
    }
    return lines;
}

Diagnostic first_error_in(const Diagnostics& diagnostics) {
    const std::vector<Diagnostic> all = diagnostics.sorted();
    const auto error = std::ranges::find(all, Severity::error, &Diagnostic::severity);
    // Warnings alone may have filled the list.
    return error == all.end() ? all.at(0) : *error;
}

void warn_of_missing_asset(std::string file) {
    Diagnostics faults;
    faults.add({.file = std::move(file), .message = "there is no such file"});
    faults.as_warnings().print();
}

}  // namespace nightjar::files

#pragma once

// Places in Tiled's files, and refusing what is found there.

#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

#include "files/diagnostics.hpp"

namespace nightjar::tiled {

/// The text of a file, which can find the line and column of any byte without reading it all.
class SourceText {
public:
    struct Position {
        int line = 1;
        int column = 1;
    };

    SourceText(std::string file, std::string text);

    [[nodiscard]] const std::string& file() const { return file_; }
    [[nodiscard]] const std::string& text() const { return text_; }
    [[nodiscard]] Position position_of(std::size_t offset) const;

private:
    std::string file_;
    std::string text_;
    std::vector<Position> block_starts_;
};

struct Spot {
    std::shared_ptr<const SourceText> source;
    std::size_t offset = 0;

    auto operator<=>(const Spot&) const = default;

    [[nodiscard]] Diagnostic diagnostic(Severity severity, std::string message) const;
    /// Throws a `Refusal`.
    [[noreturn]] void refuse(std::string message) const;
};

/// A fault after which nothing more of the map can be trusted.
struct Refusal : std::runtime_error {
    explicit Refusal(Diagnostic cause)
        : std::runtime_error(cause.message), diagnostic(std::move(cause)) {}

    Diagnostic diagnostic;
};

/// A limit on something that a small file could ask for a great deal of.
class Allowance {
public:
    Allowance(std::size_t most, std::string_view noun) : most_(most), noun_(noun) {}

    /// Call it before doing the work. It refuses the map once the total is over the limit.
    void spend(std::size_t amount, const Spot& spot);

private:
    std::size_t most_;
    std::string_view noun_;
    std::size_t spent_ = 0;
};

}  // namespace nightjar::tiled

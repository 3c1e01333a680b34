#pragma once

// Places in Tiled's files, and refusing what is found there.

#include <memory>
#include <stdexcept>
#include <string>

#include "files/source_file.hpp"

namespace nightjar::tiled {

/// A byte of one of the files that are being imported.
struct Location {
    std::shared_ptr<const SourceFile> source;
    std::size_t offset = 0;

    auto operator<=>(const Location&) const = default;

    [[nodiscard]] Diagnostic diagnostic(Severity severity, std::string message) const;
    /// Throws an `ImportError`.
    [[noreturn]] void refuse(std::string message) const;
};

/// A fault after which nothing more of the map can be trusted.
struct ImportError : std::runtime_error {
    explicit ImportError(Diagnostic cause)
        : std::runtime_error(cause.message), diagnostic(std::move(cause)) {}

    Diagnostic diagnostic;
};

/// A limit on something that a small file could ask for a great deal of.
class Quota {
public:
    Quota(std::size_t most, std::string_view noun) : most_(most), noun_(noun) {}

    /// Refuses the map once the total is over the limit. Call this before doing the work.
    void spend(std::size_t amount, const Location& location);

private:
    std::size_t most_;
    std::string_view noun_;
    std::size_t spent_ = 0;
};

}  // namespace nightjar::tiled

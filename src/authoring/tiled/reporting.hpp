#pragma once

// Places in Tiled's files, and warning of or refusing what is found there.

#include <memory>
#include <set>
#include <stdexcept>
#include <string>

#include <fmt/format.h>

#include "files/source_file.hpp"
#include "json/value.hpp"

namespace nightjar::authoring::tiled {

/// A fault after which nothing more of the map can be trusted.
struct ImportError : std::runtime_error {
    explicit ImportError(files::Diagnostic cause)
        : std::runtime_error(cause.message), diagnostic(std::move(cause)) {}

    files::Diagnostic diagnostic;
};

/// A byte of one of the files that are being imported.
struct Location {
    std::shared_ptr<const files::SourceFile> source;
    std::size_t offset = 0;

    auto operator<=>(const Location&) const = default;

    [[nodiscard]] files::Diagnostic diagnostic(files::Severity severity,
                                               std::string message) const {
        return source->diagnostic_at(offset, severity, std::move(message));
    }

    template <class... Parts>
    [[noreturn]] void refuse(fmt::format_string<Parts...> message, Parts&&... parts) const {
        throw ImportError(diagnostic(files::Severity::error,
                                     fmt::format(message, std::forward<Parts>(parts)...)));
    }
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

/// Says each thing once, though a property of a layer or a template may be met many times.
class ImportLog {
public:
    explicit ImportLog(files::Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    void warn(const Location& location, std::string message);
    void error(const Location& location, std::string message);
    void left_out(const Location& location, std::string_view what, std::string_view reason);

    /// Once true, further warnings are dropped, which leaves room for the errors.
    [[nodiscard]] bool has_enough_warnings() const { return warning_count_ > most_warnings; }
    [[nodiscard]] bool has_mentioned(const Location& location) const;
    [[nodiscard]] bool has_errors() const { return has_errors_; }

private:
    static constexpr int most_warnings = 900;

    files::Diagnostics& diagnostics_;
    std::set<std::pair<Location, std::string>> reported_;
    int warning_count_ = 0;
    bool has_errors_ = false;
};

/// A user's text, fit for a message.
std::string in_quotes(std::string_view text);

/// `; did you mean "guard"?`, or nothing if no word is close.
std::string suggestion_for(std::string_view word, const json::Words& known,
                           std::string_view purpose = {});

}  // namespace nightjar::authoring::tiled

#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/vec2.hpp"

namespace nightjar::files {

enum class Severity { warning, error };

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    /// Line and column count from 1, and are 0 for a problem with the file as a whole.
    int line = 0;
    int column = 0;
    std::string message;
    /// The keys and indices that lead to the fault, such as `/enemies/0/stats`.
    std::string json_path = {};
    /// Where on the map the fault is, if that is not simply where the item is.
    std::optional<Vec2> place = {};
    /// The offending line, or a window of a long one, made safe to print. May be empty.
    std::string quoted_line = {};
    /// The byte of the quoted line that the caret goes under.
    std::size_t caret = 0;
};

/// `yard.json:14:22: error: unknown key "fvo"; did you mean "fov"? (at /enemies/0/stats)`
std::string to_text(const Diagnostic& diagnostic);

/// `to_text`, and under it any quoted line of the file with a caret, laid out for a terminal.
std::string to_quoted_text(const Diagnostic& diagnostic);

/// Readers report here and carry on, so that one run finds all of a file's errors.
class Diagnostics {
public:
    void add(Diagnostic diagnostic);
    void add_all(const Diagnostics& others);

    /// Once true, diagnostics are counted but no longer kept.
    [[nodiscard]] bool is_full() const { return kept_.size() >= most_kept; }
    [[nodiscard]] int error_count() const { return error_count_; }

    /// The first message, without its place. Empty if there is none.
    [[nodiscard]] std::string first_message() const {
        return kept_.empty() ? "" : kept_[0].message;
    }

    /// The diagnostics that were kept, in order of file, line and column.
    [[nodiscard]] std::vector<Diagnostic> sorted() const;

    /// `to_text` of each diagnostic, sorted.
    [[nodiscard]] std::vector<std::string> lines() const;

    /// `to_quoted_text` of each diagnostic, sorted.
    [[nodiscard]] std::vector<std::string> quoted_lines() const;

    /// Writes `quoted_lines` to stderr.
    void print() const;

    /// A copy with each error made a warning, for sprites and sounds, which have stand-ins.
    [[nodiscard]] Diagnostics as_warnings() const;

private:
    static constexpr std::size_t most_kept = 1000;

    [[nodiscard]] std::vector<std::string> written_by(std::string write(const Diagnostic&)) const;

    std::vector<Diagnostic> kept_;
    int dropped_ = 0;
    int error_count_ = 0;
};

/// The earliest error in the files. There must be one.
Diagnostic first_error_in(const Diagnostics& diagnostics);

/// Says on stderr that a sprite or a sound has no file, and that a stand-in is used.
void warn_of_missing_asset(std::string file);

}  // namespace nightjar::files

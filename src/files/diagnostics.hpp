#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "core/vec2.hpp"

namespace nightjar {

enum class Severity { warning, error };

struct Diagnostic {
    Severity severity = Severity::error;
    std::string file;
    /// Both count from 1. They are 0 for a problem with the file as a whole.
    int line = 0;
    int column = 0;
    std::string message;
    /// Such as `/enemies/0/stats`.
    std::string json_path = {};
    /// Where on the map the fault is, if that is not simply where the item is.
    std::optional<Vec2> place = {};
    /// The offending line, or a window of a long one, made safe to print. May be empty.
    std::string quotation = {};
    /// The byte of the quotation that the caret goes under.
    std::size_t caret = 0;
};

/// `yard.json:14:22: error: unknown key "fvo"; did you mean "fov"? (at /enemies/0/stats)`
std::string to_text(const Diagnostic& diagnostic);

/// That line, then the quotation and a caret if there is one, as laid out for a terminal.
std::string to_quoted_text(const Diagnostic& diagnostic);

/// Readers report here and carry on, so that one run finds all of a file's errors.
class Diagnostics {
public:
    void add(Diagnostic diagnostic);

    /// Once true, diagnostics are counted but no longer kept.
    [[nodiscard]] bool is_full() const { return kept_.size() >= most_kept; }
    [[nodiscard]] int error_count() const { return error_count_; }

    /// Without its place. Empty if there is none.
    [[nodiscard]] std::string first_message() const {
        return kept_.empty() ? "" : kept_[0].message;
    }

    /// Those that were kept, in the order of the text.
    [[nodiscard]] std::vector<Diagnostic> sorted() const;

    /// A line for each, in that order.
    [[nodiscard]] std::vector<std::string> lines() const;

    /// The same, each with its quotation on further lines.
    [[nodiscard]] std::vector<std::string> quoted_lines() const;

    /// Writes those to stderr.
    void print() const;

    /// For the faults of sprites and sounds, which have stand-ins.
    [[nodiscard]] Diagnostics as_warnings() const;

private:
    static constexpr std::size_t most_kept = 1000;

    [[nodiscard]] std::vector<std::string> written_by(std::string write(const Diagnostic&)) const;

    std::vector<Diagnostic> kept_;
    int dropped_ = 0;
    int error_count_ = 0;
};

/// Says on stderr that a sprite or a sound has no file, and that a stand-in is used.
void warn_of_missing_asset(std::string file);

}  // namespace nightjar

#pragma once

#include <set>

#include "authoring/tiled/location.hpp"

namespace nightjar::tiled {

/// Says each thing once, though a property of a layer or a template may be met many times.
class ImportLog {
public:
    explicit ImportLog(Diagnostics& diagnostics) : diagnostics_(diagnostics) {}

    void warn(const Location& location, std::string message);
    void error(const Location& location, std::string message);
    void left_out(const Location& location, std::string_view what, std::string_view reason);

    /// Once true, further warnings are dropped, which leaves room for the errors.
    [[nodiscard]] bool has_enough_warnings() const { return warning_count_ > most_warnings; }
    [[nodiscard]] bool has_mentioned(const Location& location) const;
    [[nodiscard]] bool has_errors() const { return has_errors_; }

private:
    static constexpr int most_warnings = 900;

    Diagnostics& diagnostics_;
    std::set<std::pair<Location, std::string>> reported_;
    int warning_count_ = 0;
    bool has_errors_ = false;
};

}  // namespace nightjar::tiled

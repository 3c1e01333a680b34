#include "authoring/tiled/import_log.hpp"

#include <fmt/format.h>

namespace nightjar::tiled {

void ImportLog::warn(const Location& location, std::string message) {
    if (has_enough_warnings() || !reported_.emplace(location, message).second) {
        return;
    }
    if (++warning_count_ > most_warnings) {
        message =
            fmt::format("there are more than {} warnings; the rest are not listed", most_warnings);
    }
    diagnostics_.add(location.diagnostic(Severity::warning, std::move(message)));
}

void ImportLog::error(const Location& location, std::string message) {
    has_errors_ = true;
    if (!diagnostics_.is_full() && reported_.emplace(location, message).second) {
        diagnostics_.add(location.diagnostic(Severity::error, std::move(message)));
    }
}

bool ImportLog::has_mentioned(const Location& location) const {
    const auto first = reported_.lower_bound({location, ""});
    return first != reported_.end() && first->first == location;
}

void ImportLog::left_out(const Location& location, std::string_view what, std::string_view reason) {
    warn(location, fmt::format("{} is left out: {}", what, reason));
}

}  // namespace nightjar::tiled

#include "authoring/tiled/report.hpp"

#include <fmt/format.h>

namespace nightjar::tiled {

void Report::warn(const Spot& spot, std::string message) {
    if (has_enough_warnings() || !said_.emplace(spot, message).second) {
        return;
    }
    if (++warning_count_ > most_warnings) {
        message =
            fmt::format("there are more than {} warnings; the rest are not listed", most_warnings);
    }
    diagnostics_.add(spot.diagnostic(Severity::warning, std::move(message)));
}

void Report::error(const Spot& spot, std::string message) {
    has_errors_ = true;
    if (!diagnostics_.is_full() && said_.emplace(spot, message).second) {
        diagnostics_.add(spot.diagnostic(Severity::error, std::move(message)));
    }
}

bool Report::has_mentioned(const Spot& spot) const {
    const auto first = said_.lower_bound({spot, ""});
    return first != said_.end() && first->first == spot;
}

void Report::left_out(const Spot& spot, std::string_view what, std::string_view reason) {
    warn(spot, fmt::format("{} is left out: {}", what, reason));
}

}  // namespace nightjar::tiled

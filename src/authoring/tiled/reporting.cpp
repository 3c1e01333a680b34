#include "authoring/tiled/reporting.hpp"

#include "core/text.hpp"
#include "json/text.hpp"

namespace nightjar::authoring::tiled {

void Quota::spend(std::size_t amount, const Location& location) {
    if (amount > most_ - spent_) {
        location.refuse("too many {}; the limit is {}", noun_, most_);
    }
    spent_ += amount;
}

void ImportLog::warn(const Location& location, std::string message) {
    if (has_enough_warnings() || !reported_.emplace(location, message).second) {
        return;
    }
    if (++warning_count_ > most_warnings) {
        message =
            fmt::format("there are more than {} warnings; the rest are not listed", most_warnings);
    }
    diagnostics_.add(location.diagnostic(files::Severity::warning, std::move(message)));
}

void ImportLog::error(const Location& location, std::string message) {
    has_errors_ = true;
    if (!diagnostics_.is_full() && reported_.emplace(location, message).second) {
        diagnostics_.add(location.diagnostic(files::Severity::error, std::move(message)));
    }
}

bool ImportLog::has_mentioned(const Location& location) const {
    const auto first = reported_.lower_bound({location, ""});
    return first != reported_.end() && first->first == location;
}

void ImportLog::left_out(const Location& location, std::string_view what, std::string_view reason) {
    warn(location, fmt::format("{} is left out: {}", what, reason));
}

std::string in_quotes(std::string_view text) {
    return '"' + json::excerpt(text) + '"';
}

std::string suggestion_for(std::string_view word, const json::Words& known,
                           std::string_view purpose) {
    const std::string_view closest = closest_word(word, known);
    return closest.empty() ? "" : "; did you mean " + in_quotes(closest).append(purpose) + "?";
}

}  // namespace nightjar::authoring::tiled

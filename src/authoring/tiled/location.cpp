#include "authoring/tiled/location.hpp"

#include <fmt/format.h>

namespace nightjar::tiled {

Diagnostic Location::diagnostic(Severity severity, std::string message) const {
    return source->diagnostic_at(offset, severity, std::move(message));
}

void Location::refuse(std::string message) const {
    throw ImportError(diagnostic(Severity::error, std::move(message)));
}

void Quota::spend(std::size_t amount, const Location& location) {
    if (amount > most_ - spent_) {
        location.refuse(fmt::format("too many {}; the limit is {}", noun_, most_));
    }
    spent_ += amount;
}

}  // namespace nightjar::tiled

#pragma once

#include <optional>
#include <string>

#include "formats/scenarios/scenario.hpp"

namespace nightjar::replay {

bool matches(const formats::Expectation& pattern, const formats::EventRecord& event);

bool is_met(const formats::Expectation& expectation, const formats::EventLog& events);

/// The same expectation, at any time.
formats::Expectation without_time(formats::Expectation expectation);

/// Expects an event's names, but not its time, places or sentences, which may change freely.
formats::Expectation pattern_of(const formats::EventRecord& event);

/// Nothing if the events meet the expectation. Otherwise a few lines that give what was expected
/// and the nearest events that did happen.
std::optional<std::string> find_failure(const formats::Expectation& expectation,
                                        const formats::EventLog& events);

}  // namespace nightjar::replay

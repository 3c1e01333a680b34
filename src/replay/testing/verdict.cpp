#include "replay/testing/verdict.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "formats/scenarios/event_format.hpp"
#include "json/text.hpp"
#include "replay/playback.hpp"
#include "replay/testing/expectations.hpp"

namespace nightjar::replay {
namespace {

formats::EventLog events_matching(const formats::Expectation& pattern,
                                  const formats::EventLog& log) {
    formats::EventLog found;
    std::ranges::copy_if(log, std::back_inserter(found), [&](const formats::EventRecord& event) {
        return matches(pattern, event);
    });
    return found;
}

UnmetExpectation locate_failure(const formats::Expectation& expectation,
                                const formats::EventLog& log, std::string text) {
    UnmetExpectation unmet{log.back().tick, &expectation, {}, std::move(text)};
    const formats::EventLog found = events_matching(expectation, log);
    if (expectation.count && count_of(found) > *expectation.count) {
        unmet.culprit = found[*expectation.count];
    } else if (expectation.between) {
        unmet.tick = std::min(unmet.tick, to_ticks(expectation.between->highest));
        const formats::EventLog at_any_time = events_matching(without_time(expectation), log);
        // An event that came once, and too soon, went wrong before its window had closed.
        if (at_any_time.size() == 1 && at_any_time[0].tick < unmet.tick && found.empty() &&
            expectation.kind != formats::EventKind::actor) {
            unmet.culprit = at_any_time[0];
        }
    }
    unmet.tick = unmet.culprit ? unmet.culprit->tick : unmet.tick;
    return unmet;
}

/// Whether the mission ended before a `never` could be put to the test.
bool is_untested(const formats::Expectation& expectation, int end_tick, int ticks_allowed) {
    return expectation.is_never() && expectation.between &&
           to_ticks(expectation.between->lowest) > end_tick &&
           to_ticks(expectation.between->lowest) <= ticks_allowed;
}

}  // namespace

Verdict judge(const sim::Mission& mission, const formats::Scenario& scenario) {
    Verdict verdict;
    verdict.log = run_scenario(mission, scenario, &verdict.events);
    const int end_tick = verdict.log.back().tick;
    for (const formats::Expectation& expectation : scenario.expectations) {
        if (std::optional<std::string> text = find_failure(expectation, verdict.log)) {
            verdict.unmet.push_back(locate_failure(expectation, verdict.log, std::move(*text)));
        }
        if (!is_untested(expectation, end_tick, scenario.ticks)) {
            continue;
        }
        const std::string reason =
            fmt::format("the run ended at {} s, before its time, so it could not fail",
                        json::to_json(to_seconds(end_tick)));
        // That no event followed the end is at least true. How someone was by then is not known.
        if (scenario.is_strict || expectation.kind == formats::EventKind::actor) {
            verdict.unmet.push_back(
                {end_tick,
                 &expectation,
                 {},
                 fmt::format("  expected {}\n  but {}\n", to_json(expectation), reason)});
        } else {
            verdict.warnings.push_back({.severity = files::Severity::warning,
                                        .file = scenario.file,
                                        .line = expectation.line,
                                        .column = 1,
                                        .message = "this expectation proves nothing: " + reason});
        }
    }
    std::ranges::stable_sort(verdict.unmet, {}, &UnmetExpectation::tick);
    return verdict;
}

}  // namespace nightjar::replay

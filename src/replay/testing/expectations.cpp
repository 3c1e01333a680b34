#include "replay/testing/expectations.hpp"

#include <tuple>

#include <fmt/format.h>

#include "core/angle.hpp"
#include "core/text.hpp"
#include "core/ticks.hpp"
#include "formats/scenarios/event_format.hpp"

namespace nightjar::replay {
namespace {

constexpr int most_events_shown = 4;
/// Times are printed to four decimal places, and a printed time must match its own event.
constexpr double printing_error = 0.0001;

bool same_value(const formats::Expectation::Field& wanted, const formats::EventField& field,
                const formats::EventRecord& event, float within) {
    const formats::FieldValue actual = field.value_in(event);
    if (const auto* text = std::get_if<std::string>(&wanted.value)) {
        const auto& found = std::get<std::string>(actual);
        return field.id_of.empty() ? same_word(*text, found) : *text == found;
    }
    if (const auto* point = std::get_if<Vec2>(&wanted.value)) {
        return distance(*point, std::get<Vec2>(actual)) <= within;
    }
    const float gap = std::get<float>(actual) - std::get<float>(wanted.value);
    if (wanted.name == "storey") {
        return gap == 0;
    }
    return std::abs(wanted.name == "facing" ? turn_between(0, gap) : gap) <= within;
}

/// How an event falls short of an expectation, most important first. All zero is a match.
struct Mismatch {
    int wrong_kind = 0;
    int wrong_fields = 0;
    double seconds_off = 0;

    auto operator<=>(const Mismatch&) const = default;
};

Mismatch mismatch_of(const formats::EventRecord& event, const formats::Expectation& expectation) {
    Mismatch mismatch;
    // Snapshots are not things that happened, so they match only when asked for by name.
    const bool is_right_kind =
        expectation.kind ? event.kind == expectation.kind : event.kind != formats::EventKind::actor;
    mismatch.wrong_kind = is_right_kind ? 0 : 1;
    const std::vector<formats::EventField>& fields = row_of(event.kind).fields;
    for (const formats::Expectation::Field& wanted : expectation.fields) {
        const auto field = std::ranges::find(fields, wanted.name, &formats::EventField::name);
        if (field == fields.end() || !same_value(wanted, *field, event, expectation.within)) {
            ++mismatch.wrong_fields;
        }
    }
    if (expectation.between) {
        const double time = to_seconds(event.tick);
        const double outside =
            std::max(expectation.between->lowest - time, time - expectation.between->highest);
        mismatch.seconds_off = std::max(outside - printing_error, 0.0);
    }
    return mismatch;
}

}  // namespace

bool matches(const formats::Expectation& pattern, const formats::EventRecord& event) {
    return pattern.kind.value_or(event.kind) == event.kind &&
           mismatch_of(event, pattern) == Mismatch{};
}

bool is_met(const formats::Expectation& expectation, const formats::EventLog& events) {
    const auto found = std::ranges::count_if(
        events, [&](const formats::EventRecord& event) { return matches(expectation, event); });
    return expectation.count ? found == *expectation.count : found > 0;
}

formats::Expectation without_time(formats::Expectation expectation) {
    expectation.between.reset();
    return expectation;
}

formats::Expectation pattern_of(const formats::EventRecord& event) {
    formats::Expectation pattern{.kind = event.kind};
    for (const formats::EventField& field : row_of(event.kind).fields) {
        const auto* words = std::get_if<std::string formats::EventRecord::*>(&field.member);
        if (words != nullptr && field.name != "why" && field.name != "because" &&
            !(event.**words).empty()) {
            formats::Expectation::Field& expected = pattern.fields.emplace_back();
            expected.name = field.name;
            expected.value = event.**words;
        }
    }
    return pattern;
}

std::optional<std::string> find_failure(const formats::Expectation& expectation,
                                        const formats::EventLog& events) {
    if (is_met(expectation, events)) {
        return std::nullopt;
    }
    std::vector<std::pair<Mismatch, int>> ranked;
    int found = 0;
    for (int index = 0; index < count_of(events); ++index) {
        ranked.emplace_back(mismatch_of(events[index], expectation), index);
        found += ranked.back().first == Mismatch{} ? 1 : 0;
    }
    std::ranges::sort(ranked);
    std::erase_if(ranked, [](const auto& entry) { return entry.first.wrong_kind > 0; });
    const bool too_many = found > expectation.count.value_or(0);
    ranked.resize(std::min(too_many ? found : count_of(ranked), most_events_shown));
    std::string text =
        fmt::format("  expected {}\n  but {} event{} matched{}\n", to_json(expectation), found,
                    found == 1 ? "" : "s", ranked.empty() ? "" : "; the nearest:");
    for (const auto& [mismatch, index] : ranked) {
        text += fmt::format("    {}\n", to_json(events[index]));
    }
    // With nothing of the right kind or time to show, how the run ended is the best clue.
    if (ranked.empty() ||
        (expectation.between && expectation.between->lowest > to_seconds(events.back().tick))) {
        text += "  the run ended with:\n";
        for (int index = std::max(count_of(events) - most_events_shown, 0);
             index < count_of(events); ++index) {
            text += fmt::format("    {}\n", to_json(events[index]));
        }
    }
    return text;
}

}  // namespace nightjar::replay

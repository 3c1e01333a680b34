#include "replay/testing/story.hpp"

#include <ranges>

#include "replay/history.hpp"
#include "replay/testing/expectations.hpp"

namespace nightjar::replay {
namespace {

bool is_about_a_moment(const formats::Expectation& expectation) {
    return expectation.kind == formats::EventKind::actor || is_about_the_end(expectation);
}

/// An exported test is known by its shape, since its note may have been rewritten.
bool is_exported(const std::vector<formats::Expectation>& expectations) {
    const auto is_recorded = [](const formats::Expectation& one) {
        constexpr double widest = 2 * recorded_leeway_seconds + 0.001;
        return one.is_never() || is_about_a_moment(one) ||
               (one.between && !one.count && one.between->highest - one.between->lowest < widest);
    };
    const auto is_covered = [&](formats::EventKind kind) {
        return std::ranges::count(expectations, kind, &formats::Expectation::kind) > 0;
    };
    return std::ranges::all_of(expectations, is_recorded) &&
           std::ranges::all_of(setbacks_of_a_story, is_covered);
}

}  // namespace

bool is_about_the_end(const formats::Expectation& expectation) {
    return expectation.kind == formats::EventKind::end || expectation.field("hash") != nullptr;
}

StoryTracker::StoryTracker(const formats::Scenario& scenario)
    : scenario_(&scenario),
      lists_every_milestone_(is_exported(scenario.expectations)),
      counts_(scenario.expectations.size()) {}

bool StoryTracker::accept(const sim::Event& event) {
    const formats::EventRecord record = formats::record_of(scenario_->level, event);
    const bool must_be_listed = lists_every_milestone_ && is_milestone(event);
    bool is_listed = false;
    for (int index = 0; index < count_of(counts_); ++index) {
        const formats::Expectation& expectation = scenario_->expectations[index];
        if (expectation.kind.value_or(record.kind) != record.kind) {
            continue;
        }
        if (expectation.is_never()) {
            if (matches(expectation, record)) {
                return false;
            }
            continue;
        }
        // In a full list, each expectation stands for one event.
        if (!matches(without_time(expectation), record) ||
            (must_be_listed && (is_listed || counts_[index] > 0))) {
            continue;
        }
        is_listed = true;
        if (++counts_[index] > expectation.count && expectation.count && !expectation.between) {
            return false;
        }
    }
    return is_listed || !must_be_listed;
}

bool StoryTracker::is_fulfilled(int index) const {
    const formats::Expectation& expectation = scenario_->expectations[index];
    return is_about_a_moment(expectation) || counts_[index] >= expectation.count.value_or(1);
}

int StoryTracker::fulfilled() const {
    return static_cast<int>(std::ranges::count_if(
        std::views::iota(0, count_of(counts_)), [this](int index) { return is_fulfilled(index); }));
}

const formats::Expectation* StoryTracker::missing() const {
    for (int index = 0; index < count_of(counts_); ++index) {
        if (!is_fulfilled(index)) {
            return &scenario_->expectations[index];
        }
    }
    return nullptr;
}

}  // namespace nightjar::replay

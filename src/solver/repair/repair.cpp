#include "solver/repair/repair.hpp"

#include <fmt/format.h>

#include "core/ticks.hpp"
#include "replay/playback.hpp"
#include "replay/testing/time_update.hpp"
#include "replay/testing/verdict.hpp"
#include "solver/repair/repair_text.hpp"
#include "solver/repair/timing_search.hpp"

namespace nightjar::solver {
namespace {

/// The first timing that passes may do so by a hair. So the search goes on for one that also passes
/// with every order this early or late, for at most as long as this many whole runs would take.
constexpr int margin_ticks = ticks_per_second / 5;
constexpr std::int64_t runs_spent_on_a_margin = 60;
constexpr double seconds_between_reports = 5;

bool has_a_hash(const formats::Expectation& expectation) {
    return expectation.field("hash") != nullptr && !expectation.is_never();
}

class Repairer {
public:
    Repairer(const formats::Scenario& broken, const SearchBudget& budget,
             const ProgressListener& listener)
        : broken_(broken), meter_(budget), listener_(listener) {}

    RepairResult run() {
        if (replay::judge(mission_, broken_).unmet.empty()) {
            return {broken_, {"It passes as it is."}};
        }
        if (std::ranges::all_of(broken_.expectations, has_a_hash)) {
            return {
                .report = {
                    R"(It expects only a hash, which does not say what should happen. Add an outcome, such as {"event": "won"}.)"}};
        }
        Timing recorded;
        std::ranges::transform(recording_.groups, std::back_inserter(recorded),
                               &OrderGroup::recorded_tick);
        TimingSearch search(mission_, recording_, recorded, {0}, meter_);
        std::shared_ptr<const Candidate> found;
        // With no orders, there is only one timing to try.
        do {
            found = search.step();
            report_progress("searching", search);
        } while (!accept(found.get()) && !meter_.is_spent() && !recorded.empty());
        if (!repaired_) {
            return {
                .report = {fmt::format("No repair was found, in {}.", tries_text()),
                           describe_obstacle(recording_, search.best().trial(), last_refusal_)}};
        }
        std::string margin;
        if (found->timing != recorded) {
            margin = fmt::format("It {} with every order {} s early or late.",
                                 widen_margin(*found) ? "also passes" : "may not pass",
                                 to_seconds(margin_ticks));
        }
        renew_hashes(*repaired_);
        std::vector<std::string> report = describe_moves(broken_, *repaired_);
        std::ranges::copy(replay::describe_new_times(broken_, *repaired_),
                          std::back_inserter(report));
        if (broken_.has_waiting_orders()) {
            report.emplace_back("The orders that waited now have times.");
        }
        if (!margin.empty()) {
            report.push_back(margin);
        }
        return {std::move(repaired_), std::move(report)};
    }

private:
    /// Keeps the candidate as the repair, if it passes when run from the start as a scenario.
    bool accept(const Candidate* candidate) {
        if (candidate == nullptr) {
            return false;
        }
        const TrialState& end = candidate->trials.front().end();
        formats::Scenario scenario = recording_.retimed(end.given, end.state.tick);
        // No retiming gives the old hash, so it is taken out now and written anew at the end.
        for (formats::Expectation& expectation : scenario.expectations) {
            if (has_a_hash(expectation)) {
                std::erase_if(expectation.fields,
                              [](const auto& field) { return field.name == "hash"; });
                expectation.kind = formats::EventKind::end;
            }
        }
        replay::TimeUpdate update = replay::update_times(mission_, std::move(scenario));
        last_refusal_ = update.refusal;
        if (update.scenario) {
            repaired_ = std::move(update.scenario);
        }
        return last_refusal_.empty();
    }

    void renew_hashes(formats::Scenario& scenario) const {
        for (int index = 0; const formats::Expectation& old : broken_.expectations) {
            formats::Expectation& expectation = scenario.expectations[index++];
            if (has_a_hash(old)) {
                const std::string hash = replay::run_scenario(mission_, scenario).back().name;
                expectation.fields.push_back({"hash", hash});
            }
        }
    }

    bool widen_margin(const Candidate& found) {
        Timing timing = found.timing;
        for (int index = 0; const int given : found.trial().end().given) {
            timing[index] = std::max(timing[index], given);
            ++index;
        }
        TimingSearch search(mission_, recording_, timing, {0, -margin_ticks, margin_ticks}, meter_);
        const std::int64_t limit = meter_.work() + runs_spent_on_a_margin * repaired_->ticks;
        while (!meter_.is_spent() && meter_.work() < limit) {
            if (accept(search.step().get())) {
                return true;
            }
            report_progress("it passes; looking for a wider margin", search);
        }
        return false;
    }

    void report_progress(std::string_view phase, const TimingSearch& search) {
        ++tries_;
        if (listener_ && meter_.seconds() >= next_report_) {
            next_report_ = meter_.seconds() + seconds_between_reports;
            listener_(fmt::format(
                "{}: past {} of {} orders, in {} {}", phase, orders_before(search.best().progress),
                broken_.written_orders.size(), tries_, tries_ == 1 ? "try" : "tries"));
        }
    }

    [[nodiscard]] std::string tries_text() const {
        return fmt::format("{} {}", tries_, tries_ == 1 ? "try" : "tries");
    }

    [[nodiscard]] std::size_t orders_before(int group) const {
        std::size_t count = 0;
        for (const OrderGroup& one : std::span(recording_.groups).first(group)) {
            count += one.orders.size();
        }
        return count;
    }

    const formats::Scenario& broken_;
    sim::Mission mission_{broken_.level};
    Recording recording_{broken_};
    WorkMeter meter_;
    const ProgressListener& listener_;
    std::optional<formats::Scenario> repaired_;
    /// Why the last candidate that told the story did not pass.
    std::string last_refusal_;
    int tries_ = 0;
    double next_report_ = 0;
};

}  // namespace

RepairResult repair(const formats::Scenario& broken, const SearchBudget& budget,
                    const ProgressListener& listener) {
    return Repairer(broken, budget, listener).run();
}

}  // namespace nightjar::solver

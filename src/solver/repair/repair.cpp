#include "solver/repair/repair.hpp"

#include <fmt/format.h>

#include "replay/playback.hpp"
#include "replay/testing/time_update.hpp"
#include "replay/testing/verdict.hpp"
#include "solver/repair/repair_text.hpp"
#include "solver/repair/timing_search.hpp"

namespace nightjar::solver {
namespace {

constexpr double seconds_between_reports = 5;

bool has_a_hash(const formats::Expectation& expectation) {
    return expectation.field("hash") != nullptr && !expectation.is_never();
}

class Repairer {
public:
    Repairer(const formats::Scenario& broken, const SearchBudget& budget,
             const ProgressListener& listener)
        : broken_(broken), meter_(budget), listener_(listener) {}

    RepairResult run(bool needs_margin) {
        const bool passes = replay::judge(mission_, broken_).unmet.empty();
        if (passes && !needs_margin) {
            return {broken_, {"It passes as it is."}};
        }
        if (std::ranges::all_of(broken_.expectations, has_a_hash)) {
            return {.report = {"It expects only a hash, which does not say what should happen.",
                               R"(Add an outcome, such as {"event": "won"}.)"}};
        }
        if (!search(needs_margin)) {
            return {
                .report = {fmt::format("No repair was found, in {}.", tries_text()), obstacle_}};
        }
        if (passes && tries_ == 1) {
            return {broken_, {"It passes as it is, with a margin."}};
        }
        renew_hashes();
        std::vector<std::string> report = describe_moves(broken_, repaired_);
        std::ranges::copy(replay::describe_new_times(broken_, repaired_),
                          std::back_inserter(report));
        for (const formats::WrittenOrder& written : repaired_.written_orders) {
            if (written.tick >= end_tick_) {
                report.push_back(
                    fmt::format("line {}: the mission ends before this order, so it is never given",
                                written.line));
            }
        }
        for (const formats::Expectation& expectation : broken_.expectations) {
            if (expectation.is_never() && expectation.between) {
                report.push_back(fmt::format(
                    R"(line {}: this "never" keeps its time; check that it still covers what it should)",
                    expectation.line));
            }
        }
        if (broken_.has_waiting_orders()) {
            report.emplace_back("The orders that waited now have times.");
        }
        return {std::move(repaired_), std::move(report)};
    }

private:
    /// Returns whether it found a timing that passes.
    bool search(bool needs_margin) {
        TimingSearch search(mission_, recording_, needs_margin, meter_);
        std::string refusal;
        for (bool can_go_on = true; can_go_on;) {
            const std::shared_ptr<const Candidate> found = search.step();
            report_progress(search.best());
            refusal = found ? accept(*found) : refusal;
            if (found && refusal.empty()) {
                return true;
            }
            // With no orders, there is only one timing to try.
            can_go_on = !meter_.is_spent() && !recording_.groups.empty();
        }
        obstacle_ = describe_obstacle(recording_, search.best().trial, refusal);
        return false;
    }

    /// Keeps the candidate as the repair, if it passes when run from the start as a scenario.
    /// Otherwise returns why it does not.
    std::string accept(const Candidate& candidate) {
        const TrialState& end = candidate.trial.end();
        formats::Scenario scenario = recording_.retimed(end.given, end.main.state.tick);
        // No retiming gives the old hash, so it is taken out now and written anew at the end.
        for (formats::Expectation& expectation : scenario.expectations) {
            if (has_a_hash(expectation)) {
                std::erase_if(expectation.fields,
                              [](const auto& field) { return field.name == "hash"; });
                expectation.kind = formats::EventKind::end;
            }
        }
        replay::TimeUpdate update = replay::update_times(mission_, std::move(scenario));
        if (update.scenario) {
            repaired_ = std::move(*update.scenario);
            end_tick_ = end.main.state.tick;
        }
        return update.refusal;
    }

    void renew_hashes() {
        for (int index = 0; const formats::Expectation& old : broken_.expectations) {
            formats::Expectation& expectation = repaired_.expectations[index++];
            if (has_a_hash(old)) {
                const std::string hash = replay::run_scenario(mission_, repaired_).back().name;
                expectation.fields.push_back({"hash", hash});
            }
        }
    }

    void report_progress(const Candidate& best) {
        ++tries_;
        if (listener_ && meter_.seconds() >= next_report_) {
            next_report_ = meter_.seconds() + seconds_between_reports;
            listener_(fmt::format("past {} of {} orders, in {}", orders_before(best.progress),
                                  broken_.written_orders.size(), tries_text()));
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
    formats::Scenario repaired_;
    /// When the repaired run ends.
    int end_tick_ = 0;
    /// What stopped a search that failed.
    std::string obstacle_;
    int tries_ = 0;
    double next_report_ = 0;
};

}  // namespace

RepairResult repair(const formats::Scenario& broken, bool needs_margin, const SearchBudget& budget,
                    const ProgressListener& listener) {
    return Repairer(broken, budget, listener).run(needs_margin);
}

}  // namespace nightjar::solver

#include "solver/proof_scenario.hpp"

namespace nightjar::solver {

formats::Scenario scenario_of(const level::Level& level, const Problem& problem,
                              const ProofResult& result) {
    constexpr int spare_seconds = 2;
    formats::Scenario scenario;
    static_cast<formats::Script&>(scenario) = problem.opening;
    scenario.level = level;
    scenario.start = problem.start;
    if (const std::optional<Proof>& proof = result.proof) {
        scenario.ticks =
            (proof->winning_tick / ticks_per_second + spare_seconds) * ticks_per_second;
        std::ranges::copy(proof->orders, std::back_inserter(scenario.orders));
        scenario.expectations.push_back({formats::EventKind::won});
    } else if (const std::optional<Attempt>& attempt = result.attempt) {
        scenario.ticks = attempt->last_tick;
        std::ranges::copy(attempt->orders, std::back_inserter(scenario.orders));
        for (const int objective : attempt->objectives) {
            if (!problem.start || problem.start->objectives[objective] != sim::Progress::done) {
                scenario.expectations.push_back(
                    {formats::EventKind::objective, {{"id", level.objectives[objective].id}}});
            }
        }
    }
    scenario.expectations.push_back({.kind = formats::EventKind::seen, .count = 0});
    return scenario;
}

}  // namespace nightjar::solver

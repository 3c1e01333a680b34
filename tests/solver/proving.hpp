#pragma once

// Runs the prover for a test, and checks each proof without the prover's code.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "solver/proof_text.hpp"
#include "solver/prover.hpp"
#include "support/solvable_levels.hpp"

namespace nightjar::test {

inline const SearchBudget ample_work{.work = 2'000'000};

inline std::string verdict_on(const Mission& mission, const ProofResult& result,
                              const Problem& problem = {}) {
    return fmt::format("{}", fmt::join(verdict_lines(mission.level, problem, result), "\n"));
}

inline bool has_order(std::span<const TimedOrder> orders, OrderKind kind) {
    return std::ranges::any_of(orders,
                               [kind](const TimedOrder& one) { return one.order.kind == kind; });
}

inline void expect_genuine(const Mission& mission, const Proof& proof) {
    EXPECT_GE(proof.margin.ticks, margin_step_ticks);
    for (const int ticks_late : {0, -proof.margin.ticks, proof.margin.ticks}) {
        EXPECT_TRUE(wins_unseen(mission, proof.orders, ticks_late)) << ticks_late << " ticks late";
    }
    EXPECT_FALSE(has_order(proof.orders, OrderKind::place));
}

/// The problem must start where the mission does.
inline Proof checked_proof(const Mission& mission, const Problem& problem = {}) {
    const ProofResult result = prove(mission, problem, ample_work);
    if (!result.proof) {
        throw std::runtime_error(verdict_on(mission, result, problem));
    }
    expect_genuine(mission, *result.proof);
    return *result.proof;
}

/// A format 2 yard, with an exit in the east. `walls` and `keys` are added to it.
inline Mission yard_with(std::string_view walls, std::string_view keys) {
    return mission_with(fmt::format(R"("walls": [{}], {},
        "objectives": [{{"id": "exit", "type": "reach", "rect": [35, 13, 4, 4]}}])",
                                    walls, keys),
                        2);
}

/// The only way east is a passage from x = 16 to 24, at y = 15.
constexpr std::string_view passage = R"({"rect": [16, 0, 8, 14.2]}, {"rect": [16, 15.8, 8, 14.2]})";

}  // namespace nightjar::test

#include <cstdlib>
#include <iostream>

#include "solver/proving.hpp"

namespace nightjar::test {
namespace {

/// Barred levels are slow, so all hundred are tried only when `NIGHTJAR_LEVELS` asks for them.
int barred_levels() {
    const char* asked = std::getenv("NIGHTJAR_LEVELS");
    return asked == nullptr ? 12 : std::atoi(asked);
}

struct Tally {
    int proved = 0;
    int needing_stealth = 0;
    int using_force = 0;
    int enemies = 0;
};

Tally prove_all(SolvableLevel (*level_of)(std::uint64_t), int levels) {
    Tally tally;
    for (int seed = 1; seed <= levels; ++seed) {
        const SolvableLevel level = level_of(seed);
        SCOPED_TRACE(level.json);
        const Mission mission(parse_level(level.json));
        EXPECT_TRUE(wins_unseen(mission, level.witness));
        tally.enemies += count_of(mission.level.enemies);
        tally.needing_stealth += wins_unseen(mission, going_straight(mission.level)) ? 0 : 1;
        // Other tests have the other core.
        const ProofResult result = prove(mission, {}, {.work = 1'000'000}, {}, Threads::one);
        if (result.proof) {
            expect_genuine(mission, *result.proof);
            ++tally.proved;
            const auto is_used = [&](OrderKind kind) {
                return has_order(result.proof->orders, kind);
            };
            using enum OrderKind;
            tally.using_force +=
                std::ranges::any_of(std::array{knife, knock_out, stone, charge}, is_used) ? 1 : 0;
        }
    }
    std::cout << fmt::format(
        "Proved {}, {} with a takedown, lure or blast. Walking straight fails in {}. {} enemies.\n",
        tally.proved, tally.using_force, tally.needing_stealth, tally.enemies);
    return tally;
}

TEST(Prover, ProvesNearlyAllRandomOpenLevelsAndNoneFalsely) {
    const Tally tally = prove_all(solvable_level, 100);
    EXPECT_GE(tally.proved, 95);
    EXPECT_GE(tally.needing_stealth, 70);
}

TEST(Prover, ProvesNearlyAllRandomBarredLevelsAndNoneFalsely) {
    const Tally tally = prove_all(barred_level, barred_levels());
    EXPECT_GE(100 * tally.proved, 90 * barred_levels());
    EXPECT_EQ(tally.using_force, tally.proved);
    EXPECT_EQ(tally.needing_stealth, barred_levels());
}

}  // namespace
}  // namespace nightjar::test

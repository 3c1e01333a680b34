#include <gtest/gtest.h>

#include "core/ticks.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

TEST(Search, AGuardWithNowhereToGoLooksForAPlaceOnlyAfterEachRest) {
    const Mission mission = mission_with(R"(
        "operatives": [{"id": "heron", "at": [10, 15]}],
        "enemies": [{"id": "lookout", "type": "guard", "at": [20, 15], "facing": 90}],
        "platforms": [{"rect": [19.4, 14.4, 1.2, 1.2]}])",
                                         2);
    State state = starting_state(mission);
    state.noises.push_back(
        {.kind = Noise::Kind::danger, .at = {18, 15}, .radius = 20, .about = {18, 15}});
    Events events;
    int attempts = 0;
    while (state.tick < 12 * ticks_per_second) {
        const std::uint64_t before = state.enemies[0].memory.random.state;
        tick(mission, state, {}, events);
        attempts += state.enemies[0].memory.random.state == before ? 0 : 1;
    }
    EXPECT_GE(attempts, 5);
    EXPECT_LE(attempts, 10);
}

}  // namespace
}  // namespace nightjar::test

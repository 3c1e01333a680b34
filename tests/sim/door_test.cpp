#include "sim/things/door.hpp"

#include <gtest/gtest.h>

#include "core/ticks.hpp"
#include "replay/playback.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

// No event tells of a padlock, so a scenario cannot ask about it.
TEST(Door, OnceUnlockedItStaysSoWhenItShuts) {
    Scenario scenario = scenario_at(
        source_path("tests/scenarios/doors/a-way-leads-through-a-door-that-the-key-opens.json"));
    scenario.orders.push_back(
        {8 * ticks_per_second, {.who = 0, .kind = OrderKind::use, .target = Target::thing(0)}});
    const Mission mission(scenario.level);
    State state = starting_state(mission, scenario);
    EXPECT_TRUE(is_locked(mission.level.things[0], state.things[0]));
    for (Events ignored; !has_ended(scenario, state);) {
        tick_with(mission, state, scenario, ignored);
    }
    EXPECT_FALSE(state.things[0].on) << "he has shut it behind him";
    EXPECT_FALSE(is_locked(mission.level.things[0], state.things[0]));
}

}  // namespace
}  // namespace nightjar::test

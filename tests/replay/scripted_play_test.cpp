// Triggers under saves, rewinding, the forecast, explanations and the prover.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "core/ticks.hpp"
#include "replay/explanation.hpp"
#include "replay/forecast.hpp"
#include "replay/session.hpp"
#include "sim/story/badges.hpp"
#include "solver/proof_text.hpp"
#include "solver/prover.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

using testing::Contains;
using testing::HasSubstr;

/// The delay runs from 1 s to 3 s. Then the sentry goes east, waits, and turns back at about 8 s.
std::string scripted_yard() {
    return level_json(R"("lamps": [{"at": [5, 5], "circuit": "yard"}],
        "things": [{"id": "door", "type": "door", "rect": [30, 4, 0.3, 2], "locked": true}],
        "enemies": [{"id": "sentry", "type": "guard", "at": [10, 10]},
                    {"id": "one", "type": "guard", "at": [9, 20], "absent": true, "route": [[20, 20]]},
                    {"id": "two", "type": "guard", "at": [9, 20], "absent": true, "leader": "one"}],
        "triggers": [{"when": {"elapsed": 1}, "delay": 2, "every": 4, "do": [{"do": "say", "text": "Now."}]},
                     {"when": {"elapsed": 1}, "delay": 2, "do": [
            {"do": "spawn", "target": "one"}, {"do": "unlock", "target": "door"},
            {"do": "set", "target": "yard", "on": false},
            {"do": "set_route", "target": "sentry", "route_mode": "back_and_forth",
             "route": [[10, 10], [12, 10], {"at": [14, 10], "wait": 1, "face": 0}]}]}])",
                      2);
}

constexpr int end_of_the_script = 10 * ticks_per_second;
/// In the delay, with the second man waiting to come in, on the new route, and on the way back.
constexpr std::array moments_of_the_script{120, 190, 330, 540};

State played_to_the_end(const Mission& mission, State state) {
    for (Events events; state.tick < end_of_the_script;) {
        tick(mission, state, {}, events);
    }
    return state;
}

TEST(ScriptedPlay, ASaveResumesExactlyInADelayAndOnANewRoute) {
    const State expected = played_for(end_of_the_script, scripted_yard()).state;
    ASSERT_TRUE(expected.enemies[2].is_active() && expected.things[0].is_unlocked);
    ASSERT_EQ(expected.enemies[0].given_route, 0);
    for (const int moment : moments_of_the_script) {
        const SavedGame loaded = parse_save(text_of(played_for(moment, scripted_yard())));
        EXPECT_EQ(hash_of(played_to_the_end(Mission(loaded.level), loaded.state)),
                  hash_of(expected))
            << moment;
    }
}

TEST(ScriptedPlay, RewindingUndoesATriggerWhichThenFiresAgain) {
    const Mission mission(parse_level(scripted_yard()));
    Session session(mission);
    const auto play_on = [&] {
        while (session.state().tick < end_of_the_script) {
            session.advance(seconds_per_tick);
        }
        return hash_of(session.state());
    };
    const std::uint64_t expected = play_on();
    for (const int moment : moments_of_the_script) {
        session.seek(moment);
        const bool has_fired = moment > 3 * ticks_per_second;
        EXPECT_EQ(session.state().enemies[1].is_active(), has_fired);
        EXPECT_EQ(session.state().enemies[0].given_route != none, has_fired);
        EXPECT_EQ(play_on(), expected) << moment;
    }
}

TEST(ScriptedPlay, ASaveWithARouteThatTheLevelLacksIsRefused) {
    const std::string text = text_of(played_for(200, scripted_yard()));
    EXPECT_THAT(fault_in_save(resealed(replaced(text, R"("given_route":0)", R"("given_route":1)"))),
                HasSubstr("/state/enemies/0/given_route"));
}

Mission yard_with_a_tripwire(const std::string& actions, const std::string& keys = "") {
    return mission_with(fmt::format(R"({} "operatives": [{{"id": "heron", "at": [5, 15]}}],
        "triggers": [{{"when": {{"in_area": {{"rect": [8, 0, 1, 30]}}}}, "do": [{}]}}])",
                                    keys, actions),
                        2);
}

TEST(ScriptedPlay, TheForecastShowsWhatATripwireWillDo) {
    const Mission mission = yard_with_a_tripwire(R"({"do": "raise_alarm", "at": [9, 9]}, "lose")");
    const std::vector<Order> walk{{0, OrderKind::move, {12, 15}}};
    const Forecast ahead = forecast(mission, starting_state(mission), walk);
    ASSERT_EQ(ahead.reactions.size(), 1);
    EXPECT_EQ(ahead.reactions[0].at, (Vec2{9, 9}));
    EXPECT_NEAR(ahead.loss.value_or(0), ahead.reactions[0].tick, 1);
    EXPECT_FALSE(forecast(mission, starting_state(mission), {}).loss);
}

TEST(ScriptedPlay, AnExplanationGoesBackToATriggersAlarm) {
    const Mission mission = yard_with_a_tripwire(
        R"("raise_alarm")",
        R"("enemies": [{"id": "a", "type": "guard", "at": [25, 15], "facing": 90, "stats": {"damage": 0}}],)");
    Session session(mission);
    session.give({0, OrderKind::move, {10, 15}});
    session.advance(8);
    const Explanation why =
        explain(session.history(), session.state().tick).value_or(Explanation{});
    ASSERT_GE(why.chain.size(), 2);
    EXPECT_EQ(why.chain[0].text, "the alarm was raised");
    EXPECT_EQ(why.chain[1].text, "the guard answered the call");
}

TEST(ScriptedPlay, TheProverFindsNoProofThroughATripwireThatLoses) {
    const std::string exit =
        R"("objectives": [{"id": "out", "type": "reach", "rect": [12, 13, 4, 4]}],)";
    const SearchBudget budget{.work = 60'000};
    EXPECT_TRUE(prove(yard_with_a_tripwire(R"("checkpoint")", exit), {}, budget).proof);
    const Mission deadly = yard_with_a_tripwire(R"("lose")", exit);
    const ProofResult result = prove(deadly, {}, budget);
    EXPECT_FALSE(result.proof);
    EXPECT_THAT(verdict_lines(deadly.level, {}, result),
                Contains(HasSubstr("where no enemy is watching")));
}

TEST(ScriptedPlay, ALevelThatOnlyATriggerWinsHasBadges) {
    EXPECT_EQ(badges_of(yard_with_a_tripwire(R"("win")", R"("par": 9,)").level).size(), 1);
    EXPECT_EQ(badges_of(yard_with_a_tripwire(R"("lose")", R"("par": 9,)").level).size(), 0);
}

}  // namespace
}  // namespace nightjar::test

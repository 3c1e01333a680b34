#include "replay/explanation.hpp"

#include <gmock/gmock.h>

#include "core/ticks.hpp"
#include "replay/session.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class Why : public testing::Test {
protected:
    /// Gives the orders after a quiet start, and returns the chain's words.
    std::vector<std::string> chain_of(const std::string& keys, const std::vector<Order>& orders,
                                      double seconds) {
        const Mission mission = mission_with(keys);
        Session session(mission);
        session.advance(3);
        for (const Order& order : orders) {
            session.give(order);
        }
        session.advance(seconds);
        explanation = explain(session.history(), session.state().tick).value_or(Explanation{});
        std::vector<std::string> words;
        std::ranges::transform(explanation.chain, std::back_inserter(words), &CausalLink::text);
        return words;
    }

    Explanation explanation;
};

TEST_F(Why, RanOnGravelBirdsRoseGuardTurned) {
    EXPECT_THAT(chain_of(R"("ground": "gravel", "operatives": [{"id": "heron", "at": [8, 15]}],
        "flocks": [{"id": "crows", "count": 9, "at": [15, 15], "roost": true}],
        "enemies": [{"id": "guard", "type": "guard", "at": [25, 15], "facing": 90,
                     "stats": {"damage": 0}}])",
                         {{0, OrderKind::move, {11, 15}, true}}, 12),
                ElementsAre("Heron ran on gravel", "birds rose", "the guard turned to the birds",
                            "the guard saw Heron"));
    EXPECT_LT(explanation.tick_to_rewind_to(), 180);
    EXPECT_EQ(explanation.moment.tick, explanation.chain.back().tick);
    EXPECT_THAT(explanation.zone, HasSubstr("hatched"));
}

TEST_F(Why, AStoneTurnedTheGuard) {
    EXPECT_THAT(
        chain_of(R"("operatives": [{"id": "wren", "type": "scout", "at": [16, 15]}],
        "enemies": [{"id": "guard", "type": "guard", "at": [20, 15], "facing": 90,
                     "stats": {"damage": 0}}])",
                 {{0, OrderKind::stone, {17, 16}}}, 6),
        ElementsAre("Wren threw a stone", "the guard heard it and turned", "the guard saw Wren"));
    EXPECT_THAT(explanation.zone, HasSubstr("solid"));
}

TEST_F(Why, AGuardFoundABodyAndCalledTheOneWhoSaw) {
    // The finder is short-sighted, and Heron hides where only the other will look.
    EXPECT_THAT(
        chain_of(R"("operatives": [{"id": "heron", "at": [8, 15]}],
        "enemies": [{"id": "victim", "type": "guard", "at": [10, 15], "facing": 90},
                    {"id": "finder", "type": "guard", "at": [26, 15], "facing": 270,
                     "route": [[26, 15], [10, 14]], "stats": {"range": 4}},
                    {"id": "helper", "type": "guard", "at": [10, 25], "facing": 180,
                     "stats": {"damage": 0}}])",
                 {{0, OrderKind::knife, {}, false, Target::enemy(0)},
                  {0, OrderKind::move, {9, 21}, false, {}, true}},
                 9),
        ElementsAre("the guard was killed", "the guard found a body", "the guard called others",
                    "the guard answered the call", "the guard saw Heron"));
}

TEST_F(Why, OfTwoNoisesAtOnePlaceItNamesTheOneThatWasHeard) {
    // Wren's stone lands at Heron's feet as he fires, but does not carry to the guard.
    const Order stone{1, OrderKind::stone, {16, 15}};
    const Order shot{0, OrderKind::shoot, {}, false, Target::enemy(1)};
    const Mission mission = mission_with(R"("operatives": [{"id": "heron", "at": [16, 15]},
            {"id": "wren", "type": "scout", "at": [10, 15], "stats": {"stone_noise": 1}}],
        "enemies": [{"id": "guard", "type": "guard", "at": [22, 15], "facing": 90},
                    {"id": "mark", "type": "turret", "at": [16, 20], "stats": {"range": 1}}])");
    Session session(mission);
    session.give(stone);
    while (session.state().gadgets.empty() || session.state().gadgets[0].ticks_left > 2) {
        session.advance(to_seconds(1));
    }
    session.advance(to_seconds(1));
    session.give(shot);
    session.advance(6);
    const Explanation why = explain(session.history(), session.state().tick).value();
    EXPECT_EQ(why.chain.front().text, "Heron fired the pistol");
}

TEST_F(Why, ATurretNeedsNoCauseAndADeathEndsTheChain) {
    EXPECT_THAT(chain_of(R"("operatives": [{"id": "heron", "at": [8, 15]}],
        "enemies": [{"id": "gun", "type": "turret", "at": [20, 15]}])",
                         {{0, OrderKind::move, {16, 15}}}, 15),
                ElementsAre(HasSubstr("turret saw Heron"), HasSubstr("Heron was killed by the")));
}

TEST_F(Why, ABlastHasNoWatcherAndAQuietWalkNothingToExplain) {
    const std::string sapper =
        R"("operatives": [{"id": "shrike", "type": "sapper", "at": [8, 15]}])";
    EXPECT_THAT(chain_of(sapper, {{0, OrderKind::charge, {9, 15}}}, 12),
                ElementsAre("Shrike was killed in a blast"));
    EXPECT_EQ(explanation.watcher, none);
    EXPECT_THAT(chain_of(sapper, {{0, OrderKind::move, {30, 15}}}, 5), IsEmpty());
}

}  // namespace
}  // namespace nightjar::test

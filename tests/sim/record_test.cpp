#include <gmock/gmock.h>

#include "presentation/sentences.hpp"
#include "replay/playback.hpp"
#include "sim/story/badges.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Mission raid(const std::string& more_objectives = "") {
    return mission_with(R"("par": 12, "operatives": [{"id": "heron", "at": [5, 15]}],
        "enemies": [{"id": "picket", "type": "guard", "at": [12, 18], "facing": 180}],
        "things": [{"id": "plans", "type": "papers", "at": [5, 16]}],
        "objectives": [{"id": "plans", "type": "take", "target": "plans", "optional": true,
                        "badge": "Thief"}, )" +
                        more_objectives +
                        R"({"id": "out", "type": "reach", "rect": [30, 0, 10, 30]}])");
}

State played(const Mission& mission, const std::vector<TimedOrder>& orders) {
    State state = starting_state(mission);
    for (Events events; state.outcome == Outcome::playing && state.tick < 3000;) {
        tick_with(mission, state, orders, events);
    }
    return state;
}

std::vector<std::string> badges_earned(const Mission& mission, const State& state) {
    std::vector<std::string> earned;
    for (const Badge& badge : badges_of(mission.level)) {
        if (is_earned(badge, mission.level, state)) {
            earned.push_back(id_of(mission.level, badge));
        }
    }
    return earned;
}

TEST(AttemptRecord, AQuietWalkLeavesItsTrailAndEarnsAllButTheBadgeOfItsOwn) {
    const Mission mission = raid();
    const State state = played(mission, {{0, {0, OrderKind::move, {35, 15}}}});
    EXPECT_THAT(badges_earned(mission, state), ElementsAre("unseen", "no_kills", "par"));
    const Trail& trail = state.record.trails.at(0);
    EXPECT_NEAR(trail.metres, 25, 1.1);
    EXPECT_NEAR(trail.points.front().x, 5, 0.1);
    EXPECT_THAT(state.record.incidents, IsEmpty());
}

TEST(AttemptRecord, ASlowLoudRaidIsWrittenDownAndEarnsOnlyThatBadge) {
    const Mission mission = raid();
    const Order shot{0, OrderKind::shoot, {}, false, Target::enemy(0)};
    const State state = played(mission, {{0, {0, OrderKind::use, {}, false, Target::thing(0)}},
                                         {90, shot},
                                         {260, shot},
                                         {400, {0, OrderKind::move, {35, 15}}}});
    EXPECT_THAT(badges_earned(mission, state), ElementsAre("objective/plans"));
    EXPECT_EQ(state.record.shots, 2);
    EXPECT_EQ(state.record.damage_taken, 100 - state.operatives[0].health);
    EXPECT_GT(state.record.damage_taken, 0);
    EXPECT_EQ(count_killed(mission.level, state), 1);
    ASSERT_FALSE(state.record.incidents.empty());
    EXPECT_EQ(state.record.incidents.back().kind, Incident::Kind::kill);
    EXPECT_EQ(count_of(state.record.incidents), 1 + state.times_spotted);
}

TEST(AttemptRecord, NoBadgeIsOfferedThatCannotBeEarned) {
    const Mission mission = raid(R"({"id": "hit", "type": "eliminate", "target": "picket"},)");
    EXPECT_EQ(std::ranges::count(badges_of(mission.level), Badge::Kind::no_kills, &Badge::kind), 0);
    EXPECT_THAT(complaints_about(level_json(R"("operatives": [{"id": "a", "at": [5, 5]}],
        "objectives": [{"id": "out", "type": "reach", "rect": [9, 9, 2, 2], "badge": "Gone"}])")),
                ElementsAre(testing::HasSubstr("only with \"optional\"")));
}

TEST(AttemptRecord, TyingUpTheTargetEarnsNoKillsAndKillingAWorkerDoesNot) {
    const Mission mission = mission_with(R"("operatives": [{"id": "heron", "at": [5, 15]}],
        "enemies": [{"id": "fitter", "type": "worker", "at": [7, 15], "facing": 90}],
        "objectives": [{"id": "quiet", "type": "eliminate", "target": "fitter"}])",
                                         2);
    const auto attack = [](OrderKind kind) {
        return TimedOrder{0, {0, kind, {}, false, Target::enemy(0), true}};
    };
    EXPECT_THAT(badges_earned(mission, played(mission, {attack(OrderKind::knock_out),
                                                        attack(OrderKind::tie)})),
                ElementsAre("unseen", "no_kills"));
    EXPECT_THAT(badges_earned(mission, played(mission, {attack(OrderKind::knife)})),
                ElementsAre("unseen"));
}

TEST(AttemptRecord, ALongTrailThinsOutButKeepsItsEndsAndItsLength) {
    Trail trail;
    for (int step = 0; step <= 20'000; ++step) {
        extend(trail, {static_cast<float>(step) / 2, 0});
    }
    EXPECT_LE(count_of(trail.points), most_trail_points);
    EXPECT_EQ(trail.points.front().x, 0);
    EXPECT_NEAR(trail.points.back().x, 10'000, trail.spacing);
    EXPECT_NEAR(trail.metres, 10'000, trail.spacing);
}

}  // namespace
}  // namespace nightjar::test

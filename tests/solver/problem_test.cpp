// What the prover can be told, and what it says when it fails.

#include "replay/playback.hpp"
#include "solver/next_move.hpp"
#include "solver/proof_scenario.hpp"
#include "solver/proving.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

/// Heron can knife the sentry or knock him out, and Wren can lure him.
Mission guarded_passage() {
    return yard_with(passage, R"("operatives": [
        {"id": "heron", "type": "commando", "at": [3, 8], "abilities": ["knife"], "stats": {"rounds": 0}},
        {"id": "wren", "type": "scout", "at": [3, 10], "abilities": ["stone"], "stats": {"rounds": 0}}],
        "enemies": [{"id": "sentry", "type": "guard", "at": [17.5, 15], "facing": 90}],
        "things": [{"id": "kit", "type": "papers", "at": [4, 26]}])");
}

/// Nothing gets past the gun, but the papers are on this side of it.
Mission hopeless_passage() {
    return mission_with(fmt::format(R"("walls": [{}],
        "operatives": [{{"id": "heron", "type": "civilian", "at": [3, 8]}}],
        "enemies": [{{"id": "gun", "type": "sentry_gun", "at": [26, 15]}},
                    {{"id": "idler", "type": "guard", "at": [35, 3], "facing": 0}}],
        "things": [{{"id": "papers", "type": "papers", "at": [4, 26]}}],
        "objectives": [{{"id": "take", "type": "take", "target": "papers"}},
                       {{"id": "exit", "type": "reach", "rect": [35, 13, 4, 4], "after": "take"}}])",
                                    passage),
                        2);
}

std::string text_of(const Mission& mission, const ProofResult& result) {
    return script_keys_text(scenario_of(mission.level, {}, result), mission.level);
}

TEST(ProverProblem, DoesWithoutKillsWhenToldTo) {
    const Mission mission = guarded_passage();
    const Restrictions only_the_knife{.tasks = {OrderKind::knock_out, OrderKind::stone}};
    EXPECT_TRUE(has_order(checked_proof(mission, {.restrictions = only_the_knife}).orders,
                          OrderKind::knife));
    Restrictions nothing_left = only_the_knife;
    nothing_left.no_kills = true;
    EXPECT_FALSE(prove(mission, {.restrictions = nothing_left}, {.work = 200'000}).proof);
    EXPECT_FALSE(has_order(checked_proof(mission, {.restrictions = {.no_kills = true}}).orders,
                           OrderKind::knife));
}

TEST(ProverProblem, GivesAPassengerNoTask) {
    for (const int passenger : {0, 1}) {
        const Proof proof =
            checked_proof(guarded_passage(), {.restrictions = {.passengers = {passenger}}});
        EXPECT_TRUE(std::ranges::none_of(proof.orders, [&](const TimedOrder& timed) {
            return timed.order.who == passenger && is_task(timed.order.kind);
        }));
    }
}

TEST(ProverProblem, DoesThePartialPlansStepsInTheirOrder) {
    const Mission mission = guarded_passage();
    const std::vector<Order> steps{
        {.who = 1, .kind = OrderKind::use, .target = Target::thing(0)},
        {0, OrderKind::move, {10, 3}},
        {.who = 1, .kind = OrderKind::knock_out, .target = Target::enemy(0)}};
    const Proof proof = checked_proof(mission, {.steps = steps});
    auto next = proof.orders.begin();
    for (const Order& step : {steps[0], steps[2]}) {
        next = std::ranges::find(next, proof.orders.end(), step, &TimedOrder::order);
        ASSERT_NE(next, proof.orders.end());
    }
    EXPECT_TRUE(std::any_of(proof.orders.begin(), next, [&](const TimedOrder& timed) {
        return timed.order.who == 0 && distance(timed.order.point, steps[1].point) < 2;
    }));
}

TEST(ProverProblem, GoesOnFromAStateInTheMiddleOfAWalk) {
    const Mission mission = guarded_passage();
    const std::vector<TimedOrder> before{{0, {0, OrderKind::move, {12, 27}}}};
    State state = starting_state(mission);
    for (Events events; state.tick < to_ticks(3);) {
        tick_with(mission, state, before, events);
    }
    const ProofResult result = prove(mission, {.start = state}, ample_work);
    ASSERT_TRUE(result.proof);
    std::vector<TimedOrder> all = before;
    std::ranges::copy(result.proof->orders, std::back_inserter(all));
    EXPECT_GE(all[1].tick, state.tick);
    EXPECT_TRUE(wins_unseen(mission, all));
}

TEST(ProverProblem, FindsNothingForASquadThatIsTiedUpOrHasLost) {
    const Mission mission = hopeless_passage();
    State state = starting_state(mission);
    state.operatives[0].captive = true;
    EXPECT_FALSE(prove(mission, {.start = state}, ample_work).proof);
    state.outcome = Outcome::lost;
    EXPECT_THAT(verdict_on(mission, prove(mission, {.start = state}, ample_work)),
                HasSubstr("the mission is lost"));
}

TEST(ProverProblem, SaysWhoSeesAnOpening) {
    const Mission mission = hopeless_passage();
    const Problem problem{.opening = {.orders = {{0, {0, OrderKind::move, {23, 15}}}}}};
    EXPECT_THAT(verdict_on(mission, prove(mission, problem, ample_work), problem),
                HasSubstr("before the search can begin, gun sees heron at"));
}

TEST(ProverProblem, NamesThePlaceAndTheEnemyThatStoppedItsBestAttempt) {
    const Mission mission = hopeless_passage();
    const ProofResult result = prove(mission, {}, ample_work);
    EXPECT_THAT(verdict_on(mission, result),
                AllOf(StartsWith("No proof found. The level may still be winnable"),
                      HasSubstr("1 of 2 objectives (take)"), HasSubstr("heron: use papers"),
                      testing::EndsWith("where the way on is watched by gun.")));
    ASSERT_TRUE(result.attempt);
    EXPECT_LT(distance(result.attempt->stopped_at, {19, 15}), 1);

    Events events;
    run_scenario(mission, scenario_of(mission.level, {}, result), &events);
    EXPECT_NE(first_of<ObjectiveDone>(events), nullptr);
    EXPECT_EQ(first_of<OperativeSeen>(events), nullptr);
}

TEST(ProverProblem, GivesTheSameAnswerForTheSameWorkOnAnyNumberOfThreads) {
    const Mission mission = guarded_passage();
    const ProofResult several = prove(mission, {}, ample_work);
    ASSERT_TRUE(several.proof);
    const ProofResult one = prove(mission, {}, {.work = several.work}, {}, Threads::one);
    ASSERT_TRUE(one.proof);
    EXPECT_EQ(one.work, several.work);
    EXPECT_EQ(text_of(mission, one), text_of(mission, several));
}

TEST(ProverProblem, StopsWhenItsWorkRunsOutOrItIsCancelled) {
    const Mission mission = guarded_passage();
    const ProofResult result = prove(mission, {}, {.work = 500});
    EXPECT_LT(result.work, 600);
    EXPECT_THAT(verdict_on(mission, result), StartsWith("No proof found within the budget."));

    const std::stop_source stop;
    const auto cancel = [&](const std::string& /*line*/) { stop.request_stop(); };
    EXPECT_TRUE(prove(mission, {}, {.stop = stop.get_token()}, cancel).is_out_of_budget);
}

TEST(NextMove, IsTheWayToTheFirstTaskAndNoFurther) {
    const Mission mission = hopeless_passage();
    const NextMove move = find_next_move(mission, starting_state(mission), ample_work);
    ASSERT_TRUE(move.run && move.run->task);
    EXPECT_TRUE(move.leads_to_an_objective);
    EXPECT_EQ(move.run->task->timed.order.target, Target::thing(0));
    const GhostPose& there = move.run->ghosts.at(0).poses.at(move.run->task->timed.tick);
    EXPECT_LT(distance(there.pose.at, {4, 26}), 2);
}

TEST(NextMove, IsNothingAtADeadEndAndNamesWhoBarsIt) {
    const Mission mission = hopeless_passage();
    State state = starting_state(mission);
    state.things[0].gone = true;
    state.operatives[0].at = {17.5F, 15};
    const NextMove move = find_next_move(mission, state, ample_work);
    EXPECT_FALSE(move.run);
    EXPECT_EQ(move.obstacle, 0);
}

}  // namespace
}  // namespace nightjar::test

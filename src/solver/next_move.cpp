#include "solver/next_move.hpp"

#include "replay/playback.hpp"
#include "sim/squad/plans.hpp"
#include "sim/squad/reach.hpp"
#include "solver/prover.hpp"
#include "solver/search/goals.hpp"

namespace nightjar::solver {
namespace {

/// The move goes on for at least this long after its task, to show the way clear.
constexpr int ticks_to_get_clear = 4 * ticks_per_second;
/// With no task, a move is worth showing only if it takes someone this many metres.
constexpr float least_worthwhile_walk = 3;

replay::GhostRun first_move_of(const sim::Mission& mission, sim::State state,
                               std::span<const formats::TimedOrder> orders, int last_tick) {
    replay::GhostRun run{state.tick, 0, {}};
    for (int who = 0; who < count_of(state.operatives); ++who) {
        run.ghosts.push_back({who, {}, none});
    }
    const auto is_over = [&] {
        const int end = run.task ? run.task->timed.tick + ticks_to_get_clear : orders.back().tick;
        return state.tick > end && std::ranges::all_of(state.operatives, sim::has_finished);
    };
    for (sim::Events events; state.tick <= last_tick && !is_over(); events.clear()) {
        for (const sim::Order& order : formats::orders_at(orders, state.tick)) {
            int& sets_off = run.ghosts[order.who].sets_off;
            sets_off = sets_off == none ? state.tick : sets_off;
            if (!run.task && is_more_than_a_move(mission.level, order)) {
                run.task = {
                    {state.tick, order},
                    sim::aim_point({mission, state, order}, state.operatives[order.who].at)};
            }
        }
        for (replay::GhostTrack& ghost : run.ghosts) {
            const sim::Operative& self = state.operatives[ghost.operative];
            ghost.poses.push_back({{self.at, self.facing}, activity_of(self), self.steps});
        }
        replay::tick_with(mission, state, orders, events);
        ++run.ticks;
    }
    std::erase_if(run.ghosts,
                  [](const replay::GhostTrack& ghost) { return ghost.sets_off == none; });
    return run;
}

bool goes_somewhere(const replay::GhostTrack& ghost) {
    return distance(ghost.poses.front().pose.at, ghost.poses.back().pose.at) >
           least_worthwhile_walk;
}

}  // namespace

NextMove find_next_move(const sim::Mission& mission, const sim::State& state,
                        const SearchBudget& budget) {
    const Problem problem{.start = replay::without_birds(state),
                          .opening = {state.difficulty},
                          .restrictions = {.tasks = {level::OrderKind::shoot}},
                          .wants_next_objective = true};
    const ProofResult result = prove(mission, problem, budget);
    NextMove move;
    if (result.proof && !result.proof->orders.empty()) {
        move.run = first_move_of(mission, *problem.start, result.proof->orders,
                                 result.proof->winning_tick);
        move.leads_to_an_objective = true;
    } else if (const std::optional<Attempt>& attempt = result.attempt) {
        if (!attempt->orders.empty()) {
            move.run = first_move_of(mission, *problem.start, attempt->orders, attempt->last_tick);
        }
        move.leads_to_an_objective = attempt->makes_progress;
        move.obstacle = attempt->enemies.empty() ? none : attempt->enemies.front();
    }
    if (move.run && !move.leads_to_an_objective && !move.run->task &&
        std::ranges::none_of(move.run->ghosts, goes_somewhere)) {
        move.run.reset();
    }
    return move;
}

}  // namespace nightjar::solver

#include "solver/search/checking.hpp"

namespace nightjar::solver {
namespace {

/// An enemy is named if it watches the way at least this much, against the worst.
constexpr float least_blame = 0.25F;
constexpr int most_enemies_named = 4;

Check check_win(Workspace& workspace, const Node& node, std::vector<formats::TimedOrder> orders) {
    const VerificationRun on_time =
        verify_orders(workspace.mission, workspace.problem, orders, 0, workspace.meter);
    // Orders are kept for as long as the latest run may need them.
    std::erase_if(orders, [&](const formats::TimedOrder& timed) {
        return timed.tick > on_time.tick + widest_margin_ticks;
    });
    const TimingMargin margin =
        on_time.is_won_unseen
            ? measure_margin(workspace.mission, workspace.problem, orders, workspace.meter)
            : TimingMargin{};
    if (margin.ticks == 0) {
        return {.fault = count_of(node.plan)};
    }
    return {Proof{std::move(orders), on_time.tick, margin}};
}

/// Blames whoever has furthest to go if all must gather, and otherwise whoever is nearest.
void explain(Workspace& workspace, const Node& node, const Rollout& rollout, const Goal& goal,
             Attempt& attempt) {
    const auto field_for = [&](int who) -> const CostField& {
        return field_of(workspace, node.plan, rollout, who, goal);
    };
    const auto best_cell = [&](int who) {
        return field_for(who).cheapest_of(cells_reached(workspace, rollout, who));
    };
    const auto cost_for = [&](int who) { return field_for(who).costs[best_cell(who)]; };
    const int who = goal.area ? std::ranges::max(goal.operatives, {}, cost_for)
                              : std::ranges::min(goal.operatives, {}, cost_for);
    attempt.goal = describe(workspace.mission.level, goal);
    if (cost_for(who) >= hopeless) {
        return;
    }
    const Obstruction obstruction =
        obstruction_from(workspace, rollout, who, field_for(who), best_cell(who));
    attempt.operative = who;
    attempt.stopped_at = obstruction.at;
    attempt.enemies =
        indices_where(obstruction.blame, [](float one) { return one >= least_blame; });
    std::ranges::stable_sort(attempt.enemies, std::greater(),
                             [&](int enemy) { return obstruction.blame[enemy]; });
    attempt.enemies.resize(std::min(count_of(attempt.enemies), most_enemies_named));
}

}  // namespace

Check check_plan(Workspace& workspace, const Node& root, const Node& node, int margin) {
    Realisation realisation = realise(workspace, node, margin);
    if (realisation.fault != none) {
        return {.fault = realisation.fault};
    }
    if (realisation.is_won) {
        return check_win(workspace, node, std::move(realisation.orders));
    }
    const Rollout rollout(workspace, node.plan, {node.runs.front()}, node.cells,
                          (node.last_tick - node.runs.front().now()) / ticks_per_step, margin + 1);
    const sim::State& end = rollout.recording().end;
    Attempt attempt{std::move(realisation.orders), node.last_tick,
                    needed_objectives(workspace.mission.level), node.steps_done,
                    node.assessment.stage.depth > root.assessment.stage.depth};
    std::erase_if(attempt.objectives,
                  [&](int objective) { return end.objectives[objective] != sim::Progress::done; });
    const std::vector<Goal> goals =
        goals_in(workspace.mission, workspace.problem, end, node.steps_done);
    if (node.assessment.goal < count_of(goals)) {
        explain(workspace, node, rollout, goals[node.assessment.goal], attempt);
    }
    Check check{.attempt = std::move(attempt)};
    if (realisation.prefix && node.plan.size() > 1) {
        check.continuation = first_node(workspace, std::move(*realisation.prefix), node.steps_done);
    }
    if (check.continuation) {
        evaluate(workspace, *check.continuation, margin);
    }
    return check;
}

}  // namespace nightjar::solver

#include "solver/search/realisation.hpp"

#include "solver/search/real_run.hpp"

namespace nightjar::solver {
namespace {

constexpr int most_tries = 12;
constexpr float trouble_radius = 0.5F;
constexpr int steps_of_trouble = 8;
/// Time for the last to arrive, since they may be a little behind the plan.
constexpr int steps_to_settle = 5;

std::vector<formats::TimedOrder> all_orders(const Plan& plan, std::span<const Itinerary> squad,
                                            int last_tick) {
    std::vector<formats::TimedOrder> orders;
    for (const Itinerary& itinerary : squad) {
        std::ranges::copy(itinerary.orders, std::back_inserter(orders));
    }
    for (const auto& manoeuvre : plan) {
        std::ranges::copy(manoeuvre->orders, std::back_inserter(orders));
    }
    std::erase_if(orders, [&](const formats::TimedOrder& timed) { return timed.tick > last_tick; });
    std::ranges::stable_sort(orders, {}, &formats::TimedOrder::tick);
    return orders;
}

const CostField* field_to_end_in(Workspace& workspace, const Node& node, const sim::State& end,
                                 int who) {
    const std::vector<Goal> goals =
        goals_in(workspace.mission, workspace.problem, end, node.steps_done);
    if (node.assessment.is_won || node.assessment.goal >= count_of(goals) ||
        end.operatives[who].captive) {
        return nullptr;
    }
    return &workspace.fields.field_for(workspace.problem, end, who,
                                       latest_of(node.plan, who).part_of(who)->mobility,
                                       goals[node.assessment.goal]);
}

/// Fills in `result` if no run has trouble. It gets a prefix up to `resting_tick`, unless that is
/// `none`.
std::optional<Trouble> play_every_run(Workspace& workspace, const PlannedOrders& planned,
                                      int resting_tick, Realisation& result) {
    const Prefix& before = *planned.node.prefix;
    Runs rested;
    result.is_won = true;
    for (int run = 0; run < count_of(before.runs); ++run) {
        RealRun real = play_for_real(workspace, planned, run, resting_tick);
        if (real.trouble) {
            return real.trouble;
        }
        result.is_won = result.is_won && real.is_won;
        if (real.kept) {
            rested.push_back(std::move(*real.kept));
        }
    }
    result.orders = before.orders;
    std::ranges::copy(planned.orders, std::back_inserter(result.orders));
    if (rested.size() == before.runs.size()) {
        result.prefix = {result.orders, std::move(rested)};
        std::erase_if(result.prefix->orders,
                      [&](const formats::TimedOrder& timed) { return timed.tick >= resting_tick; });
    }
    return std::nullopt;
}

}  // namespace

Realisation realise(Workspace& workspace, const Node& node, int margin) {
    const Runs& first_runs = node.prefix->runs;
    const Plan& plan = node.plan;
    const auto first_after = [&](int tick) {
        const int index = find_index(plan, [&](const auto& one) { return one->end_tick > tick; });
        return index == none ? count_of(plan) : index;
    };
    const int steps = (node.last_tick - first_runs.front().now()) / ticks_per_step;
    PlanRecording expected = record(workspace, plan, first_runs, steps, Detail::enemies);
    const Timeline& timeline = expected.timeline;
    if (expected.is_spoilt) {
        return {{}, first_after(timeline.tick_of(timeline.last_step()))};
    }
    const int operatives = count_of(node.cells);
    std::vector<std::vector<KeepOut>> trouble_spots(operatives);
    std::vector<Itinerary> squad;
    const int resting_tick = node.last_tick - (steps_at_rest - steps_to_settle) * ticks_per_step;
    const bool can_rest = !node.assessment.is_won && first_after(resting_tick) == count_of(plan);
    int fault = none;
    for (int tries = 0; tries < most_tries && !workspace.meter.is_spent(); ++tries) {
        for (int who = count_of(squad); who < operatives; ++who) {
            Itinerary itinerary =
                plan_itinerary(workspace, plan, timeline,
                               {who, margin, trouble_spots[who], squad,
                                field_to_end_in(workspace, node, expected.end, who)});
            if (itinerary.fault != none) {
                return {{}, itinerary.fault};
            }
            squad.push_back(std::move(itinerary));
        }
        const PlannedOrders planned_orders{node, expected, squad,
                                           all_orders(plan, squad, node.last_tick)};
        Realisation result;
        const std::optional<Trouble> trouble =
            play_every_run(workspace, planned_orders, can_rest ? resting_tick : none, result);
        if (!trouble) {
            return result;
        }
        fault = first_after(trouble->tick);
        if (trouble->operative == none) {
            break;
        }
        const int step = timeline.step_of(trouble->tick);
        trouble_spots[trouble->operative].push_back(
            {trouble->at, trouble_radius, {step - steps_of_trouble, step + steps_of_trouble}});
        squad.resize(trouble->operative);
    }
    return {{}, fault == none ? count_of(plan) : fault};
}

}  // namespace nightjar::solver

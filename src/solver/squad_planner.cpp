#include "solver/squad_planner.hpp"

#include "replay/playback.hpp"
#include "sim/squad/task_rules.hpp"
#include "solver/roles.hpp"
#include "solver/routes/route_orders.hpp"

namespace nightjar::solver {
namespace {

constexpr int most_attempts = 4;
constexpr int most_tries_to_meet = 6;
/// How long an operative who has no route yet may need to get out of the way.
constexpr int ticks_to_make_way = 3 * ticks_per_second;
/// The pause between arriving and ordering a task, and again after the task ends.
constexpr int ticks_to_settle_down = 3;
/// Extra time allowed, since operatives lose some in stepping around each other.
constexpr int ticks_of_grace = 2 * ticks_per_second;

int ticks_of_work(const Subgoal& subgoal) {
    return to_ticks(sim::rules_of(subgoal.task->kind).seconds) + 2 * ticks_to_settle_down;
}

/// Where an enemy's attention has been drawn, however slightly.
std::optional<Vec2> disturbance_in(const sim::State& state) {
    for (const sim::Enemy& enemy : state.enemies) {
        if (enemy.is_active() && enemy.senses.glimpsed != none) {
            return state.operatives[enemy.senses.glimpsed].at;
        }
        if (enemy.is_active() && (enemy.senses.heard || enemy.senses.sees_footprints)) {
            return enemy.knowledge.clue;
        }
    }
    return std::nullopt;
}

bool is_at_rest(const sim::Operative& operative) {
    return operative.path.empty() && !operative.task.is_active();
}

/// Plays orders until they have been carried out. Returns where it went wrong, if it did.
std::optional<Vec2> play_plan(const sim::Mission& mission, const Subgoal& subgoal,
                              SubgoalPlan& plan, int last_tick, WorkMeter& meter) {
    sim::State& state = plan.end;
    sim::Events events;
    while (state.outcome == sim::Outcome::playing && meter.spend() &&
           state.tick < last_tick + ticks_of_grace &&
           (state.tick < last_tick || !std::ranges::all_of(state.operatives, is_at_rest))) {
        replay::tick_with(mission, state, plan.orders, events);
        if (const std::optional<Vec2> place = disturbance_in(state)) {
            return place;
        }
    }
    const bool is_done = subgoal.task ? sim::first_of<sim::TaskDone>(events) != nullptr
                                      : state.objectives[subgoal.objective] == sim::Progress::done;
    if (state.outcome == sim::Outcome::won || (state.outcome == sim::Outcome::playing && is_done &&
                                               std::ranges::all_of(state.operatives, is_at_rest))) {
        return std::nullopt;
    }
    return state.operatives[subgoal.operatives.front()].at;
}

/// Prioritised planning: finds routes one operative at a time, each avoiding the earlier routes.
class SquadPlanner {
public:
    SquadPlanner(const PatrolRecording& patrols, const WalkGrid& grid, const sim::State& start,
                 const PlanSettings& settings, std::span<const KeepOut> trouble_spots)
        : patrols_(patrols),
          grid_(grid),
          start_(start),
          margin_ticks_(to_ticks(settings.margin_seconds)),
          // The next plan begins with a pause as long as the margin.
          ticks_to_linger_(to_ticks(settings.linger_seconds) + margin_ticks_),
          last_tick_(start.tick + to_ticks(settings.shortest_seconds)),
          trouble_spots_(trouble_spots) {}

    [[nodiscard]] int last_tick() const { return last_tick_; }

    /// Returns a plan, not yet played, if every operative has a route.
    PlanResult route_squad(std::span<const SquadRole> roles, const Subgoal& subgoal,
                           WorkMeter& meter) {
        // A late arrival can make the others wait for longer than they safely could.
        const auto must_leave_too_soon = [&](const std::optional<TimedRoute>& one) {
            return one && one->stay.to < last_tick_ + ticks_to_linger_;
        };
        for (int tries = 0; tries < most_tries_to_meet; ++tries) {
            routes_.assign(start_.operatives.size(), std::nullopt);
            for (const SquadRole& role : roles) {
                if (const std::optional<ClosestApproach> closest =
                        route_operative(role, subgoal, meter)) {
                    return {.stuck = role.operative, .closest = *closest};
                }
            }
            if (std::ranges::none_of(routes_, must_leave_too_soon)) {
                return {SubgoalPlan{orders(roles, subgoal), start_}};
            }
        }
        return {};
    }

private:
    /// Finds and stores one operative's route. If there is none, returns how near the search got.
    std::optional<ClosestApproach> route_operative(const SquadRole& role, const Subgoal& subgoal,
                                                   WorkMeter& meter) {
        const int work = role.does_the_task ? ticks_of_work(subgoal) : 0;
        const Hazards hazards(patrols_, role.operative, margin_ticks_,
                              keep_outs_for(role.operative));
        // The pause at the start leaves room for the first order to come early.
        const RouteResult result = find_route(grid_, hazards,
                                              {.start = start_.operatives[role.operative].at,
                                               .departure = start_.tick + margin_ticks_,
                                               .distances = role.distances,
                                               .distance = role.distance,
                                               .ticks_of_work = work,
                                               .stay_until = last_tick_,
                                               .ticks_to_linger = ticks_to_linger_},
                                              meter);
        if (!result.route) {
            return result.closest;
        }
        routes_[role.operative] = smoothed_route(*result.route, grid_, hazards);
        last_tick_ = std::max(last_tick_, result.route->stay.from + work);
        return std::nullopt;
    }

    [[nodiscard]] std::vector<KeepOut> keep_outs_for(int operative) const {
        std::vector<KeepOut> keep_outs;
        std::ranges::copy_if(trouble_spots_, std::back_inserter(keep_outs),
                             [&](const KeepOut& spot) { return spot.when.to > start_.tick; });
        for (int other = 0; other < count_of(start_.operatives); ++other) {
            if (other == operative) {
                continue;
            }
            // Two who start close together must not count as being in each other's way.
            constexpr float most_of_the_gap = 0.9F;
            const sim::Operative& mate = start_.operatives[other];
            const float gap = distance(mate.at, start_.operatives[operative].at);
            const float radius = std::min(room_between_operatives, most_of_the_gap * gap);
            const TimedRoute route = routes_[other].value_or(TimedRoute{mate.at});
            int arrival = start_.tick;
            for (const auto& [line, pace, when] : route.moves) {
                keep_outs.push_back({{line.from, line.from}, {arrival, when.from}, radius});
                keep_outs.push_back({line, when, radius});
                arrival = when.to;
            }
            const bool stays = mate.captive || routes_[other];
            const int until = stays ? patrols_.last_tick() : arrival + ticks_to_make_way;
            keep_outs.push_back({{route.end(), route.end()}, {arrival, until}, radius});
        }
        return keep_outs;
    }

    [[nodiscard]] std::vector<formats::TimedOrder> orders(std::span<const SquadRole> roles,
                                                          const Subgoal& subgoal) const {
        std::vector<formats::TimedOrder> all;
        for (const SquadRole& role : roles) {
            const Hazards hazards(patrols_, role.operative, margin_ticks_, {});
            std::ranges::copy(
                orders_for(*routes_[role.operative], hazards, start_, role.operative, last_tick_),
                std::back_inserter(all));
        }
        // The task comes last, because the routes do not allow for what it changes.
        if (subgoal.task) {
            all.push_back(
                {last_tick_ - ticks_of_work(subgoal) + ticks_to_settle_down, *subgoal.task});
        }
        std::ranges::stable_sort(all, {}, &formats::TimedOrder::tick);
        return all;
    }

    const PatrolRecording& patrols_;
    const WalkGrid& grid_;
    const sim::State& start_;
    int margin_ticks_;
    int ticks_to_linger_;
    int last_tick_;
    std::span<const KeepOut> trouble_spots_;
    /// By operative.
    std::vector<std::optional<TimedRoute>> routes_;
};

}  // namespace

KeepOut trouble_spot(Vec2 place, int tick) {
    constexpr float radius = 0.6F;
    constexpr int ticks_either_side = ticks_per_second / 2;
    return {{place, place}, {tick - ticks_either_side, tick + ticks_either_side}, radius};
}

PlanResult plan_subgoal(const sim::Mission& mission, const WalkGrid& grid, const sim::State& start,
                        const Subgoal& subgoal, const PlanSettings& settings,
                        std::vector<KeepOut> trouble_spots, WorkMeter& meter) {
    std::vector<SquadRole> roles = roles_in(mission, grid, start, subgoal, settings.leaves_room);
    int ticks_of_walking = 0;
    for (const SquadRole& role : roles) {
        if (role.distance == no_path) {
            return {.stuck = role.operative, .closest = {start.operatives[role.operative].at}};
        }
        const level::OperativeStats& stats = mission.operative_stats(role.operative);
        ticks_of_walking =
            std::max(ticks_of_walking, ticks_to_cover(role.distance, Pace::walk, stats));
    }
    const PatrolRecording patrols(mission, start,
                                  ticks_of_walking + to_ticks(settings.extra_seconds), meter);
    PlanResult failure;
    for (int attempts = 0; attempts < most_attempts; ++attempts) {
        SquadPlanner planner(patrols, grid, start, settings, trouble_spots);
        PlanResult result = planner.route_squad(roles, subgoal, meter);
        if (!result.plan) {
            // Retry with the stuck operative first, so that the others' routes cannot block theirs.
            const auto stuck = std::ranges::find(roles, result.stuck, &SquadRole::operative);
            if (stuck == roles.begin() || stuck == roles.end()) {
                return result;
            }
            std::rotate(roles.begin(), stuck, stuck + 1);
            failure = result;
            continue;
        }
        const std::optional<Vec2> trouble =
            play_plan(mission, subgoal, *result.plan, planner.last_tick(), meter);
        if (!trouble) {
            return result;
        }
        trouble_spots.push_back(trouble_spot(*trouble, result.plan->end.tick));
    }
    return failure;
}

}  // namespace nightjar::solver

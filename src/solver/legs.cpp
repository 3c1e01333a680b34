#include "solver/legs.hpp"

#include "replay/playback.hpp"
#include "sim/squad/task_rules.hpp"
#include "solver/roles.hpp"
#include "solver/route_orders.hpp"

namespace nightjar {
namespace {

constexpr int most_plans_for_a_leg = 4;
constexpr int most_tries_to_meet = 6;
/// How long one who has yet to be given a route may need to get out of the way.
constexpr int ticks_to_make_way = 3 * ticks_per_second;
/// From arriving to the order for a task, and from its end to the end of the leg.
constexpr int ticks_to_settle_down = 3;
/// Stepping round each other can make the squad late.
constexpr int ticks_of_grace = 2 * ticks_per_second;

int ticks_of_work(const Errand& errand) {
    return to_ticks(rules_of(errand.task->kind).seconds) + 2 * ticks_to_settle_down;
}

/// Where an enemy's attention has been drawn, however slightly.
std::optional<Vec2> disturbance_in(const State& state) {
    for (const Enemy& enemy : state.enemies) {
        if (enemy.is_active() && enemy.senses.glimpsed != none) {
            return state.operatives[enemy.senses.glimpsed].at;
        }
        if (enemy.is_active() && (enemy.senses.heard || enemy.senses.sees_footprints)) {
            return enemy.knowledge.clue;
        }
    }
    return std::nullopt;
}

bool is_at_rest(const Operative& operative) {
    return operative.path.empty() && !operative.task.is_active();
}

/// Plays orders until they have been carried out. Returns where it went wrong, if it did.
std::optional<Vec2> play_leg(const Mission& mission, const Errand& errand, Leg& leg, int last_tick,
                             Effort& effort) {
    State& state = leg.end;
    Events events;
    while (state.outcome == Outcome::playing && effort.spend() &&
           state.tick < last_tick + ticks_of_grace &&
           (state.tick < last_tick || !std::ranges::all_of(state.operatives, is_at_rest))) {
        tick_with(mission, state, leg.orders, events);
        if (const std::optional<Vec2> place = disturbance_in(state)) {
            return place;
        }
    }
    const bool is_done = errand.task ? first_of<TaskDone>(events) != nullptr
                                     : state.objectives[errand.objective] == Progress::done;
    if (state.outcome == Outcome::won || (state.outcome == Outcome::playing && is_done &&
                                          std::ranges::all_of(state.operatives, is_at_rest))) {
        return std::nullopt;
    }
    return state.operatives[errand.operatives.front()].at;
}

/// Finds routes for the squad one by one, each keeping clear of those before.
class SquadPlanner {
public:
    SquadPlanner(const Vigil& vigil, const Lattice& lattice, const State& start,
                 const Tactics& tactics, std::span<const KeepOut> trouble_spots)
        : vigil_(vigil),
          lattice_(lattice),
          start_(start),
          margin_ticks_(to_ticks(tactics.margin_seconds)),
          // The next leg begins with a pause as long as the margin.
          ticks_to_linger_(to_ticks(tactics.linger_seconds) + margin_ticks_),
          last_tick_(start.tick + to_ticks(tactics.shortest_seconds)),
          trouble_spots_(trouble_spots) {}

    [[nodiscard]] int last_tick() const { return last_tick_; }

    /// Gives a leg that has yet to be played, if everyone has a route.
    LegResult plan(std::span<const SquadRole> roles, const Errand& errand, Effort& effort) {
        // A late arrival can make the others wait for longer than they safely could.
        const auto must_leave_too_soon = [&](const std::optional<Itinerary>& one) {
            return one && one->stay.to < last_tick_ + ticks_to_linger_;
        };
        for (int tries = 0; tries < most_tries_to_meet; ++tries) {
            itineraries_.assign(start_.operatives.size(), std::nullopt);
            for (const SquadRole& role : roles) {
                if (const std::optional<ClosestApproach> closest = route(role, errand, effort)) {
                    return {.stuck = role.operative, .closest = *closest};
                }
            }
            if (std::ranges::none_of(itineraries_, must_leave_too_soon)) {
                return {Leg{orders(roles, errand), start_}};
            }
        }
        return {};
    }

private:
    /// Returns how near they got, if there is no route.
    std::optional<ClosestApproach> route(const SquadRole& role, const Errand& errand,
                                         Effort& effort) {
        const int work = role.does_the_task ? ticks_of_work(errand) : 0;
        const Hazards hazards(vigil_, role.operative, margin_ticks_, keep_outs_for(role.operative));
        // The pause at the start leaves room for the first order to come early.
        const RouteResult result = find_route(lattice_, hazards,
                                              {.start = start_.operatives[role.operative].at,
                                               .departure = start_.tick + margin_ticks_,
                                               .distances = role.distances,
                                               .distance = role.distance,
                                               .ticks_of_work = work,
                                               .stay_until = last_tick_,
                                               .ticks_to_linger = ticks_to_linger_},
                                              effort);
        if (!result.itinerary) {
            return result.closest;
        }
        itineraries_[role.operative] = straightened(*result.itinerary, lattice_, hazards);
        last_tick_ = std::max(last_tick_, result.itinerary->stay.from + work);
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
            const Operative& mate = start_.operatives[other];
            const float gap = distance(mate.at, start_.operatives[operative].at);
            const float radius = std::min(room_between_operatives, most_of_the_gap * gap);
            const Itinerary itinerary = itineraries_[other].value_or(Itinerary{mate.at});
            int arrival = start_.tick;
            for (const auto& [line, pace, when] : itinerary.strides) {
                keep_outs.push_back({{line.from, line.from}, {arrival, when.from}, radius});
                keep_outs.push_back({line, when, radius});
                arrival = when.to;
            }
            const bool stays = mate.captive || itineraries_[other];
            const int until = stays ? vigil_.last_tick() : arrival + ticks_to_make_way;
            keep_outs.push_back({{itinerary.end(), itinerary.end()}, {arrival, until}, radius});
        }
        return keep_outs;
    }

    [[nodiscard]] std::vector<TimedOrder> orders(std::span<const SquadRole> roles,
                                                 const Errand& errand) const {
        std::vector<TimedOrder> all;
        for (const SquadRole& role : roles) {
            const Hazards hazards(vigil_, role.operative, margin_ticks_, {});
            std::ranges::copy(orders_for(*itineraries_[role.operative], hazards, start_,
                                         role.operative, last_tick_),
                              std::back_inserter(all));
        }
        // The task comes last of all, because the routes know nothing of what it changes.
        if (errand.task) {
            all.push_back(
                {last_tick_ - ticks_of_work(errand) + ticks_to_settle_down, *errand.task});
        }
        std::ranges::stable_sort(all, {}, &TimedOrder::tick);
        return all;
    }

    const Vigil& vigil_;
    const Lattice& lattice_;
    const State& start_;
    int margin_ticks_;
    int ticks_to_linger_;
    int last_tick_;
    std::span<const KeepOut> trouble_spots_;
    /// By operative.
    std::vector<std::optional<Itinerary>> itineraries_;
};

}  // namespace

KeepOut trouble_spot(Vec2 place, int tick) {
    constexpr float radius = 0.6F;
    constexpr int ticks_either_side = ticks_per_second / 2;
    return {{place, place}, {tick - ticks_either_side, tick + ticks_either_side}, radius};
}

LegResult attempt_leg(const Mission& mission, const Lattice& lattice, const State& start,
                      const Errand& errand, const Tactics& tactics,
                      std::vector<KeepOut> trouble_spots, Effort& effort) {
    std::vector<SquadRole> roles = roles_in(mission, lattice, start, errand, tactics.leaves_room);
    int ticks_of_walking = 0;
    for (const SquadRole& role : roles) {
        if (role.distance == no_way) {
            return {.stuck = role.operative, .closest = {start.operatives[role.operative].at}};
        }
        const OperativeStats& stats = mission.operative_stats(role.operative);
        ticks_of_walking =
            std::max(ticks_of_walking, ticks_to_cover(role.distance, Pace::walk, stats));
    }
    const Vigil vigil(mission, start, ticks_of_walking + to_ticks(tactics.patience_seconds),
                      effort);
    LegResult failure;
    for (int plans = 0; plans < most_plans_for_a_leg; ++plans) {
        SquadPlanner planner(vigil, lattice, start, tactics, trouble_spots);
        LegResult result = planner.plan(roles, errand, effort);
        if (!result.leg) {
            // Whoever chooses a route first is not hemmed in by the others.
            const auto stuck = std::ranges::find(roles, result.stuck, &SquadRole::operative);
            if (stuck == roles.begin() || stuck == roles.end()) {
                return result;
            }
            std::rotate(roles.begin(), stuck, stuck + 1);
            failure = result;
            continue;
        }
        const std::optional<Vec2> trouble =
            play_leg(mission, errand, *result.leg, planner.last_tick(), effort);
        if (!trouble) {
            return result;
        }
        trouble_spots.push_back(trouble_spot(*trouble, result.leg->end.tick));
    }
    return failure;
}

}  // namespace nightjar

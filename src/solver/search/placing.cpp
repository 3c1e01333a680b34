#include "solver/search/placing.hpp"

#include <numeric>

#include "sim/squad/reach.hpp"
#include "sim/squad/tasks.hpp"

namespace nightjar::solver {
namespace {

/// Metres beyond arm's length from which the simulation is left to make the last approach.
constexpr float slack_for_an_enemy = 1.7F;
constexpr float slack_for_a_thing = 0.7F;
/// Metres between operatives. Any nearer, and a move order would pick another spot.
constexpr float elbow_room = 0.9F;
/// After one manoeuvre, an operative needs this long to get to the middle of a cell.
constexpr int steps_between_manoeuvres = 4;
constexpr int steps_to_get_ready = 2;
constexpr int most_cells_tested = 30;
constexpr int most_moments_tested = 12;
constexpr float shortest_hold = 5;
constexpr float longest_hold = 25;

/// The orders that are given at once.
std::span<const sim::Order> first_orders(const sim::Use& use) {
    return {use.orders.begin(), std::ranges::find_if(use.orders, &sim::Order::is_queued)};
}

template <class Item>
void shuffle(std::vector<Item>& items, Random& random) {
    for (int index = count_of(items) - 1; index > 0; --index) {
        std::swap(items[index], items[random.below(index + 1)]);
    }
}

}  // namespace

Placer::Zone Placer::zone_of(const sim::Use& use, const sim::Order& order,
                             const sim::State& state) const {
    const sim::Mission& mission = workspace_.mission;
    if (use.from || !is_task(order.kind)) {
        return {use.from.value_or(order.point), 2 * workspace_.site.grid.spacing};
    }
    const sim::OrderContext request{mission, state, order};
    const sim::TaskRules& rules = sim::rules_of(order.kind);
    if (rules.reach == sim::Reach::anywhere) {
        const Rect map = mission.level.terrain.bounds();
        return {map.centre(), length(map.size())};
    }
    const bool has_target = !order.target.is_nothing();
    Zone zone{has_target ? place_of(mission, state, order.target) : aim_point(request, order.point),
              rules.reach == sim::Reach::touch ? sim::arm_length + slack_for_an_enemy
                                               : request.stats().*rules.range};
    if (order.target.is_thing()) {
        zone.radius += length(mission.level.things[order.target.index].body.bounds.size()) / 2;
    }
    return zone;
}

bool Placer::could_ever_begin(const sim::Use& use, const sim::State& state) const {
    return std::ranges::all_of(first_orders(use), [&](const sim::Order& order) {
        const Flood* flood = rollout_.flood_of(order.who);
        if (flood == nullptr) {
            return state.operatives[order.who].is_aboard();
        }
        const auto [centre, radius] = zone_of(use, order, state);
        constexpr float large = 15;
        return radius > large ||
               flood->ever().meets(workspace_.site.grid.cells_within(centre, radius));
    });
}

bool Placer::is_free(int operative, int step) const {
    return latest_of(plan_, operative).end_tick <=
           rollout_.timeline().tick_of(step - steps_between_manoeuvres);
}

std::vector<int> Placer::cells_to_stand_in(int operative, int step, const Stamp& zone,
                                           const Proposal& others) const {
    const Flood& flood = *rollout_.flood_of(operative);
    const StepRange ready{step, std::min(step + steps_to_get_ready, rollout_.last_step())};
    std::vector<int> cells;
    if (!flood.at(step).meets(zone)) {
        return cells;
    }
    zone.for_each([&](int cell) {
        const auto is_in_the_way = [&](const Actor& other) {
            return distance(other.start.at, workspace_.site.grid.centre_of(cell)) < elbow_room;
        };
        if (flood.at(step).contains(cell) && rollout_.dangers_of(operative).can_wait(cell, ready) &&
            std::ranges::none_of(others.actors, is_in_the_way)) {
            cells.push_back(cell);
        }
    });
    return cells;
}

Actor Placer::actor_at(int operative, int cell, int step) const {
    const Mobility& mobility = latest_of(plan_, operative).part_of(operative)->mobility;
    const WalkGrid& grid =
        workspace_.grids.grid_for(rollout_.timeline().obstacles_at(step), mobility.medium());
    const StepRange soon{step, std::min(step + steps_per_second / 2, rollout_.last_step())};
    const bool is_crawling = mobility.can(Pace::crawl) &&
                             !rollout_.dangers_of(operative).is_safe(cell, Pace::walk, soon);
    return {.who = operative,
            .start = {cell, workspace_.grids.place_in(grid, cell), is_crawling},
            .mobility = mobility};
}

std::optional<Actor> Placer::actor_for(const sim::Use& use, const sim::Order& order, int step,
                                       std::vector<int> cells, const Goal& goal) {
    if (use.from || !is_task(order.kind)) {
        return actor_at(order.who, cells[random_.below(count_of(cells))], step);
    }
    const CellGrid& grid = workspace_.site.grid;
    const sim::State& state =
        rollout_.recording().snapshots[step / steps_between_snapshots].front().state;
    const sim::OrderContext request{workspace_.mission, state, order};
    const sim::TaskRules& rules = sim::rules_of(order.kind);
    const Dangers& dangers = rollout_.dangers_of(order.who);
    if (rules.reach == sim::Reach::lob && !request.self().disguised && use.orders.size() == 1) {
        const int work = steps_to_cover(rules.seconds, 1) + steps_between_manoeuvres;
        std::erase_if(cells, [&](int cell) {
            return !dangers.can_wait(cell, {step, std::min(step + work, rollout_.last_step())}) ||
                   !is_in_reach(request, grid.centre_of(cell), -grid.spacing / 2);
        });
        if (cells.empty()) {
            return std::nullopt;
        }
        Actor actor = actor_at(order.who, cells[random_.below(count_of(cells))], step);
        actor.start.is_crawling = true;
        std::ranges::for_each(cells, [&](int cell) { actor.options.append(cell); });
        return actor;
    }
    shuffle(cells, random_);
    if (rules.reach == sim::Reach::anywhere) {
        // Somewhere that stays safe, since a body may be left there, and otherwise far on.
        constexpr int cells_compared = 300;
        const CostField& field = field_of(workspace_, plan_, rollout_, order.who, goal);
        cells.resize(std::min(count_of(cells), cells_compared));
        return actor_at(order.who,
                        std::ranges::min(cells, {},
                                         [&](int cell) {
                                             return std::pair(
                                                 !dangers.is_safe(cell, Pace::crawl,
                                                                  {step, rollout_.last_step()}),
                                                 field.costs[cell]);
                                         }),
                        step);
    }
    const bool is_after_a_man =
        order.target.is_enemy() && state.enemies[order.target.index].is_present();
    cells.resize(std::min(count_of(cells), most_cells_tested));
    for (const float slack : {0.0F, is_after_a_man ? slack_for_an_enemy : slack_for_a_thing}) {
        for (const int cell : cells) {
            const Vec2 from = grid.centre_of(cell);
            if (is_in_reach(request, from, rules.reach == sim::Reach::touch ? slack : 0) &&
                (rules.check_from == nullptr || !rules.check_from(request, from))) {
                return actor_at(order.who, cell, step);
            }
        }
    }
    return std::nullopt;
}

std::optional<Proposal> Placer::propose_at(const sim::Use& use, const Goal& goal, int snapshot,
                                           int& tries_left) {
    const int step = snapshot * steps_between_snapshots;
    const sim::State& state = rollout_.recording().snapshots[snapshot].front().state;
    if (!std::ranges::all_of(use.orders,
                             [&](const sim::Order& order) { return is_free(order.who, step); })) {
        return std::nullopt;
    }
    Proposal proposal{use.orders, {}};
    for (const sim::Order& order : first_orders(use)) {
        if (is_task(order.kind) &&
            (sim::refusal_of({workspace_.mission, state, order}) ||
             ticks_until_ready(workspace_.mission, state, order.who, order.kind) > 0)) {
            return std::nullopt;
        }
        if (rollout_.flood_of(order.who) == nullptr) {
            --tries_left;
            continue;
        }
        const Zone zone = zone_of(use, order, state);
        auto& [known, stamp] = zones_[order.who];
        if (known.radius != zone.radius || distance(known.centre, zone.centre) > zone.radius / 10) {
            known = zone;
            stamp = workspace_.site.grid.cells_within(zone.centre, zone.radius);
        }
        std::vector<int> cells = cells_to_stand_in(order.who, step, stamp, proposal);
        if (cells.empty()) {
            return std::nullopt;
        }
        std::optional<Actor> actor = actor_for(use, order, step, std::move(cells), goal);
        if (!actor) {
            // A small zone is quick to test, and may be open for only a moment.
            constexpr float small = 5;
            tries_left -= zone.radius > small ? 1 : 0;
            return std::nullopt;
        }
        proposal.actors.push_back(std::move(*actor));
    }
    proposal.ticks_to_hold =
        steps_to_cover(random_.between(shortest_hold, longest_hold), 1) * ticks_per_step;
    return proposal;
}

std::vector<int> Placer::shuffled_times() {
    std::vector<int> times(snapshots());
    std::iota(times.begin(), times.end(), 0);
    const float share = random_.fraction();
    std::ranges::rotate(
        times, times.begin() + static_cast<int>(share * share * static_cast<float>(times.size())));
    return times;
}

std::optional<Placing> Placer::place(const sim::Use& use, const Goal& goal) {
    // The very first chance is the tightest, so a later one is often better.
    int chances_to_skip = random_.below(3);
    int tries_left = most_moments_tested;
    std::optional<Placing> found;
    zones_.clear();
    for (const int snapshot : shuffled_times()) {
        std::optional<Proposal> proposal = propose_at(use, goal, snapshot, tries_left);
        if ((found && !proposal) || tries_left < 0) {
            break;
        }
        if (proposal) {
            found = {snapshot, std::move(*proposal)};
            if (chances_to_skip-- == 0) {
                break;
            }
        }
    }
    return found;
}

std::optional<Placing> Placer::gather(const Goal& goal) {
    const CellGrid& grid = workspace_.site.grid;
    const Stamp area =
        cells_of(workspace_.mission, workspace_.site, rollout_.recording().end, goal);
    // Those who arrive together need time to go one after another.
    int chances_to_skip =
        random_.below(3) + (3 + random_.below(8)) * (count_of(goal.operatives) - 1);
    std::optional<Placing> found;
    for (int snapshot = 0; snapshot < snapshots() && chances_to_skip >= 0; ++snapshot) {
        const int step = snapshot * steps_between_snapshots;
        const sim::State& state = rollout_.recording().snapshots[snapshot].front().state;
        Proposal proposal;
        const auto join = [&](int who) {
            if (rollout_.flood_of(who) == nullptr) {
                return contains(*goal.area, state.operatives[who].at);
            }
            std::vector<int> cells;
            if (is_free(who, step)) {
                cells = cells_to_stand_in(who, step, area, proposal);
            }
            if (!cells.empty()) {
                shuffle(cells, random_);
                cells.resize(std::min(count_of(cells), 4));
                const int cell = std::ranges::min(
                    cells, {}, [&](int one) { return distance(grid.centre_of(one), goal.place); });
                proposal.actors.push_back(actor_at(who, cell, step));
            }
            return !cells.empty();
        };
        if ((goal.objective == none || state.objectives[goal.objective] == sim::Progress::open) &&
            std::ranges::all_of(goal.operatives, join)) {
            found = {snapshot, std::move(proposal)};
            --chances_to_skip;
        }
    }
    return found;
}

}  // namespace nightjar::solver

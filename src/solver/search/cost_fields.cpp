#include "solver/search/cost_fields.hpp"

#include <numbers>
#include <queue>
#include <ranges>

#include "core/hash.hpp"
#include "sim/abilities/cut.hpp"
#include "sim/squad/reach.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/things/door.hpp"

namespace nightjar::solver {
namespace {

/// A diver fears this share of what others do.
constexpr float share_under_water = 0.3F;
constexpr float cost_of_a_door = 4;
constexpr float cost_of_a_locked_door = 80;
constexpr float cost_of_a_fence = 8;
constexpr float cost_of_a_window = 25;
/// For going on the water anywhere but at a boat, on top of the way to fetch one.
constexpr float cost_of_having_no_boat = 60;
constexpr float metres_to_board = 3;
constexpr float metres_from_a_fence = 0.7F;
constexpr std::size_t most_fields_kept = 150;

bool can_anyone_cut(const sim::Mission& mission, const Problem& problem, const sim::State& state) {
    return std::ranges::any_of(std::views::iota(0, count_of(state.operatives)), [&](int who) {
        return !state.operatives[who].captive &&
               problem.restrictions.allow({who, level::OrderKind::cut}) &&
               sim::is_able(mission.level.operatives[who].type, level::OrderKind::cut);
    });
}

}  // namespace

/// All that a field depends on, apart from its goal and its grid.
struct CostFields::Terms {
    std::vector<int> watchers;
    std::vector<int> shut_doors;
    std::vector<int> locked_doors;
    /// The cells that boats are in, for someone who cannot swim.
    std::vector<int> boats;
    bool can_cut = false;
    bool dives = false;
};

int CostField::cheapest_of(const CellSet& cells) const {
    int cheapest = none;
    cells.for_each([&](int cell) {
        cheapest = cheapest == none || costs[cell] < costs[cheapest] ? cell : cheapest;
    });
    return cheapest;
}

Stamp cells_of(const sim::Mission& mission, const Site& site, const sim::State& state,
               const Goal& goal) {
    constexpr float inside = 0.1F;
    constexpr float slack = 0.7F;
    constexpr float widest_thing = 6;
    if (goal.area) {
        return site.grid.cells_in(grown(*goal.area, -inside));
    }
    const sim::Order order = goal.step && is_task(goal.step->kind)
                                 ? *goal.step
                                 : sim::Order{.who = goal.operatives.front(),
                                              .kind = level::OrderKind::use,
                                              .target = goal.target};
    const sim::OrderContext request{mission, state, order};
    const sim::TaskRules& rules = sim::rules_of(order.kind);
    if (goal.step && rules.aim == sim::Aim::nothing) {
        return site.grid.cells_in(mission.level.terrain.bounds());
    }
    if (!goal.step && goal.target.is_nothing()) {
        return site.grid.cells_within(goal.place, 2 * site.grid.spacing);
    }
    const bool is_touch = rules.reach == sim::Reach::touch;
    return site.grid
        .cells_within(goal.place, is_touch ? widest_thing : request.stats().*rules.range)
        .where([&](int cell) {
            const Vec2 from = site.grid.centre_of(cell);
            return rules.reach == sim::Reach::shot
                       ? is_in_range_and_sight(request, from)
                       : is_in_reach(request, from, is_touch ? slack : 0);
        });
}

CostFields::Terms CostFields::terms_for(const Problem& problem, const sim::State& state,
                                        int operative, const Mobility& mobility) const {
    Terms terms;
    terms.dives = mobility.dive_ticks > 0;
    const bool has_uniform = state.operatives[operative].supplies.uniforms > 0 &&
                             problem.restrictions.allow({operative, level::OrderKind::disguise});
    for (int enemy = 0; enemy < count_of(state.enemies); ++enemy) {
        if (state.enemies[enemy].is_active() &&
            (!has_uniform || mission_.stats_of(enemy).sees_through_disguise > 0)) {
            terms.watchers.push_back(enemy);
        }
    }
    for (const int door : mission_.doors) {
        const level::ThingSetup& setup = mission_.level.things[door];
        const sim::Thing& thing = state.things[door];
        const bool has_key = setup.key != none && state.things[setup.key].gone;
        if (setup.circuit != none || (sim::is_locked(setup, thing) && !has_key)) {
            if (!thing.on && !thing.gone) {
                terms.locked_doors.push_back(door);
            }
        } else if (!thing.gone && (!thing.on || thing.ticks_left > 0)) {
            terms.shut_doors.push_back(door);
        }
    }
    for (int thing = 0; thing < count_of(state.things); ++thing) {
        if (mission_.level.things[thing].floats() && !mobility.can(Pace::swim)) {
            terms.boats.push_back(site_.grid.cell_at(pose_of_thing(mission_, state, thing).at));
        }
    }
    terms.can_cut = can_anyone_cut(mission_, problem, state);
    return terms;
}

const CostField& CostFields::field_for(const Problem& problem, const sim::State& state,
                                       int operative, const Mobility& mobility, const Goal& goal) {
    const Terms terms = terms_for(problem, state, operative, mobility);
    const WalkGrid& grid = grids_.grid_for(
        state.removed_obstacles, terms.boats.empty() ? mobility.medium() : sim::Medium::amphibious);
    const Stamp cells = cells_of(mission_, site_, state, goal);
    Hasher key;
    for (const auto* list :
         {&terms.watchers, &terms.shut_doors, &terms.locked_doors, &terms.boats}) {
        key.add(*list);
    }
    key.add(std::array{terms.can_cut, terms.dives, grid.medium == sim::Medium::land});
    key.add(grid.obstacles);
    for (const Portal& portal : mobility.portals) {
        key.add(std::array{portal.from, portal.to, portal.steps});
    }
    for (const Stamp::Word& word : cells.words()) {
        key.add(word.index);
        key.add(word.bits);
    }
    const auto [entry, is_new] = known_.try_emplace(key.hash());
    if (is_new) {
        entry->second = search(terms, grid, mobility, cells);
    }
    return entry->second;
}

void CostFields::trim() {
    if (known_.size() > most_fields_kept) {
        known_.clear();
    }
}

std::vector<float> CostFields::costs_of_a_metre(const Terms& terms) const {
    std::vector<float> costs(site_.inside_of(site_.things), 1);
    for (const int enemy : terms.watchers) {
        for (const auto& [cell, cost] : watches_[enemy]) {
            costs[cell] +=
                terms.dives && site_.open_water.contains(cell) ? cost * share_under_water : cost;
        }
    }
    const auto add_doors = [&](const std::vector<int>& doors, float cost) {
        for (const int door : doors) {
            site_.doorways[door].for_each([&](int cell) { costs[cell] += cost; });
        }
    };
    add_doors(terms.shut_doors, cost_of_a_door);
    add_doors(terms.locked_doors, cost_of_a_locked_door);
    return costs;
}

CostFields::Shortcuts CostFields::shortcuts_for(const Terms& terms, const WalkGrid& grid,
                                                const Mobility& mobility) const {
    constexpr float metres_in_a_step = 0.25F;
    Shortcuts shortcuts;
    for (const Portal& portal : mobility.portals) {
        shortcuts.emplace(
            portal.to, Shortcut{portal.from, metres_in_a_step * static_cast<float>(portal.steps)});
    }
    const auto join = [&](Vec2 one, Vec2 other, float cost) {
        const int first = site_.grid.cell_at(one);
        const int second = site_.grid.cell_at(other);
        if (grid.open.contains(first) && grid.open.contains(second)) {
            shortcuts.emplace(first, Shortcut{second, cost});
            shortcuts.emplace(second, Shortcut{first, cost});
        }
    };
    const level::Terrain& terrain = mission_.level.terrain;
    for (const level::Link& link : terrain.links) {
        if (link.type == level::LinkType::window) {
            join(link.from, link.to, cost_of_a_window);
        }
    }
    for (const auto& [at, across] : sim::places_to_cut(terrain)) {
        const Vec2 one = at + across * metres_from_a_fence;
        const Vec2 other = at - across * metres_from_a_fence;
        if (terms.can_cut && mission_.storey_at(one) == mission_.storey_at(other)) {
            join(one, other, cost_of_a_fence);
        }
    }
    return shortcuts;
}

/// Dijkstra's search, backwards from the goal.
CostField CostFields::search(const Terms& terms, const WalkGrid& grid, const Mobility& mobility,
                             const Stamp& goal) const {
    const std::vector<float> metre = costs_of_a_metre(terms);
    const Shortcuts shortcuts = shortcuts_for(terms, grid, mobility);
    CellSet has_shortcut = site_.no_cells();
    for (const auto& [to, shortcut] : shortcuts) {
        has_shortcut.insert(to);
    }
    const auto cost_of_boarding = [&](int cell) {
        float gap = hopeless;
        for (const int boat : terms.boats) {
            gap = std::min(gap, distance(site_.grid.centre_of(boat), site_.grid.centre_of(cell)));
        }
        return gap < metres_to_board ? 0 : cost_of_having_no_boat + gap;
    };
    CostField field{std::vector(metre.size(), hopeless), std::vector(metre.size(), none)};
    using Entry = std::pair<float, int>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
    const auto reach = [&](int cell, float cost, int next) {
        if (cost < field.costs[cell]) {
            field.costs[cell] = cost;
            field.next[cell] = next;
            open.emplace(cost, cell);
        }
    };
    goal.for_each([&](int cell) { reach(cell, grid.open.contains(cell) ? 0 : hopeless, none); });
    while (!open.empty()) {
        const float cost = open.top().first;
        const int cell = open.top().second;
        open.pop();
        if (cost > field.costs[cell]) {
            continue;
        }
        const bool needs_a_boat = !terms.boats.empty() && site_.deep_water.contains(cell);
        grid.for_neighbours_of(cell, [&](int from, bool is_diagonal) {
            const float metres =
                site_.grid.spacing * (is_diagonal ? std::numbers::sqrt2_v<float> : 1);
            const bool boards = needs_a_boat && !site_.deep_water.contains(from);
            reach(from, cost + metres * metre[cell] + (boards ? cost_of_boarding(cell) : 0), cell);
        });
        if (has_shortcut.contains(cell)) {
            for (auto [one, end] = shortcuts.equal_range(cell); one != end; ++one) {
                const auto& [from, toll] = one->second;
                reach(from, cost + toll + metre[cell] + metre[from], cell);
            }
        }
    }
    return field;
}

}  // namespace nightjar::solver

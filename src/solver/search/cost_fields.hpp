#pragma once

// How hard it looks to get to a goal from each cell. This only steers the search.

#include "solver/search/goals.hpp"
#include "solver/search/watches.hpp"

namespace nightjar::solver {

/// The cost from a cell that has no way to the goal.
constexpr float hopeless = 2000;

struct CostField {
    /// In metres of unwatched ground, for each cell.
    std::vector<float> costs;
    /// The next cell on the cheapest way, or `none`.
    std::vector<int> next;

    /// The cheapest of some cells, or `none` if there are none.
    [[nodiscard]] int cheapest_of(const CellSet& cells) const;
};

/// Finds and remembers cost fields. They ignore time, and let the squad through anything that it
/// might deal with, at a price: cones, doors, fences, windows and water.
class CostFields {
public:
    CostFields(const sim::Mission& mission, const Site& site, WalkGrids& grids,
               const std::vector<Watch>& watches)
        : mission_(mission), site_(site), grids_(grids), watches_(watches) {}

    /// The field stays valid until `trim` is called.
    const CostField& field_for(const Problem& problem, const sim::State& state, int operative,
                               const Mobility& mobility, const Goal& goal);
    void trim();

private:
    struct Terms;
    struct Shortcut {
        int from = 0;
        float cost = 0;
    };
    using Shortcuts = std::multimap<int, Shortcut>;

    [[nodiscard]] Terms terms_for(const Problem& problem, const sim::State& state, int operative,
                                  const Mobility& mobility) const;
    [[nodiscard]] std::vector<float> costs_of_a_metre(const Terms& terms) const;
    [[nodiscard]] Shortcuts shortcuts_for(const Terms& terms, const WalkGrid& grid,
                                          const Mobility& mobility) const;
    [[nodiscard]] CostField search(const Terms& terms, const WalkGrid& grid,
                                   const Mobility& mobility, const Stamp& goal) const;

    const sim::Mission& mission_;
    const Site& site_;
    WalkGrids& grids_;
    const std::vector<Watch>& watches_;
    std::unordered_map<std::uint64_t, CostField> known_;
};

/// The cells from which a goal looks done.
Stamp cells_of(const sim::Mission& mission, const Site& site, const sim::State& state,
               const Goal& goal);

}  // namespace nightjar::solver

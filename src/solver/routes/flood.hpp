#pragma once

#include "solver/routes/dangers.hpp"

namespace nightjar::solver {

/// One move of a route, to a neighbouring cell or through a portal.
struct Hop {
    int from = 0;
    int to = 0;
    StepRange when;
    Pace pace = Pace::walk;
    /// Points into the operative's `Mobility`. Null for a move to a neighbour.
    const Portal* portal = nullptr;
};

/// Every cell in which an operative could be, in each step, without having been noticed. It spreads
/// at each pace that is safe, and loses the cells that become unsafe. So the search never has to
/// choose a route: it asks where someone could be, and traces the way there afterwards.
class Flood {
public:
    /// Spreads from `start` until the last of `steps`, or until nowhere is left. All the arguments
    /// but those two must outlive the flood.
    Flood(const Site& site, WalkGrids& grids, const Timeline& timeline, const Mobility& mobility,
          const Dangers& dangers, CellSet start, StepRange steps);

    /// The steps in which the operative has somewhere to be.
    [[nodiscard]] StepRange steps() const {
        return {first_step_, first_step_ + count_of(layers_) - 1};
    }
    [[nodiscard]] const CellSet& at(int step) const { return layers_[step - first_step_]; }
    /// The cells that are reached in any step.
    [[nodiscard]] const CellSet& ever() const { return ever_; }

    /// The way to a cell of `at(step)`, arriving as early as can be. Between hops they wait.
    [[nodiscard]] std::vector<Hop> route_to(int cell, int step) const;

private:
    /// Moves at one pace along edges of one length.
    struct Gait {
        Pace pace = Pace::walk;
        bool is_diagonal = false;
        int steps = 0;
    };

    [[nodiscard]] const WalkGrid& grid_at(int step) const;
    void spread(const Gait& gait, int step, CellSet& layer);
    [[nodiscard]] bool can_take(const Portal& portal, int arrival) const;
    [[nodiscard]] Hop hop_into(int cell, int step, const Hop& next) const;

    const Site& site_;
    const Mobility& mobility_;
    const Dangers& dangers_;
    int first_step_;
    /// From each step at which the grid changes.
    std::map<int, const WalkGrid*> grids_;
    std::vector<Gait> gaits_;
    std::vector<CellSet> layers_;
    CellSet ever_;
    /// Scratch space for `spread`.
    CellSet leaving_;
    CellSet arriving_;
};

}  // namespace nightjar::solver

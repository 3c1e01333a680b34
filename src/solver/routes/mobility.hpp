#pragma once

// How one operative can get about, as they are at present.

#include "core/enum.hpp"
#include "solver/grid/walk_grid.hpp"

namespace nightjar::solver {

enum class Pace { walk, run, swim, crawl };

/// A way between two cells that are not neighbours: a link, or in or out of a hideout.
struct Portal {
    int from = 0;
    int to = 0;
    int steps = 0;
    /// The cells that must be safe throughout, at `pace`.
    std::vector<int> exposed;
    Pace pace = Pace::walk;
    sim::Order order;
};

struct Mobility {
    /// Metres a second. Zero for a pace that the operative cannot keep.
    [[nodiscard]] float speed(Pace pace) const { return speeds[static_cast<int>(pace)]; }
    [[nodiscard]] bool can(Pace pace) const { return speed(pace) > 0; }
    [[nodiscard]] sim::Medium medium() const {
        return can(Pace::swim) ? sim::Medium::amphibious : sim::Medium::land;
    }

    /// A swimmer dives by the clock, whenever she is in open water and has her breath back. That
    /// way no route needs to remember how long she has been under.
    [[nodiscard]] bool is_time_to_dive(int tick) const;

    /// Whether the same places are dangerous to both.
    [[nodiscard]] bool shares_dangers_with(const Mobility& other) const;

    std::array<float, enum_count<Pace>> speeds = {};
    bool is_disguised = false;
    int dive_ticks = 0;
    int footprint_ticks = 0;
    std::vector<Portal> portals;
};

/// With `may_dive` false, a swimmer keeps to the surface.
Mobility mobility_of(const sim::Mission& mission, const Site& site, WalkGrids& grids,
                     const sim::State& state, int operative, bool may_dive);

/// The whole steps that it takes to go a distance.
int steps_to_cover(float metres, float speed);

}  // namespace nightjar::solver

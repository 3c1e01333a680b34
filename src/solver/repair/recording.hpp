#pragma once

#include "formats/scenarios/scenario.hpp"

namespace nightjar::solver {

/// The orders that one operative was given in one tick. A repair moves them together.
struct OrderGroup {
    int who = 0;
    /// Indices into the scenario's `written_orders`.
    std::vector<int> orders = {};
    int recorded_tick = 0;
    /// The same operative's group before this one, or `none`, and the ticks since that.
    int previous = none;
    int recorded_gap = 0;
};

/// A scenario's orders in the form that a repair works on.
struct Recording {
    /// The scenario must outlive this, and have been scheduled.
    explicit Recording(const formats::Scenario& broken);

    /// The scenario with each group at a new tick, and as much time after the last as before.
    /// The run never gets shorter, since that could hide what a `never` forbids.
    /// A group whose tick is `none` comes after `end_tick`, and so has no effect.
    [[nodiscard]] formats::Scenario retimed(const std::vector<int>& ticks, int end_tick) const;

    const formats::Scenario& scenario;
    /// In order of time.
    std::vector<OrderGroup> groups;
    /// From the last order to the end of the run.
    int tail_ticks = 0;
};

}  // namespace nightjar::solver

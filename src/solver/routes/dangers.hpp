#pragma once

#include "solver/routes/mobility.hpp"
#include "solver/routes/scene.hpp"

namespace nightjar::solver {

/// What the enemies do over a stretch of time, step by step, while nobody disturbs them.
struct Timeline {
    [[nodiscard]] int last_step() const { return count_of(scenes) - 1; }
    [[nodiscard]] int tick_of(int step) const { return first_tick + step * ticks_per_step; }
    [[nodiscard]] int step_of(int tick) const { return (tick - first_tick) / ticks_per_step; }

    int first_tick = 0;
    std::vector<Scene> scenes;
    /// The obstacles that are out of place, from each step at which they change.
    std::map<int, sim::RemovedObstacles> obstacles;

    [[nodiscard]] const sim::RemovedObstacles& obstacles_at(int step) const {
        return std::prev(obstacles.upper_bound(step))->second;
    }
};

/// A range of steps, including both ends.
struct StepRange {
    int first = 0;
    int last = 0;
};

/// How many steps later a trail of footprints or scent may still be found. Zero if none can be.
int steps_that_trails_last(const sim::Mission& mission, const Site& site);

/// The cells in which one operative would be noticed or blocked, in each step and at each pace.
class Dangers {
public:
    /// A cell counts as unsafe from `margin` steps before a danger until as long after it.
    Dangers(const sim::Mission& mission, const Site& site, const Timeline& timeline,
            const Mobility& mobility, StepRange steps, int margin);

    [[nodiscard]] const CellSet& unsafe(int step, Pace pace) const {
        const Masks& masks = masks_[step - first_step_];
        return pace == Pace::run ? masks.running
                                 : (pace == Pace::walk ? masks.walking : masks.crawling);
    }

    /// The cells in which no stance is safe.
    [[nodiscard]] const CellSet& unsafe_to_wait(int step) const {
        return masks_[step - first_step_].*waiting_;
    }

    [[nodiscard]] bool is_safe(int cell, Pace pace, StepRange when) const;
    [[nodiscard]] bool can_wait(int cell, StepRange when) const;

    /// Makes cells unsafe at every pace, in those of the steps that this object covers.
    void forbid(const Stamp& cells, StepRange when);

private:
    struct Masks {
        CellSet crawling;
        CellSet walking;
        CellSet running;
        /// Only for someone in uniform, who may be safe upright where they are not lying down.
        CellSet either;
    };

    [[nodiscard]] Masks masks_of(const Timeline& timeline, int step) const;
    void avoid_trails(const Timeline& timeline, Mark::Kind kind, int lifetime,
                      const CellSet& ground);

    const sim::Mission& mission_;
    const Site& site_;
    const Mobility& mobility_;
    int first_step_;
    std::vector<Masks> masks_;
    CellSet Masks::* waiting_;
};

}  // namespace nightjar::solver

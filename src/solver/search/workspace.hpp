#pragma once

#include "solver/budget.hpp"
#include "solver/problem.hpp"
#include "solver/routes/scene.hpp"
#include "solver/search/cost_fields.hpp"
#include "solver/search/manoeuvre.hpp"

namespace nightjar::solver {

/// All that one thread of the search works with. Its caches never change a result.
struct Workspace {
    /// The arguments must outlive the workspace.
    Workspace(const sim::Mission& original, const Site& shared_site, const Problem& asked,
              const std::vector<Watch>& watches, StampStore& store)
        : twin(original.twin()),
          mission(*twin),
          site(shared_site),
          problem(asked),
          parking(parking_place(mission)),
          grids(mission, site),
          scenes(mission, site, store),
          fields(mission, site, grids, watches) {}

    /// Call between jobs, when nothing points into the caches.
    void trim() {
        grids.trim();
        scenes.trim();
        fields.trim();
    }

    std::unique_ptr<sim::Mission> twin;
    const sim::Mission& mission;
    const Site& site;
    const Problem& problem;
    Vec2 parking;
    WalkGrids grids;
    SceneReader scenes;
    CostFields fields;
    /// For the job in hand.
    WorkMeter meter;
};

}  // namespace nightjar::solver

#pragma once

#include <stop_token>

#include "sim/mission.hpp"
#include "solver/grid/cell_grid.hpp"

namespace nightjar::solver {

/// Long enough for most rounds and sweeps to repeat several times.
constexpr int usual_exposure_seconds = 120;

/// The fraction of the time, from 0 to 1, that someone in each stance would be seen.
struct Exposure {
    float standing = 0;
    float crawling = 0;
};

/// How much of the time someone at the centre of each cell would be in an enemy's sight.
struct ExposureGrid {
    CellGrid grid;
    int seconds = 0;
    /// Indexed by cell. Empty where there is no floor.
    std::vector<std::optional<Exposure>> cells;

    [[nodiscard]] std::optional<Exposure> at(Vec2 place) const {
        return cells[grid.cell_at(place)];
    }
};

/// Measures the first `seconds` of the mission, with the enemies undisturbed. The result is
/// incomplete if `stop` is triggered.
ExposureGrid measure_exposure(const sim::Mission& mission, int seconds = usual_exposure_seconds,
                              const std::stop_token& stop = {});

}  // namespace nightjar::solver

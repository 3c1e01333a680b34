#pragma once

#include <stop_token>

#include "solver/lattice.hpp"

namespace nightjar {

/// Long enough for most rounds and sweeps to repeat several times.
constexpr int usual_exposure_seconds = 120;

/// Shares of the time, from 0 to 1.
struct Watchedness {
    float standing = 0;
    float crawling = 0;
};

/// How much of the time someone at the centre of each cell would be in an enemy's sight.
struct ExposureGrid {
    CellGrid grid;
    int seconds = 0;
    /// By cell. There is nothing where there is no floor.
    std::vector<std::optional<Watchedness>> cells;

    [[nodiscard]] std::optional<Watchedness> at(Vec2 place) const {
        return cells[grid.cell_at(place)];
    }
};

/// Over the first `seconds` of the mission, with the enemies left undisturbed. If it is told to
/// stop, the result is incomplete.
ExposureGrid measure_exposure(const Mission& mission, int seconds = usual_exposure_seconds,
                              const std::stop_token& stop = {});

}  // namespace nightjar

#pragma once

// Each measures the game's own code beside a baseline, and prints the ratios.
// docs/performance.md has the methods and the latest figures.

#include <filesystem>

#include "formats/library.hpp"

namespace nightjar::benchmarks {

void measure_birds(const Library& library);
void measure_cones(const Library& library);
void measure_paths(const Library& library);
void measure_missions(const Library& library);
void measure_limits(const Library& library);
/// It needs a display.
void measure_frames(const Library& library);

/// A map and its problems, in the Moving AI format.
void measure_maze(const std::filesystem::path& map, const std::filesystem::path& problems);

}  // namespace nightjar::benchmarks

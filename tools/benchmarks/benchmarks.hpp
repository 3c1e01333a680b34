#pragma once

// Each measures the game's own code beside a baseline, and prints the ratios.
// docs/performance.md has the methods and the latest figures.

#include <filesystem>

#include "formats/asset_database.hpp"
#include "support/namespaces.hpp"

namespace nightjar::benchmarks {

void measure_birds(const AssetDatabase& library);
void measure_cones(const AssetDatabase& library);
void measure_paths(const AssetDatabase& library);
void measure_missions(const AssetDatabase& library);
void measure_doors(const AssetDatabase& library);
void measure_limits(const AssetDatabase& library);
/// It needs a display.
void measure_frames(const AssetDatabase& library);

/// A map and its problems, in the Moving AI format.
void measure_maze(const std::filesystem::path& map, const std::filesystem::path& problems);

}  // namespace nightjar::benchmarks

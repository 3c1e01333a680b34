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
void measure_crowds(const AssetDatabase& library);
void measure_wins(const AssetDatabase& library);
void measure_routes(const AssetDatabase& library);
/// These three need a display.
void measure_frames(const AssetDatabase& library);
void measure_hitches(const AssetDatabase& library);
void measure_editor(const AssetDatabase& library);

/// What `wins` and `hitches` do, for any scenario.
void measure_ticks_of(const AssetDatabase& library, const std::filesystem::path& file);
void measure_frames_of(const AssetDatabase& library, const std::filesystem::path& file);

/// A map and its problems, in the Moving AI format.
void measure_maze(const std::filesystem::path& map, const std::filesystem::path& problems);

}  // namespace nightjar::benchmarks

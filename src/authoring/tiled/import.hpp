#pragma once

// Converting a map from the Tiled editor. `map.hpp` reads either of its formats, `scene.hpp` works
// out what each object is, `conversion.hpp` makes items of them, and `level_writer.hpp` checks the
// level.

#include <filesystem>
#include <optional>

#include "formats/asset_database.hpp"

namespace nightjar::authoring::tiled {

constexpr json::Range metres_per_tile_range{0.01, 100};

/// Each of these replaces the map's property of the same name.
struct Overrides {
    std::optional<double> metres_per_tile = {};
    std::optional<int> format = {};
};

/// Gives the text of a level that loads, or else reports why not. Warns of all that is left
/// out.
std::optional<std::string> import_map(const std::filesystem::path& path,
                                      const formats::AssetDatabase& library,
                                      const Overrides& overrides, files::Diagnostics& diagnostics);

}  // namespace nightjar::authoring::tiled

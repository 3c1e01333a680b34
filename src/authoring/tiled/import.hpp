#pragma once

// Converting a map from the Tiled editor. `map.hpp` reads either of its formats, `scene.hpp` works
// out what each object is, `conversion.hpp` makes items of them, and `level_writer.hpp` checks the
// level.

#include <filesystem>
#include <optional>

#include "formats/asset_database.hpp"

namespace nightjar::authoring::tiled {

constexpr json::Range metres_per_tile_range{0.01, 100};

/// Gives the text of a level that loads, or else reports why not. Warns of all that is left
/// out. `metres_per_tile` overrides the map's property of that name.
std::optional<std::string> import_map(const std::filesystem::path& path,
                                      const formats::AssetDatabase& library,
                                      std::optional<double> metres_per_tile,
                                      files::Diagnostics& diagnostics);

}  // namespace nightjar::authoring::tiled

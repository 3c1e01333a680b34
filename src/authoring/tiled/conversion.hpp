#pragma once

// Turning the objects and tiles of a map into the items of a level.

#include "authoring/tiled/level_writer.hpp"
#include "authoring/tiled/scene.hpp"

namespace nightjar::authoring::tiled {

constexpr const char* how_to_ignore = "the property \"ignore\" would leave it out";

/// What every step of the conversion shares.
struct Conversion {
    const Map& map;
    const Classes& classes;
    Transform to_metres;
    LevelWriter& level;
    ImportLog& log;
    Scene scene{map, classes, to_metres, log};
    Quota tile_shapes{16 * 512 * 512, "shapes in the tile layers"};
    Quota unmerged_shapes{600'000, "separate shapes in the tile layers"};
    /// Many objects may refer to one long route.
    Quota field_bytes{std::size_t{4} << 20, "bytes of routes, zones and other properties"};
};

/// Converting returns whether it found anything that a level can hold.
bool convert_object(const SceneObject& object, Conversion& conversion);
bool convert_tiles(const Layer& layer, Conversion& conversion);

}  // namespace nightjar::authoring::tiled

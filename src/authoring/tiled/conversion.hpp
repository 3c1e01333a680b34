#pragma once

// Turning the objects and tiles of a map into the items of a level.

#include "authoring/tiled/item_writer.hpp"

namespace nightjar::tiled {

constexpr const char* how_to_ignore = "the property \"ignore\" would leave it out";

struct Conversion {
    const Map& map;
    const Classes& classes;
    Transform to_metres;
    Scene& scene;
    ItemWriter& items;
    ImportLog& log;
    Quota tile_shapes{16 * 512 * 512, "shapes in the tile layers"};
    Quota unmerged_shapes{600'000, "separate shapes in the tile layers"};
};

/// One of the items that a tile stands for.
struct TilePart {
    ItemPrototype prototype;
    /// The part's shape within the unit square of the tile's picture. Empty for the whole tile.
    std::optional<PlacedShape> geometry;
};

/// `kind` may be null, as a tile can be solid without a class.
std::vector<TilePart> parts_of_tile(const TileUse& use, const LevelClass* kind,
                                    const Properties& properties, const Location& location,
                                    Conversion& conversion);

/// Converting returns whether it found anything that a level can hold.
bool convert_object(const SceneObject& object, Conversion& conversion);
bool convert_tiles(const Layer& layer, Conversion& conversion);

}  // namespace nightjar::tiled

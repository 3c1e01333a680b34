#pragma once

// A Tiled map as it is in either format, with templates applied and groups flattened. All lengths
// are in pixels.

#include <cstdint>
#include <cstdlib>
#include <filesystem>
#include <map>

#include "authoring/tiled/properties.hpp"

namespace nightjar::authoring::tiled {

struct Tileset;
struct Tile;

/// A tile as it is used in a cell or by an object.
struct TileUse {
    /// Null for no tile.
    const Tileset* tileset = nullptr;
    /// Null for a tile that its tileset says nothing about.
    const Tile* tile = nullptr;
    bool flips_diagonally = false;
    bool flips_horizontally = false;
    bool flips_vertically = false;

    auto operator<=>(const TileUse&) const = default;
};

enum class ObjectShape { rectangle, ellipse, capsule, point, polygon, polyline, text };

struct MapObject {
    Location location;
    int number = 0;
    std::string name;
    std::string class_name;
    ObjectShape form = ObjectShape::rectangle;
    /// What the object turns about, and what its points are measured from.
    Vec2 origin;
    Vec2 size;
    float rotation = 0;
    std::vector<Vec2> points;
    TileUse tile;
    bool is_visible = true;
    Properties properties;
};

struct Tile {
    Location location;
    int number = 0;
    std::string class_name;
    Vec2 size;
    Properties properties;
    std::vector<MapObject> collision_shapes;
};

struct Tileset {
    std::string name;
    Vec2 tile_size;
    Vec2 drawing_offset;
    /// Where a tile object's origin is, from (0, 0) at its top left to (1, 1).
    Vec2 anchor;
    /// Whether tiles are stretched to the map's grid, and whether stretching keeps their shape.
    bool fills_cell = false;
    bool keeps_aspect = false;
    /// Zero if the number of tiles is not known.
    std::uint32_t tile_count = 0;
    /// Inherited by each tile of the set.
    Properties properties;
    std::map<std::uint32_t, Tile> tiles;
};

/// Tilesets by the global id of their first tile.
using TilesetIndex = std::map<std::uint32_t, const Tileset*>;

/// A rectangle of cells. Each holds a tile's global id and flips, or zero.
struct Chunk {
    int column = 0;
    int row = 0;
    int width = 0;
    std::vector<std::uint32_t> cells;

    [[nodiscard]] Vec2 corner_of(int index, Vec2 cell_size) const {
        const auto [down, across] = std::div(index, width);
        return {static_cast<float>(column + across) * cell_size.x,
                static_cast<float>(row + down) * cell_size.y};
    }
};

struct LayerLabel {
    std::string class_name;
    std::string name;
};

/// A layer's offset, visibility and properties include those of the groups that it is in.
struct Layer {
    Location location;
    std::string name;
    /// The class and name of the layer, and then of each group that it is in.
    std::vector<LayerLabel> labels;
    Vec2 offset;
    bool is_visible = true;
    Properties properties;
    std::vector<Chunk> chunks;
    std::vector<MapObject> objects;
};

struct Map {
    Location location;
    Vec2 size_in_cells;
    Vec2 cell_size;
    bool is_infinite = false;
    Properties properties;
    std::vector<std::unique_ptr<Tileset>> tilesets;
    TilesetIndex index;
    /// From the bottom up.
    std::vector<Layer> layers;
};

/// Warns of layers that it leaves out. Throws `ImportError` for a map that it cannot read.
Map read_map(const std::filesystem::path& path, ImportLog& log);

}  // namespace nightjar::authoring::tiled

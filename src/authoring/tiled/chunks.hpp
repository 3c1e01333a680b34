#pragma once

#include "authoring/tiled/map.hpp"

namespace nightjar::authoring::tiled {

/// The bits of a global id that are not flips. The fourth flip turns hexagons, and stays set in a
/// map that once had them.
constexpr std::uint32_t id_bits = (1U << 28) - 1;
constexpr json::Range global_id_range{0, std::numeric_limits<std::uint32_t>::max()};

/// The cells of a tile layer, in any encoding. A finite layer is one chunk.
std::vector<Chunk> read_chunks(const Element& layer, bool is_infinite, Quota& cells);

/// The tile that a cell or an object names. Refuses an id that is in none of the tilesets.
TileUse tile_with_id(std::uint32_t global_id, const TilesetIndex& index, const Location& location);

}  // namespace nightjar::authoring::tiled

#pragma once

#include "authoring/tiled/map.hpp"

namespace nightjar::tiled {

constexpr Range global_id_range{0, std::numeric_limits<std::uint32_t>::max()};

/// The cells of a tile layer, in any encoding. A finite layer is one chunk.
std::vector<Chunk> read_chunks(const Element& layer, bool is_infinite, Quota& cells);

}  // namespace nightjar::tiled

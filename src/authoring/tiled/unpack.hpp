#pragma once

#include "formats/xml/spot.hpp"

namespace nightjar::tiled {

/// Decodes Base64 and then `zlib`, `gzip`, `zstd` or no compression. It refuses data that does not
/// come to `size` bytes, and never unpacks more than that.
std::string unpack(std::string_view base64, std::string_view compression, std::size_t size,
                   const Spot& spot);

}  // namespace nightjar::tiled

#pragma once

#include "authoring/tiled/location.hpp"

namespace nightjar::tiled {

/// Decodes Base64 and then `zlib`, `gzip`, `zstd` or no compression. Refuses data that does not
/// come to `size` bytes, and never unpacks more than that.
std::string unpack(std::string_view base64, std::string_view compression, std::size_t size,
                   const Location& location);

}  // namespace nightjar::tiled

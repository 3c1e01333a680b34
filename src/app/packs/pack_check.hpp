#pragma once

#include "formats/asset_database.hpp"

namespace nightjar::app {

/// Whether to look for mistakes of design in each level, which takes a second or so.
enum class Scrutiny { loading, design };

/// Reports all that is wrong with a folder or a zip: its `pack.json`, definitions, pictures, sounds
/// and levels. Null if there is an error.
std::shared_ptr<const level::Pack> check_pack(const std::filesystem::path& path,
                                              const formats::AssetDatabase& shipped,
                                              Scrutiny scrutiny, files::Diagnostics& diagnostics);

/// Reports each of a pack's pictures and sounds that is broken. `pack` may be null.
void check_pack_media(const level::Pack* pack, files::Diagnostics& diagnostics);

}  // namespace nightjar::app

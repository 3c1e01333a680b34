#pragma once

#include <memory>

#include "formats/keys/key_row.hpp"
#include "formats/packs/pack_files.hpp"

namespace nightjar::formats {

/// The keys of `pack.json`.
const KeyRows& pack_keys();

/// Whether a level that `pack.json` lists must be there. While one level is being worked on, the
/// next may not be written yet.
enum class ListedLevels { may_be_missing, must_exist };

/// Reads a folder or a zip. Null if it is over a limit, or its `pack.json` has an error. Its levels
/// and definitions are not looked at.
std::shared_ptr<const level::Pack> load_pack(const std::filesystem::path& path,
                                             files::Diagnostics& diagnostics,
                                             ListedLevels listed = ListedLevels::may_be_missing);

}  // namespace nightjar::formats

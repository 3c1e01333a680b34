#pragma once

#include "app/context.hpp"

namespace nightjar::app {

struct PackArrival {
    /// An index into `LevelList::packs`, or `none` if the pack was refused.
    int pack = none;
    /// What became of it, for the player.
    std::string text;
};

/// Takes a pack that was dropped on the window. A zip is installed. A folder is listed where it is,
/// so that its author can go on changing it.
PackArrival receive_pack(AppContext& context, const std::filesystem::path& dropped);

}  // namespace nightjar::app

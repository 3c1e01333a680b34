#pragma once

// What the screens that save and load have in common.

#include <optional>
#include <string>

#include "app/context.hpp"

namespace nightjar::app {

/// A picture of the mission in play, as a save holds it.
std::string take_thumbnail(AppContext& context);

/// Tells the player how it went. Returns the reason if it failed. Only a named save has a `name`.
std::optional<std::string> save_game(AppContext& context, formats::SaveKind kind,
                                     const formats::SaveSnapshot& moment,
                                     const std::string& name = {});

/// Carries on from a save of the level that is already open, in a pause, so that the player can see
/// where they are.
void restore_game(AppContext& context, const formats::SaveSnapshot& saved);

}  // namespace nightjar::app

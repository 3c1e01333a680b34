#pragma once

// What the screens that save and load have in common.

#include <optional>
#include <string>

#include "app/context.hpp"

namespace nightjar::app {

/// A picture of the mission in play, as a save holds it.
platform::SurfacePtr take_thumbnail(AppContext& context);

/// Has a save written while the game goes on. Only a named save has a `name`.
void start_saving(AppContext& context, formats::SaveKind kind, formats::SaveSnapshot moment,
                  std::string name = {});

/// Tells the player of the saves that have been written since the last call. If one has failed, it
/// returns the reason, for the caller to show.
std::optional<std::string> report_saves(AppContext& context);

/// Carries on from a save of the level that is already open, in a pause, so that the player can see
/// where they are.
void restore_game(AppContext& context, const formats::SaveSnapshot& saved);

}  // namespace nightjar::app

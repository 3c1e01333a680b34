#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// The operative who is chatting to an enemy, or `none`.
int speaker_to(const State& state, int enemy);

/// Ends each chat whose speaker has moved on or been unmasked, or whose listener has been roused.
void update_chats(const World& world);

}  // namespace nightjar::sim

#pragma once

// The one trick of each bot that has one.

#include <functional>

#include "bots/turn.hpp"

namespace nightjar::bots {

/// Claims the operatives that a trick needs in a turn. The rest follow the route. What a tactic
/// remembers is copied with it, for a rewind.
using Tactic = std::function<void(Turn&)>;

Tactic gunman_tactic();
Tactic knife_rusher_tactic();
Tactic bush_camper_tactic();
Tactic lure_farmer_tactic();

}  // namespace nightjar::bots

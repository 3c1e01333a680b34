#pragma once

// Drawing one enemy with the stone or the decoy. Each function claims an operative for a turn.

#include "bots/turn.hpp"

namespace nightjar::bots {

/// Throws stones that lead an enemy towards `ambush`, and then turn his back on it.
void draw_with_stones(Turn& turn, int thrower, int enemy, Vec2 ambush);

/// Throws a stone behind an enemy. Claims nobody unless the throw can be made at once.
void turn_with_stone(Turn& turn, int thrower, int enemy);

/// Puts the decoy within an enemy's hearing, lies in wait to one side, and plays it. Returns false
/// if that cannot be done.
bool draw_with_decoy(Turn& turn, int owner, int enemy);

/// Picks the decoy up, if it lies nearby. Returns false if it does not.
bool fetch_decoy_back(Turn& turn, int owner);

}  // namespace nightjar::bots

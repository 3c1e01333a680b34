#pragma once

#include "bots/turn.hpp"

namespace nightjar::bots {

/// An enemy's health, in points of a weapon's damage, once the bullets that are in the air or
/// ordered in this turn have struck.
float damage_to_kill(const Turn& turn, int enemy);

/// Whether an operative has a round to spare for a gun, and a clear shot from where they stand.
bool has_shot(const Turn& turn, int who, level::OrderKind gun, int enemy);

/// Fires if the gun is ready. A gun that takes time to aim claims the operative.
void fire_at(Turn& turn, int who, level::OrderKind gun, int enemy);

/// Claims an operative who is aiming a gun, so that the shot is not thrown away.
bool keep_aiming(Turn& turn, int who);

/// Sends an operative to knife an enemy, quietly while his back is turned. Returns false if the
/// order would be refused, or the walk is too long.
bool go_for_knife(Turn& turn, int who, int enemy, float longest_walk);

}  // namespace nightjar::bots

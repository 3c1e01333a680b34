#pragma once

// How a bot sizes up enemies, from what a player can see of them.

#include <vector>

#include "bots/turn.hpp"

namespace nightjar::bots {

bool is_armed(const Turn& turn, int enemy);
bool is_on_foot(const Turn& turn, int enemy);
/// Whether an enemy has left its routine, for a noise, a glimpse or a fight.
bool is_roused(const Turn& turn, int enemy);
/// Whether an enemy has seen one of the squad, or is about to.
bool has_noticed(const Turn& turn, int enemy);
bool has_back_to(const Turn& turn, int enemy, Vec2 place);
/// Whether an enemy has his back to a place, and a clue to look into that will keep it so.
bool is_distracted(const Turn& turn, int enemy, Vec2 place);
/// Whether an enemy would see someone standing at a place, if it turned that way.
bool overlooks(const Turn& turn, int enemy, Vec2 place);
/// Whether an enemy overlooks the squad, or the next stretch of its route.
bool is_in_the_way(const Turn& turn, int enemy);

/// The active enemies within so many metres of a place, the nearest first.
std::vector<int> enemies_near(const Turn& turn, Vec2 place, float radius);
std::vector<int> walkers_near(const Turn& turn, Vec2 place, float radius);

}  // namespace nightjar::bots

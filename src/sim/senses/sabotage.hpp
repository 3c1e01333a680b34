#pragma once

// Enemies noticing that power has stopped, a lamp is out or a fence is cut, and putting right what
// they can.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Each source of power or lamp that started on and is now off, and each hole in a fence.
std::vector<Sabotage> sabotage_on_site(const Mission& mission, const State& state);

/// Lets one enemy notice any of it that he did not know of, and forget what has been put right.
void look_for_sabotage(const World& world, int enemy, std::span<const Segment> cover,
                       std::span<const Sabotage> on_site);

/// Where someone who comes from `from` goes to see to the sabotage.
Vec2 place_to_mend(const level::Level& level, const Sabotage& sabotage, Vec2 from);

/// Has an enemy be done with the sabotage that it knows of, and switch it on if he can.
void see_to_sabotage(const World& world, int enemy);

}  // namespace nightjar::sim

#pragma once

// The traces that a squad leaves behind: bodies and footprints.

#include "sim/world.hpp"

namespace nightjar::sim {

/// Whether an enemy who is dead or down lies where it could be found or picked up.
bool is_body_on_ground(const Mission& mission, const State& state, int enemy);
/// The bodies on the ground, and anyone who stands in a trap.
std::vector<int> bodies_to_find(const Mission& mission, const State& state);

/// Leaves a footprint for the step that an operative has just taken, if the ground keeps one.
void leave_footprint(const World& world, int operative);

void fade_footprints(const World& world);

/// Lets one enemy notice any of `bodies` that it did not know of, or footprints fresher than any it
/// has seen. Clues are visible wherever someone crawling would be, and a takedown in the whole
/// cone.
void look_for_clues(const World& world, int enemy, std::span<const Segment> cover,
                    std::span<const int> bodies);

/// Where an enemy would stand to look at something on the ground: a step short of it.
Vec2 place_to_inspect(const World& world, int enemy, Vec2 object);

}  // namespace nightjar::sim

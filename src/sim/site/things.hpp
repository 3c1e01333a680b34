#pragma once

#include "sim/world.hpp"

namespace nightjar {

/// Sets up the things, circuits and clearings of a new State.
void start_things(const Mission& mission, State& state);

/// Opens or shuts a door, or turns a power source or an alarm on or off, and reports it.
void set_thing(const World& world, int thing, bool on, Target by = {});

/// Switches a thing over by hand. One with a timer switches back when that runs out.
void toggle_thing(const World& world, int operative, int index);

/// An explosive thing blows up a moment later.
void destroy_thing(const World& world, int thing, Target by);

/// Whether a bullet can harm it.
bool is_shootable(const Mission& mission, const State& state, int thing);

/// Runs timers, then lets power and doors follow.
void update_things(const World& world);

}  // namespace nightjar

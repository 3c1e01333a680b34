#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Sets up the things, circuits and removed obstacles of a new State.
void start_things(const Mission& mission, State& state);

/// Opens or shuts a door, or turns a power source or an alarm on or off, and reports it.
void set_thing(const World& world, int thing, bool on, level::Target by = {});

/// Toggles a thing by hand. A thing with a timer switches back when the timer runs out.
void toggle_thing(const World& world, int operative, int index);

/// Turns a thing on or off to stay, unless it is destroyed. A door waits for its doorway to clear.
void force_thing(const World& world, int index, bool on);

/// Destroys a thing and reports it. An explosive thing blows up a moment later.
void destroy_thing(const World& world, int thing, level::Target by);

/// Whether a bullet can damage the thing.
bool is_shootable(const Mission& mission, const State& state, int thing);

/// Runs the things' timers, then updates circuits, doors and removed obstacles.
void update_things(const World& world);

}  // namespace nightjar::sim

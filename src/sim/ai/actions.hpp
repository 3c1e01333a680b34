#pragma once

// `action_table.cpp` says what each of these does, and what its parameters are.

#include "sim/ai/catalogue.hpp"

namespace nightjar::actions {

// looking.cpp
void sweep(const Agent& agent);
void look_around(const Agent& agent);
void face_clue(const Agent& agent);
void watch_birds(const Agent& agent);
/// Swings either side of a heading for as long as the enemy rests, after first holding it a while.
void glance_about(const Agent& agent, float heading, float degrees, float seconds_held = 0);

// fighting.cpp
void track(const Agent& agent);
void fire(const Agent& agent);
void fire_when_aimed(const Agent& agent);
void chase(const Agent& agent);
void flee(const Agent& agent);
void go_to_ally(const Agent& agent);
void go_to_alarm(const Agent& agent);

// routine.cpp
void patrol(const Agent& agent);
void wander(const Agent& agent);
void go_back(const Agent& agent);

// searching.cpp
void investigate(const Agent& agent);
void search(const Agent& agent);

}  // namespace nightjar::actions

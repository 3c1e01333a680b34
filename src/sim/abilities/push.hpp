#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// The crate that an operative is pushing, by an order or by walking into it; or `none`.
int crate_pushed_by(const Mission& mission, const State& state, int operative);

/// Sets the velocity of each crate that is being pushed, and of whoever has hold of it.
void push_crates(const World& world);

}  // namespace nightjar::sim

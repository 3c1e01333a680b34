#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Whatever is on no circuit always has power.
inline bool is_powered(const State& state, int circuit) {
    return circuit == none || state.circuits[circuit] == Power::on;
}

/// A circuit has power while all of its sources are on. Its enemies stop and start with it.
void update_circuits(const World& world);

}  // namespace nightjar::sim

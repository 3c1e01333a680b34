#pragma once

#include "sim/world.hpp"

namespace nightjar::sim {

/// Whatever is on no circuit always has power.
inline bool is_powered(const State& state, int circuit) {
    return circuit == none || state.circuits[circuit] == Power::on;
}

/// A circuit has power while all of its sources are on. Its enemies stop and start with it.
void update_circuits(const World& world);

/// Cuts a circuit off whatever its sources do, or ends that and turns its sources on.
void force_circuit(const World& world, int circuit, bool on);

}  // namespace nightjar::sim

#pragma once

// Why a mission is lost, in sentences for the player. Each is empty while there is hope.

#include <string>

#include "sim/world.hpp"

namespace nightjar {

/// It speaks only when it is certain: an objective that it passes may still be too hard.
std::string why_impossible(const Mission& mission, const State& state, const Objective& objective);

std::string cause_of_loss(const Mission& mission, const State& state);

}  // namespace nightjar

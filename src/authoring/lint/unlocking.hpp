#pragma once

// Finds which doors the squad can ever get through. A doubtful door is assumed to open.

#include "authoring/lint/squad_reach.hpp"

namespace nightjar {

/// The switches and generators on a circuit that the squad would need, to change whether it has
/// power, but cannot get at. Empty if it can change that.
std::vector<int> sources_out_of_reach(const Level& level, const SquadReach& range, int circuit);

/// What is out of the way once the squad has used every key and switch that it can reach, then
/// those behind the doors that they open, and so on.
Clearings furthest_clearings(const Mission& mission);

}  // namespace nightjar

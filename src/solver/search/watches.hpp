#pragma once

#include "solver/routes/dangers.hpp"

namespace nightjar::solver {

/// What one enemy adds to the cost of a metre, in each cell that it watches when undisturbed.
using Watch = std::vector<std::pair<int, float>>;

/// One for each enemy.
std::vector<Watch> watches_in(const sim::Mission& mission, const Site& site,
                              const Timeline& timeline);

}  // namespace nightjar::solver

#pragma once

// What a repair says that it did, or could not do.

#include "solver/repair/trial.hpp"

namespace nightjar::solver {

/// A line for each run of an operative's orders that has moved by the same amount.
std::vector<std::string> describe_moves(const formats::Scenario& before,
                                        const formats::Scenario& after);

/// The order that the best trial did not get past, and how it ended. If it told the story,
/// `refusal` says why it still did not pass.
std::string describe_obstacle(const Recording& recording, const Trial& best,
                              const std::string& refusal);

}  // namespace nightjar::solver

#pragma once

// Text that shows whatever a key with a default can change, so that two loads can be compared.

#include "formats/scenario.hpp"

namespace nightjar::test {

std::string summary_of(const Level& level);
std::string summary_of(const Brain& brain);
std::string summary_of(const Scenario& scenario);

}  // namespace nightjar::test

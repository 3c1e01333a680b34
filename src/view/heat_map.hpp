#pragma once

#include "timeline/prover/exposure.hpp"
#include "view/kit/kit.hpp"

namespace nightjar {

/// Fills the canvas with the level, tinted by how much of the time someone standing at each spot
/// would be in sight, and a key below it.
void draw_heat_map(Kit& kit, const Mission& mission, const ExposureGrid& exposure);

}  // namespace nightjar

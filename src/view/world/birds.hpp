#pragma once

#include "view/kit/kit.hpp"
#include "view/scene.hpp"

namespace nightjar {

/// The birds and their shadows, over all else in the world.
void draw_birds(Kit& kit, const Scene& scene);

}  // namespace nightjar

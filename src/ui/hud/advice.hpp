#pragma once

// Which of a level's hints and tips apply.

#include <vector>

#include "render/scene.hpp"

namespace nightjar::ui {

/// The hint for where the selected operative is, or `none`. A later one wins.
int hint_in(const render::Scene& scene);

/// The tips for the selected operative whose areas are at or near a place, nearest first.
std::vector<int> tips_near(const render::Scene& scene, Vec2 place);

}  // namespace nightjar::ui

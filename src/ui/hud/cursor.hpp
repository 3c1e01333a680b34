#pragma once

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar {

/// What the cursor says about the order that a click would give.
struct Advice {
    std::string icon = {};
    /// Empty if there is nothing worth saying.
    std::string text = {};
    bool is_objection = false;
    /// The way that the operative would go first. Empty if they would not.
    Path approach = {};
    Vec2 aim = {};
    /// Each is zero if it does not apply.
    float range = 0;
    float noise = 0;
    Vec2 noise_at = {};
    float blast = 0;
};

/// The scene must have an intent.
Advice advice_for(const Scene& scene);

/// Shows that advice, and the selection box.
void draw_cursor(Kit& kit, const Scene& scene);

}  // namespace nightjar

#pragma once

#include "replay/ghost_run.hpp"
#include "ui/hud/label_layout.hpp"

namespace nightjar::ui {

/// The next move, as it is to be drawn in this frame.
struct GhostShow {
    /// Null if there is none.
    const replay::GhostRun* run = nullptr;
    /// The ticks since the run's start at which the ghosts are.
    int moment = 0;
};

/// Draws each ghost with the way that is still ahead of it, and labels the waits and the task.
void draw_ghosts(render::RenderContext& gfx, const render::Scene& scene, GhostShow show,
                 LabelLayout& labels);

}  // namespace nightjar::ui

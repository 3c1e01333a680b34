#pragma once

#include "ui/hud/label_layout.hpp"

namespace nightjar::ui {

/// What a forecast comes to, and the place that it is about.
struct Verdict {
    Tag tag;
    Vec2 at;
};

/// Nothing if there is no forecast, or if the squad is in sight already and it has no news.
std::optional<Verdict> verdict_of(const render::Scene& scene);

/// Draws the verdict, where the squad would be in a cone, what was not checked, and how enemies
/// would react.
void draw_forecast(render::RenderContext& gfx, const render::Scene& scene, LabelLayout& labels);

}  // namespace nightjar::ui

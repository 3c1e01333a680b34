#pragma once

// What is about to happen: the squad's plans, and the forecast of how they will go.

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar {

/// An order in a plan, with the path to where it is done.
struct PlannedStep {
    Order order;
    Path way;
    /// The point that the order is aimed at.
    Vec2 aim;
};

/// Carries out an operative's task and plan in no time at all, in a copy of the State.
std::vector<PlannedStep> walk_through_plan(const Mission& mission, State& copy, int operative);

void draw_plans(RenderContext& gfx, const Scene& scene);
void draw_forecast(RenderContext& gfx, const Scene& scene);

}  // namespace nightjar

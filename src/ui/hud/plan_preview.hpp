#pragma once

// What is about to happen: the squad's plans, and the forecast of how they will go.

#include "render/render_context.hpp"
#include "render/scene.hpp"

namespace nightjar::ui {

/// An order in a plan, with the path to where it is done.
struct PlannedStep {
    sim::Order order;
    nav::Path way;
    /// The point that the order is aimed at.
    Vec2 aim;
};

/// Carries out an operative's task and plan in no time at all, in a copy of the State.
std::vector<PlannedStep> walk_through_plan(const sim::Mission& mission, sim::State& copy,
                                           int operative);

void draw_plans(render::RenderContext& gfx, const render::Scene& scene);
void draw_forecast(render::RenderContext& gfx, const render::Scene& scene);

}  // namespace nightjar::ui

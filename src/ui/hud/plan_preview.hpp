#pragma once

// The squad's plans, drawn step by step.

#include "render/render_context.hpp"
#include "render/scene.hpp"
#include "ui/hud/label_layout.hpp"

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

/// A task that is already being worked at needs no picture.
bool has_steps_to_show(const sim::Operative& operative);

/// The steps of each operative who has any left to take.
using SquadPlans = std::vector<std::vector<PlannedStep>>;
SquadPlans plans_in(const sim::Mission& mission, const sim::State& state);

/// With null `plans`, they are worked out from the scene.
void draw_plans(render::RenderContext& gfx, const render::Scene& scene, const SquadPlans* plans,
                LabelLayout& labels);

}  // namespace nightjar::ui

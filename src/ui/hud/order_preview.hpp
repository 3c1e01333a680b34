#pragma once

#include "render/scene.hpp"

namespace nightjar::ui {

/// What the cursor says about the order that a click would give.
struct OrderPreview {
    std::string icon = {};
    /// The cursor's text. Empty if there is nothing worth saying.
    std::string text = {};
    bool is_refusal = false;
    /// The path that the operative would walk first. Empty if there is none.
    nav::Path approach = {};
    Vec2 aim = {};
    /// The radii of the task's range, noise and blast, in metres. Zero where one does not apply.
    float range = 0;
    float noise = 0;
    Vec2 noise_at = {};
    sim::Noise::Kind noise_kind = sim::Noise::Kind::sound;
    float blast = 0;
    /// Where a vehicle or a crate would end up. Empty for any other order.
    Polygon outline = {};
};

/// Previews `scene.intent`, which must be set.
OrderPreview preview_order(const render::Scene& scene);

/// Whether a path passes through a flock that could be flushed.
bool crosses_a_roost(const render::Scene& scene, const nav::Path& path);

/// Whether a flock is on the ground, and would affect play if it rose.
bool can_be_flushed(const render::Scene& scene, int flock);

}  // namespace nightjar::ui

#pragma once

#include "render/scene.hpp"

namespace nightjar::render {

/// How near an enemy is to seeing the squad, which decides how loudly it is drawn.
enum class Urgency {
    calm,
    /// A small turn or a step or two would bring an operative into its cone, it is on its way
    /// to prod their bush, or the forecast says that it will see one.
    imminent,
    /// It has an operative in sight now.
    seeing,
};

struct Threat {
    Urgency urgency = Urgency::calm;
    /// The operative in danger, or `none`.
    int operative = none;
};

Threat threat_of(const Scene& scene, int enemy);

/// The opacity of a cone, from 1 near the squad or the pointer down to about half far from both.
float prominence_of(const Scene& scene, int enemy);

}  // namespace nightjar::render

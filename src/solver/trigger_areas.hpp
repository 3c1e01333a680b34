#pragma once

// The areas in which an operative's mere presence matters to a level's script.

#include "sim/world.hpp"

namespace nightjar::solver {

struct TriggerArea {
    int trigger = 0;
    /// Points into the level.
    const level::Shape* area = nullptr;
};

/// The areas named by triggers that do more than talk, save or move the camera.
std::vector<TriggerArea> areas_that_change_play(const level::Level& level);

Vec2 place_inside(const level::Shape& area);

/// Whether a trigger that has yet to fire would do so because the squad came to a place.
bool would_fire_from(const sim::Mission& mission, const sim::State& state, int trigger, Vec2 place);

/// Whether one of a trigger's actions has this name.
bool has_action(const level::Trigger& trigger, std::string_view name);

}  // namespace nightjar::solver

#pragma once

// Warnings about levels that load but surely have mistakes. Each function takes the level's JSON
// and the mission made from it, whose lists match item for item. Work is bounded by counting, never
// by the clock, so that a level gets the same warnings on every machine.

#include "json/value.hpp"
#include "sim/mission.hpp"

namespace nightjar::authoring {

/// Walls off the map, and styles that look like another type. Operatives, enemies and things inside
/// walls, and circuits with no switch. It also runs the next three.
void lint_items(json::Value root, const sim::Mission& mission);

/// Routes that cannot be followed, whether they are an enemy's own or a trigger's.
void lint_routes(json::Value root, const sim::Mission& mission);

/// Triggers that can never fire, and absent enemies that nothing spawns.
void lint_triggers(json::Value root, const sim::Mission& mission);

/// Rigid bodies that overlap something, boats on land, and hazards that could hurt nobody.
void lint_movables(json::Value root, const sim::Mission& mission);

/// Links that cannot be taken, doors on walls, rooms under platforms, and lamps that light nothing.
void lint_floors(json::Value root, const sim::Mission& mission);

/// Objectives that the squad cannot reach or has no means for, and doors that it can never open.
void lint_objectives(json::Value root, const sim::Mission& mission);

/// Gaps that look like a way through, but are too narrow.
void lint_gaps(json::Value root, const sim::Mission& mission);

/// Operatives who are seen where they start.
void lint_exposed_starts(json::Value root, const sim::Mission& mission);

/// Where a place that nobody can stand on is: "inside a wall", "in deep water", or inside a rigid
/// body other than `self`, by its id.
std::string whereabouts(const sim::Mission& mission, Vec2 place, level::Target self);

inline std::vector<json::Value> items_under(json::Value object, std::string_view key) {
    return object.peek(key).items();
}

}  // namespace nightjar::authoring

#pragma once

// Picking: which actor, thing or order a place under the mouse refers to.

#include "render/scene.hpp"

namespace nightjar::app {

/// The operative at a place who can be given orders, or `none`.
int operative_at(const sim::State& state, Vec2 place);

/// The living, outdoor enemy at a place, or `none`.
int enemy_at(const sim::Mission& mission, const sim::State& state, Vec2 place);

/// Where a player with no mouse most likely means: the nearest target that would do for the armed
/// task, or a place straight ahead, or with nothing armed, something within a step or two to use.
std::optional<Vec2> likely_place(const sim::Mission& mission, const sim::State& state,
                                 const render::PlayerSelection& selection);

/// The order that a click at a place gives the leader: the armed task, or else whatever suits what
/// is there. Nothing where a click would select an operative instead.
std::optional<sim::Order> intent_at(const sim::Mission& mission, const sim::State& state,
                                    const render::PlayerSelection& selection, Vec2 place, bool run);

}  // namespace nightjar::app

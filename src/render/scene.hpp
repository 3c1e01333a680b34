#pragma once

#include <optional>

#include "render/camera.hpp"
#include "replay/forecast.hpp"
#include "sim/world.hpp"

namespace nightjar {

/// What the player has picked out. None of it affects the simulation.
struct Attention {
    /// The operatives who take orders. The first leads: abilities and the camera are theirs.
    std::vector<int> group = {};
    /// The task that the next click gives.
    std::optional<OrderKind> armed = {};
    /// The enemy whose cone and route stand out.
    int focus = none;
    /// The place whose watchers are shown.
    std::optional<Vec2> marker = {};
    /// The selection box being dragged, in pixels.
    std::optional<Rect> box = {};

    [[nodiscard]] int leader() const { return group.empty() ? none : group.front(); }

    [[nodiscard]] bool includes(int operative) const {
        return std::ranges::count(group, operative) > 0;
    }
};

/// What one frame shows. Drawing only reads it.
struct Scene {
    const Mission& mission;
    const State& state;
    const Camera& camera;
    Attention attention = {};
    /// The place under the mouse, if a click would go to the world.
    std::optional<Vec2> pointer = {};
    /// The order that such a click would give the leader.
    std::optional<Order> intent = {};
    /// What would follow from that order and the plan, and at the view marker. Either may be null.
    const Forecast* forecast = nullptr;
    const Sweep* sweep = nullptr;
    /// Seconds on a clock that runs even in a pause, for things that pulse.
    float clock = 0;
    /// The share of weather and other decoration to draw, from 0 to 1.
    float decoration = 1;
    /// The player has asked that nothing flash or flicker.
    bool is_steady = false;
    /// How far the night is lifted, from 0 to 1, for someone who is working on the level.
    float daylight = 0;

    [[nodiscard]] int selected() const { return attention.leader(); }
    [[nodiscard]] Layout layout() const { return layout_of(mission, state); }

    /// The first that is open and required, or `none`.
    [[nodiscard]] int next_objective() const;

    /// Where there is still something to do for an objective.
    [[nodiscard]] std::vector<Vec2> places_of(int objective) const;
};

}  // namespace nightjar

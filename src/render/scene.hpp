#pragma once

#include <optional>

#include "render/camera.hpp"
#include "replay/forecast.hpp"
#include "sim/world.hpp"

namespace nightjar::render {

/// What the player has selected, armed or marked. None of it affects the simulation.
struct PlayerSelection {
    /// The operatives who take orders. The first leads: abilities and the camera are theirs.
    std::vector<int> group = {};
    /// The task that the next click gives.
    std::optional<level::OrderKind> armed = {};
    /// The crate that an armed `push` is for.
    level::Target crate = {};
    /// Who the second view is pinned on, if anyone.
    level::Target pinned = {};
    /// The enemy whose cone and route are highlighted, or `none`.
    int focus = none;
    /// The view marker: a place for which the HUD shows who can see it.
    std::optional<Vec2> marker = {};
    /// The selection box being dragged, in pixels.
    std::optional<Rect> box = {};

    [[nodiscard]] int leader() const { return group.empty() ? none : group.front(); }

    [[nodiscard]] bool includes(int operative) const {
        return std::ranges::count(group, operative) > 0;
    }
};

/// A piece of the scenery that an escape has moved from where it is painted.
struct DepartingWall {
    /// An index into the terrain's walls.
    int wall = none;
    Vec2 at;
    /// Degrees clockwise from how it stood.
    float turn = 0;
    float opacity = 1;
};

/// Everything that one frame shows. Drawing only reads the scene.
struct Scene {
    const sim::Mission& mission;
    const sim::State& state;
    const Camera& camera;
    PlayerSelection selection = {};
    /// The place under the mouse, if a click would go to the world.
    std::optional<Vec2> pointer = {};
    /// The order that a click at `pointer` would give the leader.
    std::optional<sim::Order> intent = {};
    /// The forecasts for `intent` and the plan, and for the view marker. Either may be null.
    const replay::Forecast* forecast = nullptr;
    const replay::WatchForecast* watch_forecast = nullptr;
    /// Seconds on a clock that runs even in a pause, for things that pulse.
    float clock = 0;
    /// The share of weather and other decoration to draw, from 0 to 1.
    float decoration = 1;
    /// The player has asked that nothing flash or flicker.
    bool reduced_flashing = false;
    /// How far night is brightened to day, from 0 to 1, for someone editing the level.
    float daylight = 0;
    /// Whether every roof is lifted, for the level's author.
    bool lifts_roofs = false;
    /// False for a picture with no player, such as the title's or a briefing's.
    bool marks_objectives = true;
    /// The wall that is leaving with the squad, such as a lorry's, if one is.
    std::optional<DepartingWall> departing_wall = {};

    /// The same scene through another camera, which must outlive the result.
    [[nodiscard]] Scene seen_by(const Camera& other) const;

    [[nodiscard]] int selected() const { return selection.leader(); }
    [[nodiscard]] sim::WorldGeometry geometry() const { return geometry_of(mission, state); }

    /// The first objective that is open and required, or `none`.
    [[nodiscard]] int next_objective() const;

    /// Where there is still something to do for an objective.
    [[nodiscard]] std::vector<Vec2> places_of(int objective) const;
};

}  // namespace nightjar::render

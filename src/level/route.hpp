#pragma once

#include <optional>
#include <vector>

#include "core/enum.hpp"
#include "core/geometry.hpp"

namespace nightjar::level {

struct Waypoint {
    Vec2 at;
    /// The seconds to stay, in place of the enemy's usual pause.
    std::optional<float> wait = {};
    /// The heading to hold while there, in place of glancing about.
    std::optional<float> face = {};
};

enum class RouteMode { loop, back_and_forth, once };

/// The points that an enemy patrols. Progress along a route is one number, its step. The steps of
/// a `back_and_forth` route go on counting on the way back, so the step also gives the direction.
struct Route {
    std::vector<Waypoint> points;
    RouteMode mode = RouteMode::loop;

    [[nodiscard]] bool empty() const { return points.empty(); }

    /// These three need a route that has points, and take any step from 0 up.
    [[nodiscard]] int wrapped(int step) const;
    [[nodiscard]] int step_after(int step) const { return wrapped(wrapped(step) + 1); }
    [[nodiscard]] const Waypoint& waypoint(int step) const;

    /// The straight lines between the points. One that is walked both ways is listed once.
    [[nodiscard]] std::vector<Segment> legs() const;
};

}  // namespace nightjar::level

#pragma once

// Objectives, hints and triggers: what a level asks of the player, and what it tells them.

#include <optional>
#include <string>
#include <vector>

#include "core/enum.hpp"
#include "level/shape.hpp"
#include "level/target.hpp"

namespace nightjar::level {

enum class ObjectiveKind { reach, take, destroy, eliminate, switch_, rescue, escort };
constexpr auto objective_kind_names = enum_names<ObjectiveKind>;

/// A goal of the mission. Once done, an objective stays done.
struct Objective {
    std::string id;
    ObjectiveKind kind = ObjectiveKind::reach;
    std::string text;
    /// The destination of a `reach` or `escort` objective.
    std::optional<Rect> area;
    /// The objective is done when its condition holds for all of these targets at once.
    std::vector<Target> targets;
    /// Whether a `switch` objective asks for its targets to be on or off.
    bool wants_on = false;
    bool is_optional = false;
    /// The name of the badge that an optional objective earns. May be empty.
    std::string badge;
    /// The objectives that must be done before this one unlocks.
    std::vector<int> after;
};

/// Advice that shows while the selected operative is in the area.
struct Hint {
    Shape area;
    std::string text;
    /// The only operative who gets the hint, or `none` for all.
    int who = none;
    /// The hint shows once objective `after` is done, until `until` is. Either may be `none`.
    int after = none;
    int until = none;
    /// The hint stops once this enemy or thing is dead, destroyed or taken.
    Target until_gone = {};
};

/// A message or checkpoint that fires once, when all of its conditions are met.
struct Trigger {
    /// An area that some operative must be in.
    std::optional<Shape> area;
    /// An objective that must be done, or `none`.
    int after = none;
    /// An enemy or thing that must be dead, destroyed or taken.
    Target gone;
    /// An alarm that must be ringing, or `none`.
    int alarm = none;
    float seconds = 0;

    /// The message to show. May be empty.
    std::string text;
    bool is_checkpoint = false;
};

}  // namespace nightjar::level

#pragma once

// Objectives, hints and triggers: what a level asks of the player, tells them and does to them.

#include <optional>
#include <string>
#include <vector>

#include "core/enum.hpp"
#include "level/script.hpp"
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
    /// Whether the briefing and the opening leave the objective out, so that it is a surprise.
    bool is_hidden = false;
    /// The picture of what is to be had in `area`. May be empty.
    std::string prop;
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

/// A spot that brains and triggers refer to by name.
struct Place {
    std::string id;
    Vec2 at;
    float radius = 2;
};

/// Actions that run when a condition comes true.
struct Trigger {
    /// May be empty.
    std::string id;
    /// With no parts, the condition holds from the start.
    Condition condition = {Condition::Kind::all, {}, {}};
    float delay = 0;
    /// Whether the trigger fires again each time that its condition comes true anew.
    bool repeats = false;
    /// The seconds after which it fires again if its condition still holds. Zero for never.
    float period = 0;
    std::vector<Call> actions;
};

}  // namespace nightjar::level

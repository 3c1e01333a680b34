#pragma once

// What a level asks of the player, and what it tells them.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "level/shape.hpp"
#include "level/target.hpp"

namespace nightjar {

enum class ObjectiveKind { reach, take, destroy, eliminate, flip, rescue, escort };
constexpr std::array<std::string_view, 7> objective_kind_names{
    "reach", "take", "destroy", "eliminate", "switch", "rescue", "escort"};

/// Once done, it stays done.
struct Objective {
    std::string id;
    ObjectiveKind kind = ObjectiveKind::reach;
    std::string text;
    /// Where `reach` and `escort` end.
    std::optional<Rect> area;
    /// It must hold for all of these at once.
    std::vector<Target> targets;
    /// The position that `switch` asks for.
    bool wants_on = false;
    bool is_optional = false;
    /// The name of the badge that an optional objective earns. May be empty.
    std::string badge;
    /// It is locked until these objectives are done.
    std::vector<int> after;
};

/// Advice that shows while the selected operative is in the area.
struct Hint {
    Shape area;
    std::string text;
    /// The only operative that it is for.
    int who = none;
    /// Objectives that must be done, and must not be, for it to show.
    int after = none;
    int until = none;
    /// An enemy or thing whose end is the end of the hint.
    Target until_gone = {};
};

/// Fires once, when all of the conditions that it has are met.
struct Trigger {
    /// Some operative is in here.
    std::optional<Shape> area;
    /// This objective is done.
    int after = none;
    /// This enemy or thing is dead, destroyed or taken.
    Target gone;
    /// This alarm is ringing.
    int alarm = none;
    float seconds = 0;

    /// May be empty.
    std::string text;
    bool is_checkpoint = false;
};

}  // namespace nightjar

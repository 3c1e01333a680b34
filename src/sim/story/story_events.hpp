#pragma once

// The events of objectives, triggers and endings. `sim/event.hpp` has the rest.

#include <string_view>

#include "core/vec2.hpp"
#include "level/target.hpp"

namespace nightjar::sim {

struct ObjectiveDone {
    int objective = 0;
};

struct ObjectiveUnlocked {
    int objective = 0;
};

/// Why an objective can no longer be done, or why a mission is lost.
struct Failure {
    enum class Kind {
        killed,
        cannot_destroy,
        cannot_eliminate,
        shut_indoors,
        switch_destroyed,
        scripted
    };

    Kind kind = Kind::killed;
    /// The dead operative, or the objective's target.
    level::Target subject;
    level::Target killer = {};
    /// The reason that a trigger gave, if any. The view points into the level.
    std::string_view text = {};
};

struct ObjectiveFailed {
    int objective = 0;
    Failure why;
};

/// A trigger that has an id has fired.
struct Triggered {
    int trigger = 0;
};

struct MessageShown {
    /// Nothing for the level's own voice.
    level::Target speaker;
    /// The view points into the level, so must not outlive it.
    std::string_view text;
};

/// A trigger asks for the camera to show a place.
struct LookRequested {
    Vec2 at;
    float seconds = 0;
};

struct CheckpointRequested {};

struct MissionWon {};

struct MissionLost {
    Failure why;
};

}  // namespace nightjar::sim

#pragma once

#include <string>
#include <vector>

#include "core/index.hpp"
#include "core/vec2.hpp"

namespace nightjar {

enum class EventKind {
    state,
    reentered,
    seen,
    sound,
    noise,
    shout,
    alarm,
    found,
    unmasked,
    blinded,
    duty,
    did,
    refused,
    hidden,
    thing,
    power,
    blast,
    fired,
    impact,
    hit,
    died,
    arrived,
    objective,
    unlocked,
    failed,
    message,
    checkpoint,
    flock,
    won,
    lost,
    // These two come from the scenario runner, not from a tick.
    actor,
    end,
};

/// Something that happened, for the window, the speakers and tests. The simulation never reads one.
/// `event_fields.cpp` lists which members each kind uses.
struct Event {
    EventKind kind = EventKind::state;
    int tick = 0;
    std::string who = {};
    std::string target = {};
    std::string by = {};
    std::string from = {};
    std::string to = {};
    std::string why = {};
    std::string name = {};
    Vec2 at = {};
    float facing = 0;
    float health = 0;
    float radius = 0;
    /// The number of the transition that caused it, for measuring coverage.
    int transition = none;
};

using Events = std::vector<Event>;

}  // namespace nightjar

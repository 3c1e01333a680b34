#pragma once

#include "core/vec2.hpp"
#include "level/target.hpp"

namespace nightjar::sim {

/// What an enemy or a flock sensed in a tick. Events carry it as their cause.
struct Stimulus {
    enum class Kind {
        nothing,
        /// An operative is in the cone, but not yet noticed.
        glimpse,
        sighting,
        wound,
        body,
        footprints,
        /// A shout or an alarm.
        call,
        birds_rising,
        noise,
        /// An operative has brushed against an enemy, or walked in among birds.
        contact,
        takedown,
        /// An operative has shot at the enemy, or tried to take it down.
        threat,
        waking,
        missing_comrade,
        sabotage,
        /// One stone too many.
        lure,
        trail,
        chat,
    };

    Kind kind = Kind::nothing;
    /// The operative, body, caller, comrade, thing or flock, where there is one.
    level::Target source = {};
    /// For a noise: its place and radius, which together identify it within its tick.
    Vec2 at = {};
    float radius = 0;
};

}  // namespace nightjar::sim

#pragma once

// How flocks and the rest of the world affect each other. The view draws from these too.

#include "sim/world.hpp"

namespace nightjar {

/// Of the ground that a flock lands on.
float perching_radius(const FlockSetup& setup);

/// How far the goal keeps ahead of the centre in flight.
float lead_of(const FlockSetup& setup);

/// Of the circle round its centre in which it has an effect: on the ground as a tripwire, and in
/// the air as a screen.
float radius_of(const Mission& mission, const State& state, int flock);

/// A hunter is only for show.
inline bool is_hunter(const FlockSetup& setup) {
    return setup.species.stats.pursuit_weight > 0;
}

inline bool affects_play(const FlockSetup& setup) {
    return setup.count > 0 && !is_hunter(setup);
}

/// Whether a noise is loud enough to startle the flock, and reaches its circle.
bool is_startled_by(const Mission& mission, const State& state, int flock, const Noise& noise);

/// Someone in its circle who is not lying down, or `none`.
int intruder_in(const Mission& mission, const State& state, int flock);

/// The flock that is in the air under a flyer, or `none`.
int flock_blinding(const Mission& mission, const State& state, int enemy);

/// The flyer that a frightened flock has turned on, or `none`.
int flyer_mobbed_by(const Mission& mission, const State& state, int flock);

/// The freshest grain that the flock would come for, or `none`.
int grain_for(const Mission& mission, const State& state, int flock);

/// The nearest body in the open that the flock would come to and no enemy knows of, or `none`.
int carrion_for(const Mission& mission, const State& state, int flock);

/// Whether it is circling over such a body now.
bool is_over_carrion(const Mission& mission, const State& state, int flock);

/// The flock that a hunter is after, or `none`. It hunts and rests by turns.
int quarry_of(const Mission& mission, const State& state, int hunter);

}  // namespace nightjar

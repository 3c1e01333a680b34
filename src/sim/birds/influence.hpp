#pragma once

// How flocks and the rest of the world affect each other. The renderer and HUD use these too.

#include "sim/world.hpp"

namespace nightjar::sim {

/// The radius of the ground that a flock lands on, in metres.
float perching_radius(const level::FlockSetup& setup);

/// How many metres a flying flock's goal keeps ahead of its centre.
float lead_of(const level::FlockSetup& setup);

/// The radius, in metres, of the circle round a flock's centre that affects play. On the ground the
/// circle is a tripwire, and in the air it blinds flyers.
float flock_radius(const Mission& mission, const State& state, int flock);

/// Whether a flock is of birds of prey, which are only for show.
inline bool is_hunter(const level::FlockSetup& setup) {
    return setup.species.stats.pursuit_weight > 0;
}

inline bool affects_play(const level::FlockSetup& setup) {
    return setup.count > 0 && !is_hunter(setup);
}

/// Whether a noise is loud enough to startle the flock, and reaches its circle.
bool is_startled_by(const Mission& mission, const State& state, int flock, const Noise& noise);

/// The nearest exposed operative in the flock's circle who is not crawling or diving, or `none`.
int intruder_in(const Mission& mission, const State& state, int flock);

/// The flock that is in the air under a flyer, or `none`.
int flock_blinding(const Mission& mission, const State& state, int enemy);

/// The flyer that a frightened flock has turned on, or `none`.
int flyer_mobbed_by(const Mission& mission, const State& state, int flock);

/// The gadget index of the freshest grain that the flock would come for, or `none`.
int grain_for(const Mission& mission, const State& state, int flock);

/// The enemies that lie dead in the open, and that no enemy knows of. Empty if no flock would come.
std::vector<int> carrion_in(const Mission& mission, const State& state);

/// The nearest of `carrion_in` that the flock would come to, or `none`.
int carrion_for(const Mission& mission, const State& state, int flock);

/// Whether the flock is circling over the body that `carrion_for` gives.
bool is_over_carrion(const Mission& mission, const State& state, int flock);

// The same two for a loop over flocks, which can then ask `carrion_in` just once.
int carrion_for(const Mission& mission, const State& state, int flock,
                std::span<const int> carrion);
bool is_over_carrion(const Mission& mission, const State& state, int flock,
                     std::span<const int> carrion);

}  // namespace nightjar::sim

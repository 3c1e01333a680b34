#pragma once

// A raindrop, snowflake or glint. None is simulated: each square of a grid fixed to the world has
// one particle, which is reborn elsewhere in the square whenever it dies, so the tick alone says
// where they all are. A pause, a rewind or a loaded game needs nothing more.

#include <vector>

#include "core/random.hpp"
#include "render/scene.hpp"

namespace nightjar {

struct Mote {
    Vec2 at;
    /// From 0 at birth to 1 at death.
    float age;
    /// How many times larger than life to draw the particle, so that it shows from far away.
    float scale;
    /// A generator that gives the same numbers in every frame of the particle's life.
    Random random;
};

struct Swarm {
    /// The side of a square in metres, at the usual zoom. Squares grow as the camera pulls back.
    float spacing;
    int ticks_of_life;
    /// How far from its place a particle may be drawn, in metres at a scale of 1.
    float reach;
};

/// The particles that can be on the screen, thinned out by `scene.decoration`.
std::vector<Mote> motes_of(const Scene& scene, const Swarm& swarm);

/// Rises from 0 to 1 and falls back again over a particle's life.
float swell_of(const Mote& mote);

}  // namespace nightjar

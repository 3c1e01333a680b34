#pragma once

// Raindrops, snowflakes and glints are not simulated. Each square of a grid fixed to the world has
// one mote, which lives, dies and is born again somewhere else in it, so the tick alone says where
// they all are. A pause, a rewind or a loaded game needs nothing more.

#include <vector>

#include "core/random.hpp"
#include "render/scene.hpp"

namespace nightjar {

struct Mote {
    Vec2 at;
    /// From 0 at birth to 1 at death.
    float age;
    /// How many times larger than life to draw it, so that it shows from far away.
    float scale;
    /// The same numbers for as long as this mote lives.
    Random random;
};

struct Swarm {
    /// The side of a square in metres, at the usual zoom. Squares grow as the camera pulls back.
    float spacing;
    int ticks_of_life;
    /// How far from its place a mote may be drawn, in metres at a scale of 1.
    float reach;
};

/// Those that can be on the screen, thinned out by `scene.decoration`.
std::vector<Mote> motes_of(const Scene& scene, const Swarm& swarm);

/// Rises from 0 to 1 and falls back again over a mote's life.
float swell_of(const Mote& mote);

}  // namespace nightjar

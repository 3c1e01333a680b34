#pragma once

#include <vector>

#include "core/random.hpp"
#include "render/render_context.hpp"
#include "render/world/light/particle_lighting.hpp"

namespace nightjar::render {

/// What feet and wheels throw up: dust from dry ground, powder from snow, and rings on water.
class Dust {
public:
    /// Adds a puff behind everyone who is moving fast enough, and forgets the old ones. Puffs age
    /// by the tick, so they hang still in a pause.
    void follow(const Scene& scene);

    void draw(RenderContext& gfx, const Scene& scene, const ParticleLighting& light) const;

private:
    struct Puff {
        Vec2 at;
        Vec2 drift;
        /// The puff's greatest width, in metres.
        float size;
        Color color;
        bool is_splash;
        int birth_tick;
    };

    void raise(const Scene& scene, Vec2 at, Vec2 velocity, float size);

    std::vector<Puff> puffs_;
    Random random_;
    int last_round_ = none;
};

}  // namespace nightjar::render

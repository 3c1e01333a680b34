#include "render/world/motes.hpp"

#include <bit>

#include "scenery/noise.hpp"
#include "scenery/plot.hpp"

namespace nightjar {
namespace {

/// The side of a square screen of the same area as the usual one, in metres, with some to spare.
constexpr float widest_usual_view = 56;

}  // namespace

std::vector<Mote> motes_of(const Scene& scene, const Swarm& swarm) {
    const Rect view = scene.camera.view();
    const float wideness = std::sqrt(view.size().x * view.size().y) / widest_usual_view;
    // Doubling in steps keeps the particles in place while the camera zooms between steps.
    const auto coarseness =
        static_cast<float>(std::bit_ceil(static_cast<unsigned>(std::ceil(wideness))));
    const float spacing = swarm.spacing * coarseness;
    const float scale = std::max(1.0F, 1.2F * wideness);

    std::vector<Mote> motes;
    for (const Vec2 square : scenery::grid_points(grown(view, swarm.reach * scale), spacing)) {
        Random constant = scenery::random_at(square);
        if (constant.fraction() >= scene.decoration) {
            continue;
        }
        const int ticks = scene.state.tick + constant.below(swarm.ticks_of_life);
        Random life{constant.next() + static_cast<std::uint64_t>(ticks / swarm.ticks_of_life)};
        const Vec2 at = square + life.in_disc(0.7F * spacing);
        const auto age = static_cast<float>(ticks % swarm.ticks_of_life) /
                         static_cast<float>(swarm.ticks_of_life);
        motes.push_back({at, age, scale, life});
    }
    return motes;
}

float swell_of(const Mote& mote) {
    return 4 * mote.age * (1 - mote.age);
}

}  // namespace nightjar

#include "view/world/birds.hpp"

#include "scenery/painter.hpp"
#include "view/palette.hpp"

namespace nightjar {
namespace {

/// Birds rise and sink a little, each in its own rhythm. It is only for show.
float height_of(const Flock& flock, const BirdStats& stats, int bird, int tick) {
    if (flock.mood == Mood::roost) {
        return 0.2F;
    }
    const float rhythm = static_cast<float>(bird) * 2.4F + static_cast<float>(tick % 36000) / 95;
    return stats.height * (1 + 0.14F * std::sin(rhythm));
}

std::string sprite_of(const Kit& kit, const std::string& folder, const Flock& flock,
                      const Bird& bird) {
    constexpr float gliding_effort = 0.22F;
    if (flock.mood == Mood::roost) {
        return folder + "/perch";
    }
    return bird.effort < gliding_effort ? folder + "/glide"
                                        : kit.sprites.frame_of(folder + "/flap", bird.wing_phase);
}

void draw_flock(Kit& kit, const Scene& scene, int index, bool as_shadows) {
    constexpr float growth_per_metre = 0.035F;
    constexpr float squeeze_per_turning = 0.16F;
    const Flock& flock = scene.state.flocks[index];
    const Species& species = scene.mission.level.flocks[index].species;
    for (int number = 0; number < count_of(flock.birds); ++number) {
        const Bird& bird = flock.birds[number];
        const float height = height_of(flock, species.stats, number, scene.state.tick);
        const Vec2 at = as_shadows ? bird.at + moon_shadow * height : bird.at;
        if (!scene.camera.shows(at, 1)) {
            continue;
        }
        const float growth = as_shadows ? 1 : 1 + growth_per_metre * height;
        kit.sprites.draw(
            sprite_of(kit, species.sprite, flock, bird),
            {.at = scene.camera.to_screen(at),
             .pixels_per_metre = scene.camera.pixels_per_metre() * growth,
             .heading = heading_of(bird.direction),
             .tint = as_shadows ? faded(palette::shadow, 0.8F) : palette::figure_light,
             .squeeze = std::max(1 - squeeze_per_turning * std::abs(bird.turning), 0.55F)});
    }
}

}  // namespace

void draw_birds(Kit& kit, const Scene& scene) {
    for (const bool as_shadows : {true, false}) {
        for (int index = 0; index < count_of(scene.state.flocks); ++index) {
            draw_flock(kit, scene, index, as_shadows);
        }
    }
}

}  // namespace nightjar

#include "flock/flight.hpp"
#include "render/palette.hpp"
#include "render/world/layers.hpp"
#include "render/world/light/night_lighting.hpp"
#include "render/world/strokes.hpp"
#include "scenery/painter.hpp"
#include "sim/birds/influence.hpp"

namespace nightjar::render {
namespace {

constexpr int frames_per_beat = 8;
/// A little larger than life, so that a bird with folded wings can still be made out.
constexpr float size_on_the_ground = 1.25F;
constexpr float growth_per_metre = 0.035F;
constexpr float squeeze_per_turning = 0.16F;

/// A species' sprites, named once for each flock and not once for each bird.
class BirdSprites {
public:
    BirdSprites(const RenderContext& gfx, const std::string& folder)
        : perch_(folder + "/perch"), glide_(folder + "/glide") {
        for (int frame = 0; frame < frames_per_beat; ++frame) {
            const float phase = (static_cast<float>(frame) + 0.5F) / frames_per_beat;
            flaps_[frame] = gfx.sprites.frame_of(folder + "/flap", phase);
        }
    }

    [[nodiscard]] const std::string& sprite_of(const flock::Bird& bird) const {
        const int frame =
            static_cast<int>(std::abs(bird.wing_phase) * frames_per_beat) % frames_per_beat;
        switch (wings_of(bird)) {
            case flock::Wings::folded:
                return perch_;
            case flock::Wings::gliding:
                return glide_;
            case flock::Wings::braking:
                // Quick, shallow beats with the wings spread.
                return frame % 2 == 0 ? glide_ : flaps_[1];
            case flock::Wings::flapping:
            case flock::Wings::climbing:
                break;
        }
        return flaps_[frame];
    }

private:
    std::string perch_;
    std::string glide_;
    std::array<std::string, frames_per_beat> flaps_;
};

SpritePose pose_of(const Camera& camera, const flock::Bird& bird) {
    return {.at = camera.to_screen(bird.at),
            .pixels_per_metre =
                camera.pixels_per_metre() * (size_on_the_ground + growth_per_metre * bird.height),
            .heading = heading_of(bird.direction),
            .tint = {0.92F, 0.95F, 1},
            .squeeze = std::max(1 - squeeze_per_turning * std::abs(bird.turning), 0.55F)};
}

void draw_shadows(RenderContext& gfx, const Camera& camera, const sim::Flock& flock,
                  const BirdSprites& bird_sprites, bool airborne) {
    for (const flock::Bird& bird : flock.birds) {
        const Vec2 at = bird.at + scenery::moon_shadow * (bird.height + 0.15F);
        if (bird.is_airborne() == airborne && camera.shows(at, 1)) {
            SpritePose pose = pose_of(camera, bird);
            pose.at = camera.to_screen(at);
            pose.pixels_per_metre = camera.pixels_per_metre();
            pose.tint = faded(palette::shadow, 0.8F);
            gfx.sprites.draw(bird_sprites.sprite_of(bird), pose);
        }
    }
}

void draw_flock(RenderContext& gfx, const Scene& scene, const ParticleLighting& lighting, int index,
                const BirdSprites& bird_sprites, bool airborne) {
    const sim::Flock& flock = scene.state.flocks[index];
    const bool matters = sim::affects_play(scene.mission.level.flocks[index]);
    std::vector<std::pair<const flock::Bird*, Color>> lit;
    for (const flock::Bird& bird : flock.birds) {
        if (bird.is_airborne() != airborne || !scene.camera.shows(bird.at, 1)) {
            continue;
        }
        SpritePose pose = pose_of(scene.camera, bird);
        pose.tint = matters ? pose.tint : faded(mix(ambient_light_of(scene), {}, 0.35F), 0.8F);
        gfx.sprites.draw(bird_sprites.sprite_of(bird), pose);
        if (const std::optional<Color> light = lighting.searchlight_at(bird.at)) {
            lit.emplace_back(&bird, *light);
        }
    }
    // Drawing a lit bird again additively makes even a black one flash.
    constexpr int layers = 2;
    gfx.canvas.set_blend(Blend::add);
    for (const auto& [bird, light] : lit) {
        SpritePose pose = pose_of(scene.camera, *bird);
        pose.tint = light;
        for (int layer = 0; layer < (airborne ? layers : 1); ++layer) {
            gfx.sprites.draw(bird_sprites.sprite_of(*bird), pose);
        }
    }
    gfx.canvas.set_blend(Blend::alpha);
}

void draw_birds(RenderContext& gfx, const Scene& scene, const ParticleLighting& lighting,
                bool airborne) {
    const auto bird_sprites_of = [&](int flock) {
        return BirdSprites(
            gfx, gfx.sprites.folder_or(scene.mission.level.flocks[flock].species.sprite, "gull"));
    };
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        draw_shadows(gfx, scene.camera, scene.state.flocks[index], bird_sprites_of(index),
                     airborne);
    }
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        draw_flock(gfx, scene, lighting, index, bird_sprites_of(index), airborne);
    }
}

void draw_area(RenderContext& gfx, const Scene& scene, int index, bool has_flyers) {
    const sim::Flock& flock = scene.state.flocks[index];
    const float radius = flock_radius(scene.mission, scene.state, index);
    if (!sim::affects_play(scene.mission.level.flocks[index]) ||
        !scene.camera.shows(flock.centre, radius)) {
        return;
    }
    if (flock.is_down()) {
        const Color color = flock.mood == sim::Mood::uneasy ? palette::danger : palette::bird;
        gfx.canvas.disc(scene.camera.to_screen(flock.centre),
                        radius * scene.camera.pixels_per_metre(), faded(color, 0.09F));
        draw_dashed_ring(gfx, scene.camera, flock.centre, radius, faded(color, 0.85F));
    } else if (has_flyers) {
        // A flying flock affects only flyers, so its ring is drawn only if the level has some.
        draw_dashed_ring(gfx, scene.camera, flock.centre, radius, faded(palette::bird, 0.4F));
    }
}

}  // namespace

void draw_perched_birds(RenderContext& gfx, const Scene& scene, const ParticleLighting& lighting) {
    const bool has_flyers = std::ranges::any_of(
        scene.mission.level.enemies,
        [](const level::EnemySetup& one) { return one.type.movement == level::Movement::fly; });
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        draw_area(gfx, scene, index, has_flyers);
    }
    draw_birds(gfx, scene, lighting, false);
}

void draw_flying_birds(RenderContext& gfx, const Scene& scene, const ParticleLighting& lighting) {
    draw_birds(gfx, scene, lighting, true);
}

}  // namespace nightjar::render

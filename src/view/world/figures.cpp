#include "view/world/figures.hpp"

#include "scenery/painter.hpp"
#include "sim/operatives.hpp"
#include "view/palette.hpp"

namespace nightjar {
namespace {

/// No sprite reaches further than this from its pivot, in metres.
constexpr float sprite_reach = 3;
/// From above, someone on their feet is too small to read at life size.
constexpr float upright_scale = 1.2F;
constexpr Color machine_light{0.62F, 0.68F, 0.82F};

/// Draws a sprite over its own shadow, which falls as if it were `height` metres up.
void draw_raised(Kit& kit, const Camera& camera, const std::string& sprite, Vec2 at, float heading,
                 float height, Color tint, float scale = 1) {
    if (!camera.shows(at, sprite_reach)) {
        return;
    }
    const float size = camera.pixels_per_metre() * scale;
    kit.sprites.draw(sprite,
                     {camera.to_screen(at + moon_shadow * height), size, heading, palette::shadow});
    kit.sprites.draw(sprite, {camera.to_screen(at), size, heading, tint});
}

std::string sprite_of(const Kit& kit, const std::string& folder, const Operative& operative) {
    const std::string_view activity = activity_of(operative);
    const std::string name = folder + "/" + std::string(activity);
    return kit.sprites.has(name) ? name : kit.sprites.frame_of(name, operative.steps / 2);
}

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

void draw_props(Kit& kit, const Scene& scene) {
    const Camera& camera = scene.camera;
    for (const Prop& prop : scene.mission.level.terrain.props) {
        if (camera.shows(prop.at, sprite_reach * prop.scale)) {
            kit.sprites.draw(
                "props/" + prop.sprite,
                {camera.to_screen(prop.at), camera.pixels_per_metre() * prop.scale, prop.angle});
        }
    }
}

void draw_operatives(Kit& kit, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        const Operative& operative = scene.state.operatives[index];
        const std::string& folder = scene.mission.level.operatives[index].type.sprite;
        const bool is_down = operative.crawling || !operative.alive();
        draw_raised(kit, scene.camera, sprite_of(kit, folder, operative), operative.at,
                    operative.facing, is_down ? 0.12F : 0.4F, Color{}, is_down ? 1 : upright_scale);
    }
}

void draw_enemies(Kit& kit, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const Enemy& enemy = scene.state.enemies[index];
        const std::string& folder = scene.mission.level.enemies[index].type.sprite;
        draw_raised(kit, scene.camera, folder + "/base", enemy.at, 0, 0.5F, machine_light);
        draw_raised(kit, scene.camera, folder + "/head", enemy.at, enemy.facing, 0.25F,
                    palette::figure_light);
    }
}

void draw_birds(Kit& kit, const Scene& scene) {
    for (const bool as_shadows : {true, false}) {
        for (int index = 0; index < count_of(scene.state.flocks); ++index) {
            draw_flock(kit, scene, index, as_shadows);
        }
    }
}

}  // namespace nightjar

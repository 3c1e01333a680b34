#include "view/world/figures.hpp"

#include "scenery/painter.hpp"
#include "sim/squad/operatives.hpp"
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

void draw_walker(Kit& kit, const Camera& camera, const std::string& folder, const Enemy& enemy) {
    constexpr float standing_speed = 0.2F;
    constexpr float running_speed = 2.6F;
    constexpr float metres_per_cycle = 1.7F;
    const float speed = length(enemy.motion.velocity);
    std::string sprite =
        folder + (enemy.intent.lock && kit.sprites.has(folder + "/aim") ? "/aim" : "/stand");
    if (speed > standing_speed) {
        sprite = kit.sprites.frame_of(folder + (speed > running_speed ? "/run" : "/walk"),
                                      enemy.motion.metres_moved / metres_per_cycle);
    }
    draw_raised(kit, camera, sprite, enemy.at, enemy.facing, 0.4F, {}, upright_scale);
}

/// A machine is drawn from whichever of these parts its folder has.
void draw_machine(Kit& kit, const Scene& scene, const std::string& folder, const Enemy& enemy,
                  float height) {
    constexpr Vec2 front_wheel{0.64F, -0.82F};
    constexpr float full_lock = 35;
    constexpr float rotor_offset = 0.5F;
    constexpr int rotor_degrees_per_tick = 47;
    const auto draw_part = [&](const char* part, Vec2 offset, float heading, float lift,
                               Color tint) {
        draw_raised(kit, scene.camera, folder + part, enemy.at + rotated(offset, enemy.facing),
                    heading, lift, tint);
    };
    for (const float side : {-1.0F, 1.0F}) {
        draw_part("/wheel", {front_wheel.x * side, front_wheel.y},
                  enemy.facing + full_lock * enemy.motion.wheel, 0, machine_light);
    }
    draw_part("/base", {}, 0, height, machine_light);
    draw_part("/body", {}, enemy.facing, height, palette::figure_light);
    draw_part("/head", {}, enemy.facing, 0.25F, palette::figure_light);
    const auto spin = static_cast<float>(scene.state.tick % 360 * rotor_degrees_per_tick);
    for (const Vec2 hub : corners_of(square_around({}, rotor_offset))) {
        draw_part("/rotor", hub, hub.x * hub.y > 0 ? spin : -spin, height, {});
    }
}

void draw_enemy(Kit& kit, const Scene& scene, int index, float height) {
    const Enemy& enemy = scene.state.enemies[index];
    const std::string& folder = scene.mission.type_of(index).sprite;
    const bool is_figure = kit.sprites.has(folder + "/stand");
    if (!enemy.alive()) {
        draw_raised(kit, scene.camera, folder + (is_figure ? "/dead" : "/wreck"), enemy.at,
                    enemy.facing, 0, machine_light);
    } else if (is_figure) {
        draw_walker(kit, scene.camera, folder, enemy);
    } else {
        draw_machine(kit, scene, folder, enemy, height);
    }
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
    for (const bool alive : {false, true}) {
        for (int index = 0; index < count_of(scene.state.enemies); ++index) {
            const bool is_aloft = alive && scene.mission.type_of(index).movement == Movement::fly;
            if (scene.state.enemies[index].alive() == alive && !is_aloft) {
                draw_enemy(kit, scene, index, 0.5F);
            }
        }
    }
}

void draw_flyers(Kit& kit, const Scene& scene) {
    constexpr float flying_height = 3.5F;
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        if (scene.state.enemies[index].alive() &&
            scene.mission.type_of(index).movement == Movement::fly) {
            draw_enemy(kit, scene, index, flying_height);
        }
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

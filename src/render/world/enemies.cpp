#include "formats/poses.hpp"
#include "presentation/idling.hpp"
#include "render/palette.hpp"
#include "render/world/figure_sprites.hpp"
#include "render/world/figures.hpp"
#include "render/world/strokes.hpp"

namespace nightjar::render {
namespace {

/// In metres, for the length of a shadow.
constexpr float standing_height = 0.5F;

using palette::machine_light;

void draw_walker(RenderContext& gfx, const Scene& scene, const std::string& folder, int index) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    constexpr float standing_speed = 0.2F;
    constexpr float running_speed = 2.6F;
    constexpr float metres_per_cycle = 1.7F;
    constexpr float struggling_degrees = 14;
    const auto seconds = static_cast<float>(to_seconds(enemy.journey.resting_ticks));
    const float speed = length(enemy.motion.velocity);
    std::string sprite =
        folder + (enemy.intent.lock && gfx.sprites.has(folder + "/aim") ? "/aim" : "/stand");
    if (enemy.climb.is_under_way()) {
        sprite = climbing_sprite(gfx, scene, folder);
    } else if (speed > standing_speed) {
        sprite = gfx.sprites.frame_of(folder + (speed > running_speed ? "/run" : "/walk"),
                                      enemy.motion.metres_moved / metres_per_cycle);
    } else if (const std::string job = folder + (enemy.is_prodding() ? "/prod" : "/work");
               (enemy.is_prodding() || enemy.intent.works) && gfx.sprites.has_pose(job)) {
        sprite = gfx.sprites.frame_of(job, 1.5F * seconds);
    } else if (const presentation::Pastime pastime =
                   presentation::idling_of(scene.mission, scene.state, index).pastime;
               gfx.sprites.has_pose(folder + "/" + std::string(name_of(pastime)))) {
        sprite = gfx.sprites.frame_of(folder + "/" + std::string(name_of(pastime)),
                                      (pastime == presentation::Pastime::smoke ? 0.4F : 1.1F) *
                                          static_cast<float>(to_seconds(scene.state.tick)));
    }
    const bool struggles = enemy.restraint != sim::Restraint::free || enemy.stagger.ticks_left > 0;
    const float sway = struggles ? struggling_degrees * pulse_of(scene, 9) : 0;
    draw_figure(gfx, scene.camera, sprite, {enemy.at, enemy.facing + sway},
                {.scale = upright_scale * height_scale(scene, enemy.at) * enemy_scale(scene, index),
                 .height = 0.4F,
                 .rim = palette::enemy_rim});
}

/// How a machine's body lies. Only a car that is a rigid body differs from its gun and its picture.
struct Chassis {
    float facing = 0;
    Vec2 stretch{1, 1};
};

Chassis chassis_of(RenderContext& gfx, const Scene& scene, int index) {
    const int movable = scene.mission.movable_of(level::Target::enemy(index));
    if (movable == none) {
        return {scene.state.enemies[index].facing};
    }
    const level::EnemyType& type = scene.mission.type_of(index);
    const Vec2 picture = gfx.sprites.size_of(sprite_folder_of(gfx, type) + "/body");
    return {scene.state.movables[movable].pose.facing,
            {type.stats.width / picture.x, type.stats.length / picture.y}};
}

/// A machine is drawn from whichever of these parts its folder has, and needs a base or a body.
void draw_machine(RenderContext& gfx, const Scene& scene, const std::string& folder, int index,
                  Chassis chassis, float height) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    const float scale = enemy_scale(scene, index);
    constexpr Vec2 front_wheel{0.64F, -0.82F};
    constexpr float rotor_offset = 0.5F;
    constexpr int rotor_degrees_per_tick = 47;
    const auto draw_part = [&](const std::string& part, Vec2 offset, float heading, float lift,
                               Color tint) {
        const bool is_needed = part == "/body" && !gfx.sprites.has(folder + "/base");
        if (!is_needed && !gfx.sprites.has(folder + part)) {
            return;
        }
        const Vec2 stretched{offset.x * chassis.stretch.x, offset.y * chassis.stretch.y};
        const Pose pose{enemy.at + rotated(stretched, chassis.facing) * scale, heading};
        const Vec2 stretch = (part == "/body" ? chassis.stretch : Vec2{1, 1}) * scale;
        if ((is_needed || part == "/base") && stretch.x == stretch.y) {
            draw_figure(gfx, scene.camera, folder + part, pose,
                        {stretch.x, lift, tint,
                         enemy.is_active() ? palette::enemy_rim : palette::quiet_text});
        } else {
            draw_stretched(gfx, scene.camera, folder + part, pose, lift, tint, stretch);
        }
    };
    for (const float side : {-1.0F, 1.0F}) {
        draw_part("/wheel", {front_wheel.x * side, front_wheel.y},
                  chassis.facing + wheel_degrees_at_full_lock * enemy.motion.wheel, 0,
                  machine_light);
    }
    draw_part("/base", {}, 0, height, machine_light);
    draw_part("/body", {}, chassis.facing, height, palette::figure_light);
    draw_part("/head", {}, enemy.facing, 0.25F, palette::figure_light);
    const auto spin = static_cast<float>(scene.state.tick % 360 * rotor_degrees_per_tick);
    for (const Vec2 hub : corners_of(square_around({}, rotor_offset))) {
        draw_part("/rotor", hub, hub.x * hub.y > 0 ? spin : -spin, height, {});
    }
}

void draw_enemy(RenderContext& gfx, const Scene& scene, int index, float height) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    const std::string folder = sprite_folder_of(gfx, scene.mission.type_of(index));
    const bool is_figure = !formats::is_machine_sprite(
        [&](std::string_view pose) { return gfx.sprites.has(folder + "/" + std::string(pose)); });
    if (enemy.is_off_the_map() || enemy.remains != sim::Remains::lying) {
        return;
    }
    const Chassis chassis = chassis_of(gfx, scene, index);
    if (!enemy.is_present()) {
        const bool is_in_thicket = is_figure && scene.mission.thickets.contains(enemy.at);
        draw_stretched(gfx, scene.camera,
                       is_figure ? lying_sprite(gfx, folder, enemy) : folder + "/wreck",
                       {enemy.at, chassis.facing}, 0,
                       is_in_thicket ? faded(under_leaves, 0.7F) : machine_light, chassis.stretch);
    } else if (is_figure) {
        draw_walker(gfx, scene, folder, index);
    } else {
        draw_machine(gfx, scene, folder, index, chassis, height);
    }
}

}  // namespace

void draw_enemies(RenderContext& gfx, const Scene& scene, Under under) {
    for (const bool is_up : {false, true}) {
        for (int index = 0; index < count_of(scene.state.enemies); ++index) {
            const bool is_aloft =
                is_up && scene.mission.type_of(index).movement == level::Movement::fly;
            const sim::Enemy& enemy = scene.state.enemies[index];
            if (enemy.is_present() == is_up && !is_aloft &&
                is_under_roof(scene.mission.level.terrain, enemy.at) == (under == Under::roof)) {
                draw_enemy(gfx, scene, index, standing_height);
            }
        }
    }
}

void draw_flyers(RenderContext& gfx, const Scene& scene) {
    constexpr float flying_height = 3.5F;
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        if (scene.state.enemies[index].alive() &&
            scene.mission.type_of(index).movement == level::Movement::fly) {
            const bool has_landed = scene.state.enemies[index].duty == sim::Duty::unpowered;
            draw_enemy(gfx, scene, index, has_landed ? standing_height : flying_height);
        }
    }
}

}  // namespace nightjar::render

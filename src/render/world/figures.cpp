#include "core/ticks.hpp"
#include "formats/poses.hpp"
#include "presentation/orders.hpp"
#include "render/palette.hpp"
#include "render/world/layers.hpp"
#include "render/world/strokes.hpp"
#include "sim/squad/operatives.hpp"
#include "sim/squad/tasks.hpp"

namespace nightjar::render {
namespace {

using palette::machine_light;

/// From above, someone on their feet is too small to read at life size.
constexpr float upright_scale = 1.2F;
constexpr Color under_leaves{0.6F, 0.8F, 0.7F, 0.7F};

/// Whoever is higher up is nearer the camera, and is drawn larger.
float height_scale(const Scene& scene, Vec2 at) {
    constexpr float growth_per_storey = 0.08F;
    return 1 + growth_per_storey * static_cast<float>(scene.mission.storey_at(at));
}

std::string climbing_sprite(const RenderContext& gfx, const Scene& scene,
                            const std::string& folder) {
    constexpr float cycles_per_second = 1.5F;
    const auto seconds = static_cast<float>(to_seconds(scene.state.tick));
    return gfx.sprites.has(folder + "/climb_0")
               ? gfx.sprites.frame_of(folder + "/climb", cycles_per_second * seconds)
               : folder + "/stand";
}

std::string sprite_at_task(const RenderContext& gfx, const Scene& scene, const std::string& folder,
                           int index, level::OrderKind task) {
    const int worked = scene.state.operatives[index].task.ticks_worked;
    // The first half of a strike or a throw leads up to it, and the second follows through.
    const float wound_up =
        static_cast<float>(to_seconds(worked)) / (sim::rules_of(task).seconds + 0.1F);
    const float swing = worked > 0 ? wound_up / 2 : 0.6F;
    const std::string_view pose = presentation::presentation_of(task).pose;
    std::string sprite = folder + "/" + std::string(pose);
    if (sim::rules_of(task).reach == sim::Reach::shot || pose == "stand") {
        return sprite;
    }
    // Work is a loop, for as long as it takes.
    return gfx.sprites.frame_of(
        sprite, pose == "work" ? static_cast<float>(2 * to_seconds(worked)) : swing);
}

bool is_dragging(const Scene& scene, int index) {
    return scene.state.operatives[index].carrying != none &&
           scene.mission.level.operatives[index].type.drags();
}

/// The picture of an enemy on foot who is dead, knocked out or tied up.
std::string lying_sprite(const RenderContext& gfx, const std::string& folder,
                         const sim::Enemy& enemy) {
    const std::string down = folder + "/" + std::string(name_of(enemy.restraint));
    return enemy.alive() && gfx.sprites.has(down) ? down : folder + "/dead";
}

std::string sprite_of(const RenderContext& gfx, const Scene& scene, int index) {
    const sim::Operative& operative = scene.state.operatives[index];
    const std::string folder =
        operative.disguised ? "disguise" : scene.mission.level.operatives[index].type.sprite;
    const sim::Activity activity = activity_of(operative);
    const std::optional<level::OrderKind> task = visible_task(scene.state, index);
    if (task && activity == sim::Activity::stand) {
        return sprite_at_task(gfx, scene, folder, index, *task);
    }
    if (activity == sim::Activity::climb) {
        return climbing_sprite(gfx, scene, folder);
    }
    if (is_dragging(scene, index) && gfx.sprites.has(folder + "/drag_0")) {
        return gfx.sprites.frame_of(folder + "/drag", operative.steps / 2);
    }
    const std::string sprite =
        folder + "/" +
        std::string(activity == sim::Activity::captive ? "bound" : name_of(activity));
    return gfx.sprites.has(sprite) ? sprite : gfx.sprites.frame_of(sprite, operative.steps / 2);
}

void draw_walker(RenderContext& gfx, const Scene& scene, const std::string& folder,
                 const sim::Enemy& enemy) {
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
               (enemy.is_prodding() || enemy.intent.works) && gfx.sprites.has(job + "_0")) {
        sprite = gfx.sprites.frame_of(job, 1.5F * seconds);
    }
    const bool struggles = enemy.restraint != sim::Restraint::free || enemy.stagger.ticks_left > 0;
    const float sway = struggles ? struggling_degrees * pulse_of(scene, 9) : 0;
    draw_with_shadow(gfx, scene.camera, sprite, enemy.at, enemy.facing + sway, 0.4F, {},
                     upright_scale * height_scale(scene, enemy.at));
}

/// A machine is drawn from whichever of these parts its folder has, and needs a base or a body.
void draw_machine(RenderContext& gfx, const Scene& scene, const std::string& folder,
                  const sim::Enemy& enemy, float height) {
    constexpr Vec2 front_wheel{0.64F, -0.82F};
    constexpr float full_lock = 35;
    constexpr float rotor_offset = 0.5F;
    constexpr int rotor_degrees_per_tick = 47;
    const auto draw_part = [&](const std::string& part, Vec2 offset, float heading, float lift,
                               Color tint) {
        const bool is_needed = part == "/body" && !gfx.sprites.has(folder + "/base");
        if (is_needed || gfx.sprites.has(folder + part)) {
            draw_with_shadow(gfx, scene.camera, folder + part,
                             enemy.at + rotated(offset, enemy.facing), heading, lift, tint);
        }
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

void draw_enemy(RenderContext& gfx, const Scene& scene, int index, float height) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    const std::string& folder = scene.mission.type_of(index).sprite;
    const bool is_figure = !formats::is_machine_sprite(
        [&](std::string_view pose) { return gfx.sprites.has(folder + "/" + std::string(pose)); });
    if (enemy.duty == sim::Duty::reserve || enemy.remains != sim::Remains::lying) {
        return;
    }
    if (!enemy.is_present()) {
        const bool is_in_thicket = is_figure && scene.mission.thickets.contains(enemy.at);
        draw_with_shadow(
            gfx, scene.camera, is_figure ? lying_sprite(gfx, folder, enemy) : folder + "/wreck",
            enemy.at, enemy.facing, 0, is_in_thicket ? faded(under_leaves, 0.7F) : machine_light);
    } else if (is_figure) {
        draw_walker(gfx, scene, folder, enemy);
    } else {
        draw_machine(gfx, scene, folder, enemy, height);
    }
}

}  // namespace

void draw_operatives(RenderContext& gfx, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        const sim::Operative& operative = scene.state.operatives[index];
        if (operative.hideout != none) {
            continue;
        }
        if (is_dragging(scene, index)) {
            constexpr float metres_behind = 1;
            draw_with_shadow(gfx, scene.camera,
                             lying_sprite(gfx, scene.mission.type_of(operative.carrying).sprite,
                                          scene.state.enemies[operative.carrying]),
                             operative.at - direction_of(operative.facing) * metres_behind,
                             operative.facing, 0, machine_light);
        }
        const bool is_down = operative.crawling || !operative.alive();
        const bool is_hidden = operative.crawling && scene.mission.thickets.contains(operative.at);
        draw_with_shadow(gfx, scene.camera, sprite_of(gfx, scene, index), operative.at,
                         operative.facing, is_down ? 0.12F : 0.4F,
                         is_hidden ? under_leaves : Color{},
                         (is_down ? 1 : upright_scale) * height_scale(scene, operative.at));
    }
}

void draw_enemies(RenderContext& gfx, const Scene& scene, Under under) {
    for (const bool is_up : {false, true}) {
        for (int index = 0; index < count_of(scene.state.enemies); ++index) {
            const bool is_aloft =
                is_up && scene.mission.type_of(index).movement == level::Movement::fly;
            const sim::Enemy& enemy = scene.state.enemies[index];
            if (enemy.is_present() == is_up && !is_aloft &&
                is_under_roof(scene.mission.level.terrain, enemy.at) == (under == Under::roof)) {
                draw_enemy(gfx, scene, index, 0.5F);
            }
        }
    }
}

void draw_flyers(RenderContext& gfx, const Scene& scene) {
    constexpr float flying_height = 3.5F;
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        if (scene.state.enemies[index].alive() &&
            scene.mission.type_of(index).movement == level::Movement::fly) {
            draw_enemy(gfx, scene, index, flying_height);
        }
    }
}

}  // namespace nightjar::render

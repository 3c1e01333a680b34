#include "sim/squad/operatives.hpp"

#include "presentation/orders.hpp"
#include "render/palette.hpp"
#include "render/world/figure_sprites.hpp"
#include "render/world/figures.hpp"
#include "render/world/strokes.hpp"
#include "sim/abilities/push.hpp"
#include "sim/movables/crew.hpp"
#include "sim/squad/tasks.hpp"

namespace nightjar::render {
namespace {

constexpr Color under_water = rgb(0x3c7ca8);

std::string sprite_at_task(const RenderContext& gfx, const Scene& scene, const std::string& folder,
                           int index, level::OrderKind task) {
    const int worked = scene.state.operatives[index].task.ticks_worked;
    // The first half of a strike or a throw leads up to it, and the second follows through.
    const float wound_up =
        static_cast<float>(to_seconds(worked)) / (sim::rules_of(task).seconds + 0.1F);
    const float swing = worked > 0 ? wound_up / 2 : 0.6F;
    const std::string_view pose = presentation::presentation_of(task).pose;
    const std::string sprite = folder + "/" + std::string(pose);
    if (sim::rules_of(task).reach == sim::Reach::shot || pose == "stand") {
        return gfx.sprites.has(sprite) ? sprite : folder + "/aim";
    }
    // Work is a loop, for as long as it takes.
    return gfx.sprites.frame_of(
        sprite, pose == "work" ? static_cast<float>(2 * to_seconds(worked)) : swing);
}

bool is_dragging(const Scene& scene, int index) {
    return scene.state.operatives[index].carrying != none &&
           scene.mission.level.operatives[index].type.drags();
}

/// A frame of a pose that a folder may lack, or else of one that every operative has.
std::string frame_or(const RenderContext& gfx, const std::string& folder, const std::string& pose,
                     const std::string& fallback, float phase) {
    return gfx.sprites.frame_of(folder + (gfx.sprites.has_pose(folder + pose) ? pose : fallback),
                                phase);
}

std::string sprite_aboard(const RenderContext& gfx, const Scene& scene, const std::string& folder,
                          int index) {
    const std::string seated = gfx.sprites.has(folder + "/sit") ? "/sit" : "/stand";
    return driver_for(scene.mission, scene.state, index) == index
               ? frame_or(gfx, folder, "/row", seated, stroke_phase(scene.state, index))
               : folder + seated;
}

std::string sprite_of(const RenderContext& gfx, const Scene& scene, int index) {
    const sim::Operative& operative = scene.state.operatives[index];
    const std::string folder = gfx.sprites.folder_or(
        operative.disguised ? "disguise" : scene.mission.level.operatives[index].type.sprite,
        "heron");
    const sim::Activity activity = activity_of(operative);
    const std::optional<level::OrderKind> task = visible_task(scene.state, index);
    const float stride = operative.steps / 2;
    if (operative.load != none || crate_pushed_by(scene.mission, scene.state, index) != none) {
        return frame_or(gfx, folder, "/push", "/walk", stride);
    }
    if (task && (activity == sim::Activity::stand ||
                 (activity == sim::Activity::aboard && sim::rules_of(*task).range != nullptr))) {
        return sprite_at_task(gfx, scene, folder, index, *task);
    }
    switch (activity) {
        case sim::Activity::climb:
            return climbing_sprite(gfx, scene, folder);
        case sim::Activity::aboard:
            return sprite_aboard(gfx, scene, folder, index);
        case sim::Activity::swim:
        case sim::Activity::dive:
            // A swimmer treads water even when going nowhere.
            return frame_or(
                gfx, folder, operative.is_under_water() ? "/dive" : "/swim", "/crawl",
                operative.steps / 3 + static_cast<float>(to_seconds(scene.state.tick)) / 4);
        case sim::Activity::captive:
            return folder + "/bound";
        case sim::Activity::carry:
            return frame_or(gfx, folder, is_dragging(scene, index) ? "/drag" : "/carry", "/carry",
                            stride);
        default:
            const std::string pose = "/" + std::string(name_of(activity));
            return frame_or(gfx, folder, pose, pose, stride);
    }
}

void draw_burden(RenderContext& gfx, const Scene& scene, int index, Vec2 at) {
    constexpr float metres_behind = 1;
    constexpr float metres_ahead = 0.85F;
    const sim::Operative& operative = scene.state.operatives[index];
    const Vec2 ahead = direction_of(operative.facing);
    if (operative.load != none) {
        draw_with_shadow(gfx, scene.camera, scene.mission.level.things[operative.load].type.sprite,
                         at + ahead * (operative.is_aboard() ? metres_ahead / 2 : metres_ahead),
                         operative.facing, 0.6F, palette::figure_light);
    } else if (is_dragging(scene, index)) {
        draw_with_shadow(
            gfx, scene.camera,
            lying_sprite(gfx, sprite_folder_of(gfx, scene.mission.type_of(operative.carrying)),
                         scene.state.enemies[operative.carrying]),
            at - ahead * metres_behind, operative.facing, 0, palette::machine_light);
    }
}

/// Rings spread from a swimmer, and bubbles rise over a diver.
void draw_water_round(RenderContext& gfx, const Scene& scene, const sim::Operative& operative) {
    constexpr int ticks_of_a_ripple = 80;
    const float age = static_cast<float>(scene.state.tick % ticks_of_a_ripple) / ticks_of_a_ripple;
    draw_flat(gfx, scene.camera, operative.is_under_water() ? "effects/bubbles" : "effects/ripple",
              operative.at + direction_of(operative.facing) * 0.3F, 0,
              rgb(0xc8e4fc, 0.7F * (1 - age)), 0.8F + 1.2F * age);
}

}  // namespace

void draw_operatives(RenderContext& gfx, const Scene& scene) {
    const std::vector<Vec2> places = drawn_places(scene);
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        const sim::Operative& operative = scene.state.operatives[index];
        if (operative.hideout != none || is_enclosed(scene.mission, scene.state, index) ||
            !scene.camera.shows(operative.at, sprite_reach)) {
            continue;
        }
        draw_burden(gfx, scene, index, places[index]);
        const std::string sprite = sprite_of(gfx, scene, index);
        const bool is_down = operative.crawling || !operative.alive() || operative.is_aboard();
        const bool is_hidden = operative.crawling && scene.mission.thickets.contains(operative.at);
        const Color tint = is_hidden ? under_leaves : Color{};
        draw_figure(gfx, scene.camera, sprite, {places[index], operative.facing},
                    {.scale = (is_down ? 1 : upright_scale) * height_scale(scene, operative.at) *
                              operative_scale(scene.camera),
                     .height = is_down ? 0.12F : 0.4F,
                     .tint = operative.is_under_water() ? under_water : tint,
                     .rim = operative.captive ? palette::quiet_text : palette::operative_rim});
        if (operative.is_swimming()) {
            draw_water_round(gfx, scene, operative);
        }
    }
}

}  // namespace nightjar::render

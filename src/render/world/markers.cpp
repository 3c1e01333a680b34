#include "core/ticks.hpp"
#include "render/palette.hpp"
#include "render/world/layers.hpp"
#include "render/world/strokes.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::render {
namespace {

constexpr float selection_radius = 0.72F;

void draw_progress(RenderContext& gfx, const Camera& camera, const sim::Operative& operative) {
    constexpr float shortest_worth_showing = 0.5F;
    const sim::Task& task = operative.task;
    if (task.ticks_worked == 0 || sim::rules_of(task.order.kind).seconds < shortest_worth_showing) {
        return;
    }
    const auto share =
        static_cast<float>(to_seconds(task.ticks_worked)) / sim::rules_of(task.order.kind).seconds;
    draw_meter(gfx, camera.to_screen(operative.at - Vec2{0, 1.1F}), share, palette::friendly);
}

}  // namespace

void draw_objective_areas(RenderContext& gfx, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.objectives); ++index) {
        if (scene.state.objectives[index] != sim::Progress::open ||
            !scene.mission.level.objectives[index].area) {
            continue;
        }
        const Rect area = *scene.mission.level.objectives[index].area;
        const Rect rect{scene.camera.to_screen(area.low), scene.camera.to_screen(area.high)};
        const bool is_next = index == scene.next_objective();
        const float strength = is_next ? 0.85F + 0.15F * pulse_of(scene, 3) : 0.4F;
        gfx.canvas.fill(rect, faded(palette::good, 0.13F * strength));
        gfx.canvas.outline(corners_of(rect), gfx.scale(), faded(palette::good, 0.35F * strength));
        draw_corner_brackets(gfx, rect, faded(palette::good, strength));
        gfx.sprites.draw_icon("icons/flag", rect.centre(), 22 * gfx.scale(),
                              faded(palette::good, strength));
    }
}

void draw_objective_targets(RenderContext& gfx, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.objectives); ++index) {
        const level::Objective& objective = scene.mission.level.objectives[index];
        const Color color = objective.is_optional ? palette::quiet_text : palette::good;
        for (const Vec2 place : objective.area ? std::vector<Vec2>{} : scene.places_of(index)) {
            const float bob = 2 * pulse_of(scene, 3);
            const Vec2 at =
                scene.camera.to_screen(place - Vec2{0, 0.9F}) - Vec2{0, 30 + bob} * gfx.scale();
            gfx.canvas.line({at, scene.camera.to_screen(place - Vec2{0, 0.5F})}, 1.5F * gfx.scale(),
                            faded(color, 0.7F));
            gfx.canvas.disc(at, 12 * gfx.scale(), palette::panel);
            gfx.sprites.draw_icon("icons/target", at, 19 * gfx.scale(), color);
        }
    }
}

void draw_orders(RenderContext& gfx, const Scene& scene) {
    const Camera& camera = scene.camera;
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        const sim::Operative& operative = scene.state.operatives[index];
        draw_progress(gfx, camera, operative);
        if (const float breath = breath_left(scene.mission, scene.state, index); breath < 1) {
            constexpr float short_of_breath = 0.3F;
            draw_meter(gfx, camera.to_screen(operative.at + Vec2{0, 1.3F}), breath,
                       breath < short_of_breath ? palette::danger : palette::text);
        }
        const Vec2 at = camera.to_screen(operative.at);
        const float radius =
            std::max(selection_radius * camera.pixels_per_metre(), 9 * gfx.scale());
        if (scene.selection.includes(index) && operative.alive()) {
            gfx.canvas.disc(at, radius, faded(palette::friendly, 0.12F));
            gfx.canvas.ring(at, radius, 2 * gfx.scale(), palette::friendly);
        } else if (operative.is_at_large()) {
            // Cover that hides an operative from guards must not hide them from the player.
            gfx.canvas.ring(at, 0.8F * radius, gfx.scale(), faded(palette::friendly, 0.5F));
        }
        // The way to a task is drawn with the plan.
        if (!operative.path.empty() && !operative.task.is_active()) {
            nav::Path path{operative.at};
            path.insert(path.end(), operative.path.begin(), operative.path.end());
            draw_dotted(gfx, camera, path, operative.running ? palette::accent : palette::friendly,
                        2);
        }
    }
}

void draw_intentions(RenderContext& gfx, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const sim::Enemy& enemy = scene.state.enemies[index];
        if (scene.mission.type_of(index).movement == level::Movement::fly &&
            enemy.intent.speed > 0 && !enemy.intent.lock) {
            draw_dotted(gfx, scene.camera, {enemy.at, enemy.intent.goal},
                        faded(palette::danger, 0.8F), 1.6F);
        }
        if (enemy.intent.prods) {
            draw_dashed_ring(gfx, scene.camera, enemy.is_prodding() ? enemy.at : enemy.intent.goal,
                             sim::prod_reach, palette::danger);
        }
        if (enemy.intent.seeks_alarm && !enemy.journey.path.empty()) {
            nav::Path way{enemy.at};
            way.insert(way.end(), enemy.journey.path.begin(), enemy.journey.path.end());
            draw_dotted(gfx, scene.camera, way, palette::danger, 2);
        }
        if (!enemy.intent.lock || !enemy.senses.target_in_reach) {
            continue;
        }
        const Vec2 target =
            scene.camera.to_screen(scene.state.operatives[enemy.knowledge.target].at);
        const Vec2 eye = scene.camera.to_screen(enemy.at);
        const float reticle = 0.95F * scene.camera.pixels_per_metre();
        gfx.canvas.line({eye, target - limited(target - eye, reticle)}, 1.8F * gfx.scale(),
                        rgb(0xf02c20));
        draw_corner_brackets(gfx, square_around(target, reticle), rgb(0xf02c20));
    }
}

}  // namespace nightjar::render

#include "core/angle.hpp"
#include "core/ticks.hpp"
#include "render/palette.hpp"
#include "render/world/figures.hpp"
#include "render/world/layers.hpp"
#include "render/world/strokes.hpp"
#include "render/world/urgency.hpp"
#include "sim/movables/crew.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/squad/swimming.hpp"
#include "sim/squad/task_rules.hpp"

namespace nightjar::render {
namespace {

void draw_progress(RenderContext& gfx, Vec2 at, const sim::Operative& operative) {
    constexpr float shortest_worth_showing = 0.5F;
    const sim::Task& task = operative.task;
    if (task.ticks_worked == 0 || sim::rules_of(task.order.kind).seconds < shortest_worth_showing) {
        return;
    }
    const auto share =
        static_cast<float>(to_seconds(task.ticks_worked)) / sim::rules_of(task.order.kind).seconds;
    draw_meter(gfx, at, share, palette::friendly);
}

/// Nothing else is a bright ring on a dark disc, so the eye finds the squad first.
void draw_operative_ring(RenderContext& gfx, const Scene& scene, int index, Vec2 at, float radius) {
    const sim::Operative& operative = scene.state.operatives[index];
    const bool is_chosen = scene.selection.includes(index);
    const float width = (is_chosen ? 4.5F : 3) * gfx.scale();
    const float halo = 5 * gfx.scale();
    gfx.canvas.ring(at, radius + (width + halo) / 2, halo, faded(palette::casing, 0.7F));
    if (!operative.is_aboard()) {
        gfx.canvas.disc(at, radius, rgb(0x061a36, 0.6F));
    }
    gfx.canvas.ring(at, radius, width, is_chosen ? palette::operative_rim : palette::friendly);
    if (operative.hideout != none || is_enclosed(scene.mission, scene.state, index)) {
        // There is no figure to draw, but the player must still see who is in there.
        gfx.sprites.draw_icon(scene.mission.level.operatives[index].type.sprite + "/portrait", at,
                              1.6F * radius, {});
    }
}

/// A dashed arrow from an enemy to the operative that it is about to see.
void draw_warning_line(RenderContext& gfx, const Scene& scene, Vec2 eye, int operative) {
    constexpr float width = 3.6F;
    const std::vector<Figure> squad = operative_figures(scene);
    const Figure target = squad[operative];
    draw_dashed(gfx, scene.camera, {eye, scene.camera.to_world(target.centre)}, palette::danger,
                squad, width);
    const Vec2 back = normalised(scene.camera.to_screen(eye) - target.centre);
    const Vec2 tip = target.centre + back * (selection_ring_size * target.radius + 5 * gfx.scale());
    const Vec2 barb = back * (16 * gfx.scale());
    const std::array head{tip, tip + rotated(barb, -30), tip + rotated(barb, 30)};
    gfx.canvas.outline(head, 3 * gfx.scale(), palette::casing);
    gfx.canvas.fill_convex(head, palette::danger);
}

}  // namespace

void draw_objective_areas(RenderContext& gfx, const Scene& scene) {
    for (int index = 0; index < count_of(scene.state.objectives); ++index) {
        const level::Objective& objective = scene.mission.level.objectives[index];
        if (!objective.area) {
            continue;
        }
        const Rect area = *objective.area;
        const sim::Progress progress = scene.state.objectives[index];
        const bool is_taken = progress == sim::Progress::done && scene.marks_objectives;
        const std::string prop = "props/" + objective.prop + (is_taken ? "_done" : "");
        const bool is_secret = objective.is_hidden && progress == sim::Progress::locked;
        if (!objective.prop.empty() && !is_secret && gfx.sprites.has(prop)) {
            draw_with_shadow(gfx, scene.camera, prop, area.centre(), 0, 0.4F,
                             palette::figure_light);
        }
        if (progress == sim::Progress::open && scene.marks_objectives && objective.prop.empty()) {
            const Rect rect{scene.camera.to_screen(area.low), scene.camera.to_screen(area.high)};
            const float strength = index == scene.next_objective() ? 0.7F : 0.3F;
            draw_corner_brackets(gfx, rect, faded(palette::good, strength));
            draw_badge(gfx, "flag", rect.centre(), faded(palette::good, strength + 0.3F));
        }
    }
}

std::vector<ObjectivePin> objective_pins(const RenderContext& gfx, const Scene& scene) {
    std::vector<ObjectivePin> pins;
    for (int index = 0; index < count_of(scene.state.objectives) && scene.marks_objectives;
         ++index) {
        const level::Objective& objective = scene.mission.level.objectives[index];
        const bool is_bare_ground = objective.area && objective.prop.empty();
        for (const Vec2 place : is_bare_ground ? std::vector<Vec2>{} : scene.places_of(index)) {
            const Vec2 head =
                scene.camera.to_screen(place - Vec2{0, 0.9F}) - Vec2{0, 30} * gfx.scale();
            pins.push_back({square_around(head, 12 * gfx.scale()),
                            scene.camera.to_screen(place - Vec2{0, 0.5F}),
                            objective.is_optional ? palette::quiet_text : palette::good});
        }
    }
    return pins;
}

void draw_objective_targets(RenderContext& gfx, const Scene& scene) {
    for (const auto& [head, foot, color] : objective_pins(gfx, scene)) {
        gfx.canvas.line({head.centre(), foot}, 1.5F * gfx.scale(), faded(color, 0.7F));
        gfx.canvas.disc(head.centre(), head.size().x / 2, palette::panel);
        gfx.sprites.draw_icon("icons/target", head.centre(),
                              (18 + pulse_of(scene, 3)) * gfx.scale(), color);
    }
}

void draw_orders(RenderContext& gfx, const Scene& scene) {
    const Camera& camera = scene.camera;
    const std::vector<Figure> figures = operative_figures(scene);
    for (int index = 0; index < count_of(scene.state.operatives); ++index) {
        const sim::Operative& operative = scene.state.operatives[index];
        const Vec2 at = figures[index].centre;
        const float radius = selection_ring_size * figures[index].radius;
        const Vec2 clear_of_ring{0, radius + 9 * gfx.scale()};
        draw_progress(gfx, at - clear_of_ring, operative);
        if (const float breath = breath_left(scene.mission, scene.state, index); breath < 1) {
            constexpr float short_of_breath = 0.3F;
            draw_meter(gfx, at + clear_of_ring, breath,
                       breath < short_of_breath ? palette::danger : palette::text);
        }
        if (operative.alive() && !operative.captive && scene.selected() != none) {
            draw_operative_ring(gfx, scene, index, at, radius);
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
        const Threat threat = threat_of(scene, index);
        if (threat.urgency == Urgency::imminent && threat.operative != none &&
            scene.selected() != none) {
            draw_warning_line(gfx, scene, enemy.at, threat.operative);
        }
        if (threat.urgency == Urgency::seeing && threat.operative != none) {
            const Figure target = operative_figures(scene)[threat.operative];
            const Vec2 eye = scene.camera.to_screen(enemy.at);
            const Segment sight{eye, target.centre - limited(target.centre - eye,
                                                             selection_ring_size * target.radius)};
            gfx.canvas.line(sight, 4 * gfx.scale(), palette::casing);
            gfx.canvas.line(sight, 2 * gfx.scale(),
                            enemy.intent.lock ? rgb(0xf02c20) : palette::text);
        }
    }
}

}  // namespace nightjar::render

#include "ui/hud/cursor.hpp"

#include "presentation/orders.hpp"
#include "render/world/strokes.hpp"
#include "sim/birds/influence.hpp"
#include "sim/senses/hearing.hpp"
#include "sim/senses/noise.hpp"
#include "ui/hud/plan_preview.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

/// Outlines an order's noise, and marks each enemy who would hear it and flock that would rise.
void draw_noise(render::RenderContext& gfx, const render::Scene& scene, const OrderPreview& preview,
                LabelLayout& labels) {
    draw_earshot(gfx, scene, preview.noise_at, preview.noise, faded(render::palette::text, 0.4F));
    const sim::Noise noise{
        .kind = preview.noise_kind, .at = preview.noise_at, .radius = preview.noise};
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const sim::Flock& flock = scene.state.flocks[index];
        if (can_be_flushed(scene, index) &&
            is_startled_by(scene.mission, scene.state, index, noise)) {
            labels.add_at(Tag{"bird", "Would rise", render::palette::accent}, flock.centre,
                          rank::detail, Side::on);
        }
    }
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const sim::Enemy& enemy = scene.state.enemies[index];
        if (enemy.is_active() && !enemy.intent.lock &&
            level::Target::enemy(index) != scene.intent->target &&
            carries_to(scene.mission, scene.state, noise, index)) {
            const bool sees_through = noise.kind == sim::Noise::Kind::stone &&
                                      is_one_stone_too_many(scene.mission, scene.state, index);
            labels.add_to_enemy(
                sees_through ? Tag{"eye", "Would look for the thrower", render::palette::danger}
                             : Tag{"radio", "Would hear", render::palette::accent},
                index, rank::detail);
        }
    }
}

void mark_hungry_flocks(render::RenderContext& gfx, const render::Scene& scene, Vec2 grain,
                        float reach, LabelLayout& labels) {
    draw_dashed_ring(gfx, scene.camera, grain, reach, faded(render::palette::bird, 0.6F));
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const Vec2 centre = scene.state.flocks[index].centre;
        if (sim::affects_play(scene.mission.level.flocks[index]) &&
            distance(centre, grain) <= reach && scene.camera.shows(centre, 0)) {
            labels.add_at(Tag{"bird", "Would come", render::palette::accent}, centre, rank::detail,
                          Side::on);
        }
    }
}

void draw_order_preview(render::RenderContext& gfx, const render::Scene& scene,
                        const OrderPreview& preview, std::span<const render::Figure> people,
                        LabelLayout& labels) {
    const render::Camera& camera = scene.camera;
    const Color color = preview.is_refusal ? render::palette::danger : render::palette::text;
    const sim::Order& order = *scene.intent;
    if (preview.range > 0) {
        draw_dashed_ring(gfx, camera, scene.state.operatives[order.who].at, preview.range,
                         faded(render::palette::friendly, 0.5F));
    }
    if (preview.approach.size() > 1) {
        const bool is_a_walk = !is_task(order.kind) && preview.outline.empty();
        draw_dotted(gfx, camera, preview.approach, faded(color, is_a_walk ? 0.45F : 0.8F), 1.4F,
                    people);
    }
    if (preview.range > 0 && !preview.approach.empty()) {
        draw_dashed(gfx, camera, {preview.approach.back(), preview.aim}, faded(color, 0.7F),
                    people);
    }
    draw_dashed_outline(gfx, camera, preview.outline, faded(color, 0.8F));
    if (preview.blast > 0) {
        draw_blast_area(gfx, scene, preview.aim, preview.blast);
    }
    if (const auto lure = presentation::presentation_of(order.kind).lure_radius;
        lure != nullptr && !preview.is_refusal) {
        mark_hungry_flocks(gfx, scene, preview.aim, scene.mission.operative_stats(order.who).*lure,
                           labels);
    }
    if (scene.state.difficulty.noise_warnings) {
        draw_noise(gfx, scene, preview, labels);
    }
    if (!order.target.is_nothing()) {
        const Vec2 centre = camera.to_screen(place_of(scene.mission, scene.state, order.target));
        const float radius = order.target.is_enemy()
                                 ? enemy_figure(scene, order.target.index).radius
                                 : std::max(0.7F * camera.pixels_per_metre(), 9 * gfx.scale());
        draw_corner_brackets(gfx, square_around(centre, radius + 2 * gfx.scale()), color);
    }
    if (!preview.text.empty()) {
        // The mouse's own arrow hangs below its point.
        labels.add(Tag{preview.icon, preview.text, color},
                   {camera.to_screen(*scene.pointer), 22 * gfx.scale()}, rank::cursor, Side::below);
    }
}

/// Whether an order is the one last given, which cannot be done twice but was not refused.
bool ends_the_plan(const sim::State& state, const sim::Order& order) {
    const sim::Operative& self = state.operatives[order.who];
    const sim::Order& last = self.plan.empty() ? self.task.order : self.plan.back();
    return (!self.plan.empty() || self.task.is_active()) && !order.target.is_nothing() &&
           last.kind == order.kind && last.target == order.target;
}

render::Scene in_state(const render::Scene& scene, const sim::State& state) {
    return {scene.mission, state, scene.camera, scene.selection, scene.pointer, scene.intent};
}

}  // namespace

CursorPreview preview_cursor(const render::Scene& scene) {
    if (!scene.intent->is_queued) {
        return {preview_order(scene)};
    }
    sim::State later = scene.state;
    walk_through_plan(scene.mission, later, scene.intent->who);
    const OrderPreview preview = preview_order(in_state(scene, later));
    const bool is_done = preview.is_refusal && ends_the_plan(scene.state, *scene.intent);
    return {is_done ? OrderPreview{"check", "Planned"} : preview, std::move(later)};
}

void draw_cursor(render::RenderContext& gfx, const render::Scene& scene,
                 const CursorPreview* preview, LabelLayout& labels) {
    if (const std::optional<Rect> box = scene.selection.box) {
        gfx.canvas.fill(*box, faded(render::palette::friendly, 0.12F));
        for (std::size_t side = 0; side < 4; ++side) {
            gfx.canvas.line(edge_of(corners_of(*box), side), 1.4F * gfx.scale(),
                            render::palette::friendly);
        }
    } else if (scene.intent) {
        const auto& [order, later] = preview == nullptr ? preview_cursor(scene) : *preview;
        draw_order_preview(gfx, later ? in_state(scene, *later) : scene, order, all_figures(scene),
                           labels);
    }
}

}  // namespace nightjar::ui

#include "ui/hud/cursor.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/ticks.hpp"
#include "presentation/attacks.hpp"
#include "presentation/things.hpp"
#include "render/world/strokes.hpp"
#include "sim/birds/influence.hpp"
#include "sim/senses/hearing.hpp"
#include "sim/senses/noise.hpp"
#include "sim/squad/reach.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/squad/walking.hpp"
#include "ui/hud/plan_preview.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

bool can_be_flushed(const render::Scene& scene, int flock) {
    return scene.state.flocks[flock].is_down() &&
           sim::affects_play(scene.mission.level.flocks[flock]);
}

bool crosses_a_roost(const render::Scene& scene, const nav::Path& path) {
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const sim::Flock& flock = scene.state.flocks[index];
        const bool is_a_trap = can_be_flushed(scene, index);
        for (std::size_t corner = 1; corner < path.size() && is_a_trap; ++corner) {
            if (first_touch({path[corner - 1], path[corner]}, flock.centre,
                            flock_radius(scene.mission, scene.state, index))) {
                return true;
            }
        }
    }
    return false;
}

OrderPreview preview_move(const render::Scene& scene, const sim::Order& order) {
    constexpr float near_enough = 2.5F;
    constexpr float metres_between_samples = 0.5F;
    OrderPreview preview{
        .approach = path_to_free_spot(scene.mission, scene.state, order.who, order.point),
        .aim = order.point};
    if (preview.approach.empty()) {
        return preview;
    }
    // The first loud stretch is the one to warn of.
    nav::Path rest = preview.approach;
    for (Vec2 at = rest.front(); !rest.empty() && preview.noise == 0;) {
        preview.noise_at = at = nav::advance_along(rest, at, metres_between_samples);
        preview.noise = step_noise(scene.mission, scene.state, order.who, at, order.run);
    }
    const sim::WorldGeometry geometry = scene.geometry();
    const Region& floor = geometry.floor();
    const Vec2 end = preview.approach.back();
    if (floor.contains(order.point) &&
        (distance(end, order.point) > near_enough || floor.first_exit({end, order.point}))) {
        preview.icon = "cross";
        const sim::WorldGeometry doors_open = scene.mission.geometry(
            with_plain_doors_open(scene.mission.level, scene.state.removed_obstacles));
        preview.text = doors_open.navmesh().find_path(preview.approach.front(), order.point)
                           ? "A door is in the way; open it first"
                           : "No way there";
        preview.is_refusal = true;
    } else if (!scene.state.difficulty.noise_warnings) {
        return preview;
    } else if ((order.run || !scene.state.operatives[order.who].crawling) &&
               crosses_a_roost(scene, preview.approach)) {
        preview.icon = "bird";
        preview.text = "Birds on the way; crawl past them";
    } else if (preview.noise > 0 && !order.run) {
        preview.icon = "footprints";
        preview.text = "Loud ground on the way; crawling is silent";
    }
    return preview;
}

std::string action_on_thing(const render::Scene& scene, const sim::Order& order) {
    const presentation::ThingPresentation look =
        presentation::presentation_of(scene.mission.level.things[order.target.index]);
    if (scene.state.operatives[order.who].carrying != none && !look.use_with_body.empty()) {
        return std::string(look.use_with_body);
    }
    const bool is_on = scene.state.things[order.target.index].on;
    return fmt::format(fmt::runtime(is_on ? look.use_when_on : look.use_when_off),
                       title_of(scene.mission.level, order.target));
}

OrderPreview preview_task(const render::Scene& scene, const sim::Order& order) {
    const sim::OrderContext request{scene.mission, scene.state, order};
    const sim::TaskRules& rules = sim::rules_of(order.kind);
    const presentation::OrderPresentation words =
        presentation::presentation_of(order.kind, scene.mission.level.operatives[order.who].type);
    sim::OrderCheck order_check = check_order(request);
    const Vec2 stand =
        order_check.approach.empty() ? request.self().at : order_check.approach.back();

    OrderPreview preview{
        .icon = words.icon, .text = words.action, .approach = std::move(order_check.approach)};
    preview.aim = aim_point(request, stand);
    preview.range = rules.range == nullptr ? 0 : request.stats().*rules.range;
    preview.noise_at = rules.reach == sim::Reach::shot ? stand : preview.aim;
    const bool has_supplies = rules.cost == nullptr || request.self().supplies.*rules.cost > 0;
    if (rules.aim == sim::Aim::target && order.target.is_nothing() && has_supplies) {
        preview.text = words.prompt;
    } else if (order_check.refusal) {
        preview.icon = "cross";
        const std::string subject = order.kind == level::OrderKind::use
                                        ? title_of(scene.mission.level, order.target) + ": "
                                        : "";
        preview.text =
            as_sentence(fmt::format("{}{}", subject, presentation::describe(*order_check.refusal)));
        preview.is_refusal = true;
        return preview;
    } else if (order.kind == level::OrderKind::use) {
        preview.text = action_on_thing(scene, order);
    } else if (order_check.warning) {
        preview.text += fmt::format(": {}", presentation::describe(*order_check.warning));
        preview.is_refusal = true;
    } else if (const std::string effect = presentation::effect_of(request); !effect.empty()) {
        preview.text += ": " + effect;
    }
    if (rules.noise != nullptr && (rules.reach == sim::Reach::shot || !preview.approach.empty())) {
        preview.noise = request.stats().*rules.noise;
        preview.noise_kind = rules.noise_kind;
    }
    preview.blast = words.blast_radius == nullptr ? 0 : request.stats().*words.blast_radius;
    if (const int ticks = ticks_until_ready(scene.mission, scene.state, order.who, order.kind)) {
        preview.text += fmt::format(" (ready in {:.0f} s)", std::ceil(to_seconds(ticks)));
    }
    return preview;
}

/// Outlines an order's noise, and marks each enemy who would hear it and flock that would rise.
void draw_noise(render::RenderContext& gfx, const render::Scene& scene,
                const OrderPreview& preview) {
    draw_earshot(gfx, scene, preview.noise_at, preview.noise, faded(render::palette::text, 0.6F));
    const sim::Noise noise{
        .kind = preview.noise_kind, .at = preview.noise_at, .radius = preview.noise};
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const sim::Flock& flock = scene.state.flocks[index];
        if (can_be_flushed(scene, index) &&
            is_startled_by(scene.mission, scene.state, index, noise)) {
            pin_tag(gfx, {"bird", "Would rise", render::palette::accent},
                    scene.camera.to_screen(flock.centre));
        }
    }
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const sim::Enemy& enemy = scene.state.enemies[index];
        if (enemy.is_active() && level::Target::enemy(index) != scene.intent->target &&
            carries_to(scene.mission, scene.state, noise, index)) {
            const bool sees_through = noise.kind == sim::Noise::Kind::stone &&
                                      is_one_stone_too_many(scene.mission, scene.state, index);
            pin_tag(gfx,
                    sees_through ? Tag{"eye", "Would look for the thrower", render::palette::danger}
                                 : Tag{"radio", "Would hear", render::palette::accent},
                    scene.camera.to_screen(enemy.at + Vec2{0, 1.2F}));
        }
    }
}

void mark_hungry_flocks(render::RenderContext& gfx, const render::Scene& scene, Vec2 grain,
                        float reach) {
    draw_dashed_ring(gfx, scene.camera, grain, reach, faded(render::palette::bird, 0.6F));
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const Vec2 centre = scene.state.flocks[index].centre;
        if (sim::affects_play(scene.mission.level.flocks[index]) &&
            distance(centre, grain) <= reach && scene.camera.shows(centre, 0)) {
            pin_tag(gfx, {"bird", "Would come", render::palette::accent},
                    scene.camera.to_screen(centre));
        }
    }
}

void draw_order_preview(render::RenderContext& gfx, const render::Scene& scene,
                        const OrderPreview& preview) {
    const render::Camera& camera = scene.camera;
    const Color color = preview.is_refusal ? render::palette::danger : render::palette::text;
    const sim::Order& order = *scene.intent;
    if (preview.range > 0) {
        draw_dashed_ring(gfx, camera, scene.state.operatives[order.who].at, preview.range,
                         faded(render::palette::friendly, 0.8F));
    }
    if (preview.approach.size() > 1) {
        draw_dotted(gfx, camera, preview.approach, faded(color, is_task(order.kind) ? 0.8F : 0.45F),
                    1.4F);
    }
    if (preview.range > 0 && !preview.approach.empty()) {
        draw_dashed(gfx, camera, {preview.approach.back(), preview.aim}, faded(color, 0.7F));
    }
    if (preview.blast > 0) {
        draw_blast_area(gfx, scene, preview.aim, preview.blast);
    }
    if (const auto lure = presentation::presentation_of(order.kind).lure_radius;
        lure != nullptr && !preview.is_refusal) {
        mark_hungry_flocks(gfx, scene, preview.aim, scene.mission.operative_stats(order.who).*lure);
    }
    if (scene.state.difficulty.noise_warnings) {
        draw_noise(gfx, scene, preview);
    }
    if (!order.target.is_nothing()) {
        const Vec2 centre = camera.to_screen(place_of(scene.mission, scene.state, order.target));
        draw_corner_brackets(gfx, square_around(centre, 0.8F * camera.pixels_per_metre()), color);
    }
    if (!preview.text.empty()) {
        pin_tag(gfx, {preview.icon, preview.text, color},
                camera.to_screen(*scene.pointer) + Vec2{0, 44 * gfx.scale()});
    }
}

}  // namespace

OrderPreview preview_order(const render::Scene& scene) {
    const sim::Order& order = *scene.intent;
    return is_task(order.kind) ? preview_task(scene, order) : preview_move(scene, order);
}

void draw_cursor(render::RenderContext& gfx, const render::Scene& scene) {
    if (const std::optional<Rect> box = scene.selection.box) {
        gfx.canvas.fill(*box, faded(render::palette::friendly, 0.12F));
        for (std::size_t side = 0; side < 4; ++side) {
            gfx.canvas.line(edge_of(corners_of(*box), side), 1.4F * gfx.scale(),
                            render::palette::friendly);
        }
    } else if (scene.intent && scene.intent->is_queued) {
        // A queued order would start from wherever the operative's plan ends.
        sim::State later = scene.state;
        walk_through_plan(scene.mission, later, scene.intent->who);
        const render::Scene planned{scene.mission,   later,         scene.camera,
                                    scene.selection, scene.pointer, scene.intent};
        draw_order_preview(gfx, planned, preview_order(planned));
    } else if (scene.intent) {
        draw_order_preview(gfx, scene, preview_order(scene));
    }
}

}  // namespace nightjar::ui

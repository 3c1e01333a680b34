#include "ui/hud/cursor.hpp"

#include <fmt/format.h>

#include "core/text.hpp"
#include "core/ticks.hpp"
#include "presentation/things.hpp"
#include "render/world/strokes.hpp"
#include "sim/birds/influence.hpp"
#include "sim/noise.hpp"
#include "sim/squad/reach.hpp"
#include "sim/squad/tasks.hpp"
#include "sim/squad/walking.hpp"
#include "ui/hud/outlook.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar {
namespace {

bool can_be_flushed(const Scene& scene, int flock) {
    return scene.state.flocks[flock].is_down() && affects_play(scene.mission.level.flocks[flock]);
}

bool crosses_a_roost(const Scene& scene, const Path& path) {
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const Flock& flock = scene.state.flocks[index];
        const bool is_a_trap = can_be_flushed(scene, index);
        for (std::size_t corner = 1; corner < path.size() && is_a_trap; ++corner) {
            if (first_touch({path[corner - 1], path[corner]}, flock.centre,
                            radius_of(scene.mission, scene.state, index))) {
                return true;
            }
        }
    }
    return false;
}

Advice advice_for_move(const Scene& scene, const Order& order) {
    constexpr float near_enough = 2.5F;
    constexpr float metres_between_samples = 0.5F;
    Advice advice{.approach = path_to_free_spot(scene.mission, scene.state, order.who, order.point),
                  .aim = order.point};
    if (advice.approach.empty()) {
        return advice;
    }
    // The first loud stretch is the one to warn of.
    Path rest = advice.approach;
    for (Vec2 at = rest.front(); !rest.empty() && advice.noise == 0;) {
        advice.noise_at = at = advance_along(rest, at, metres_between_samples);
        advice.noise = step_noise(scene.mission, scene.state, order.who, at, order.run);
    }
    const Layout layout = scene.layout();
    const Region& floor = layout.floor();
    const Vec2 end = advice.approach.back();
    if (floor.contains(order.point) &&
        (distance(end, order.point) > near_enough || floor.first_exit({end, order.point}))) {
        advice.icon = "cross";
        const Layout doors_open =
            scene.mission.layout(with_plain_doors_open(scene.mission.level, scene.state.clearings));
        advice.text = doors_open.navmesh().find_path(advice.approach.front(), order.point)
                          ? "A door is in the way; open it first"
                          : "No way there";
        advice.is_objection = true;
    } else if (!scene.state.difficulty.noise_warnings) {
        return advice;
    } else if ((order.run || !scene.state.operatives[order.who].crawling) &&
               crosses_a_roost(scene, advice.approach)) {
        advice.icon = "bird";
        advice.text = "Birds on the way; crawl past them";
    } else if (advice.noise > 0 && !order.run) {
        advice.icon = "footprints";
        advice.text = "Loud ground on the way; crawling is silent";
    }
    return advice;
}

std::string action_on_thing(const Scene& scene, const Order& order) {
    const ThingPresentation look = presentation_of(scene.mission.level.things[order.target.index]);
    if (scene.state.operatives[order.who].carrying != none && !look.use_with_body.empty()) {
        return std::string(look.use_with_body);
    }
    const bool is_on = scene.state.things[order.target.index].on;
    return fmt::format(fmt::runtime(is_on ? look.use_when_on : look.use_when_off),
                       title_of(scene.mission.level, order.target));
}

Advice advice_for_task(const Scene& scene, const Order& order) {
    const Request request{scene.mission, scene.state, order};
    const TaskRules& rules = rules_of(order.kind);
    const OrderPresentation words = presentation_of(order.kind);
    Prospect prospect = prospect_of(request);
    const Vec2 stand = prospect.approach.empty() ? request.self().at : prospect.approach.back();

    Advice advice{
        .icon = words.icon, .text = words.action, .approach = std::move(prospect.approach)};
    advice.aim = aim_point(request, stand);
    advice.range = rules.range == nullptr ? 0 : request.stats().*rules.range;
    advice.noise_at = rules.reach == Reach::shot ? stand : advice.aim;
    const bool has_supplies = rules.cost == nullptr || request.self().supplies.*rules.cost > 0;
    if (rules.aim == Aim::target && order.target.is_nothing() && has_supplies) {
        advice.text = words.prompt;
    } else if (prospect.refusal) {
        advice.icon = "cross";
        const std::string subject =
            order.kind == OrderKind::use ? title_of(scene.mission.level, order.target) + ": " : "";
        advice.text = as_sentence(fmt::format("{}{}", subject, describe(*prospect.refusal)));
        advice.is_objection = true;
        return advice;
    } else if (order.kind == OrderKind::use) {
        advice.text = action_on_thing(scene, order);
    }
    if (rules.noise != nullptr && (rules.reach == Reach::shot || !advice.approach.empty())) {
        advice.noise = request.stats().*rules.noise;
    }
    advice.blast = words.blast_radius == nullptr ? 0 : request.stats().*words.blast_radius;
    if (const int ticks = ticks_until_ready(scene.mission, scene.state, order.who, order.kind)) {
        advice.text += fmt::format(" (ready in {:.0f} s)", std::ceil(to_seconds(ticks)));
    }
    return advice;
}

/// Outlines an order's noise, and marks each enemy who would hear it and flock that would rise.
void draw_noise(Kit& kit, const Scene& scene, const Advice& advice) {
    draw_earshot(kit, scene, advice.noise_at, advice.noise, faded(palette::text, 0.6F));
    const Noise noise{.at = advice.noise_at, .radius = advice.noise, .about = {}};
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const Flock& flock = scene.state.flocks[index];
        if (can_be_flushed(scene, index) &&
            is_startled_by(scene.mission, scene.state, index, noise)) {
            pin_tag(kit, {"bird", "Would rise", palette::accent},
                    scene.camera.to_screen(flock.centre));
        }
    }
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        const Enemy& enemy = scene.state.enemies[index];
        if (enemy.is_active() && Target::enemy(index) != scene.intent->target &&
            carries_to(scene.mission, scene.state, noise, index)) {
            pin_tag(kit, {"radio", "Would hear", palette::accent},
                    scene.camera.to_screen(enemy.at + Vec2{0, 1.2F}));
        }
    }
}

void mark_hungry_flocks(Kit& kit, const Scene& scene, Vec2 grain, float reach) {
    draw_dashed_ring(kit, scene.camera, grain, reach, faded(palette::bird, 0.6F));
    for (int index = 0; index < count_of(scene.state.flocks); ++index) {
        const Vec2 centre = scene.state.flocks[index].centre;
        if (affects_play(scene.mission.level.flocks[index]) && distance(centre, grain) <= reach &&
            scene.camera.shows(centre, 0)) {
            pin_tag(kit, {"bird", "Would come", palette::accent}, scene.camera.to_screen(centre));
        }
    }
}

void draw_advice(Kit& kit, const Scene& scene, const Advice& advice) {
    const Camera& camera = scene.camera;
    const Color color = advice.is_objection ? palette::danger : palette::text;
    const Order& order = *scene.intent;
    if (advice.range > 0) {
        draw_dashed_ring(kit, camera, scene.state.operatives[order.who].at, advice.range,
                         faded(palette::friendly, 0.8F));
    }
    if (advice.approach.size() > 1) {
        draw_dotted(kit, camera, advice.approach, faded(color, is_task(order.kind) ? 0.8F : 0.45F),
                    1.4F);
    }
    if (advice.range > 0 && !advice.approach.empty()) {
        draw_dashed(kit, camera, {advice.approach.back(), advice.aim}, faded(color, 0.7F));
    }
    if (advice.blast > 0) {
        draw_blast_area(kit, scene, advice.aim, advice.blast);
    }
    if (const auto lure = presentation_of(order.kind).lure_radius;
        lure != nullptr && !advice.is_objection) {
        mark_hungry_flocks(kit, scene, advice.aim, scene.mission.operative_stats(order.who).*lure);
    }
    if (scene.state.difficulty.noise_warnings) {
        draw_noise(kit, scene, advice);
    }
    if (!order.target.is_nothing()) {
        const Vec2 centre = camera.to_screen(place_of(scene.mission, scene.state, order.target));
        draw_corner_brackets(kit, square_around(centre, 0.8F * camera.pixels_per_metre()), color);
    }
    if (!advice.text.empty()) {
        pin_tag(kit, {advice.icon, advice.text, color},
                camera.to_screen(*scene.pointer) + Vec2{0, 44 * kit.scale()});
    }
}

}  // namespace

Advice advice_for(const Scene& scene) {
    const Order& order = *scene.intent;
    return is_task(order.kind) ? advice_for_task(scene, order) : advice_for_move(scene, order);
}

void draw_cursor(Kit& kit, const Scene& scene) {
    if (const std::optional<Rect> box = scene.attention.box) {
        kit.canvas.fill(*box, faded(palette::friendly, 0.12F));
        for (std::size_t side = 0; side < 4; ++side) {
            kit.canvas.line(edge_of(corners_of(*box), side), 1.4F * kit.scale(), palette::friendly);
        }
    } else if (scene.intent && scene.intent->is_queued) {
        // A queued order would start from wherever the operative's plan ends.
        State later = scene.state;
        walk_through_plan(scene.mission, later, scene.intent->who);
        const Scene planned{scene.mission,   later,         scene.camera,
                            scene.attention, scene.pointer, scene.intent};
        draw_advice(kit, planned, advice_for(planned));
    } else if (scene.intent) {
        draw_advice(kit, scene, advice_for(scene));
    }
}

}  // namespace nightjar

// What the player learns by pointing and right-clicking.

#include <fmt/format.h>

#include "render/world/layers.hpp"
#include "render/world/strokes.hpp"
#include "sim/paths.hpp"
#include "sim/routes.hpp"
#include "sim/senses/eyesight.hpp"
#include "sim/things/hazard.hpp"
#include "ui/hud/clock_text.hpp"
#include "ui/hud/parts.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::ui {
namespace {

void draw_route(render::RenderContext& gfx, const render::Scene& scene, int index) {
    const level::EnemySetup& setup = scene.mission.level.enemies[index];
    const level::Route& route = route_of(scene.mission.level, scene.state, index);
    if (setup.type.movement == level::Movement::fixed) {
        return;
    }
    for (const Segment ends : route.legs()) {
        const nav::Path path =
            enemy_path(scene.mission, scene.state.removed_obstacles, index, ends.from, ends.to);
        for (std::size_t corner = 1; corner < path.size(); ++corner) {
            draw_dashed(gfx, scene.camera, {path[corner - 1], path[corner]},
                        render::palette::accent);
        }
    }
    for (const level::Waypoint& stop :
         route.empty() ? std::vector{level::Waypoint{setup.at}} : route.points) {
        gfx.canvas.ring(scene.camera.to_screen(stop.at), 6 * gfx.scale(), 2 * gfx.scale(),
                        render::palette::accent);
    }
    if (setup.type.movement == level::Movement::fly && route.empty()) {
        draw_dashed_ring(gfx, scene.camera, setup.at, setup.radius, render::palette::accent);
    }
}

void draw_focus(render::RenderContext& gfx, const render::Scene& scene, int index,
                LabelLayout& labels) {
    const sim::Enemy& enemy = scene.state.enemies[index];
    const level::EnemyType& type = scene.mission.type_of(index);
    draw_route(gfx, scene, index);
    draw_corner_brackets(gfx, grown(enemy_figure(scene, index).bounds(), 2 * gfx.scale()),
                         render::palette::accent);

    std::string text = as_sentence(type.title);
    text += type.stats.hearing > 0 || type.stats.danger_hearing > 0 ? "" : ", deaf";
    text += type.stats.stagger_time > 0 ? ", too strong for one" : "";
    text += type.stats.ignores_stones > 0 ? ", ignores stones" : "";
    text += type.stats.trail_time > 0 ? ", follows trails" : "";
    const bool could_matter = !scene.mission.floors().is_flat() && !type.is_machine();
    text += could_matter && type.stats.climb_time == 0 ? ", cannot climb" : "";
    text += enemy.is_wary ? ", wary" : "";
    text += type.stats.sees_through_disguise > 0 ? ", sees through disguises" : "";
    text += enemy.duty == sim::Duty::unpowered ? ", without power" : "";
    labels.add_to_enemy(Tag{"eye", text, render::palette::accent}, index, rank::verdict);
}

/// Text for the time until the view marker is next watched, or next clear. Empty with no forecast.
std::string countdown_at_marker(const render::Scene& scene, bool is_watched) {
    if (scene.watch_forecast == nullptr) {
        return {};
    }
    if (const std::optional<int> ticks =
            scene.watch_forecast->ticks_until(!is_watched, scene.state.tick)) {
        return fmt::format(", {} in {:.1f} s", is_watched ? "clear" : "swept", to_seconds(*ticks));
    }
    return fmt::format(" for {:.0f} s or more", to_seconds(replay::watch_forecast_ticks) - 1);
}

void draw_marker(render::RenderContext& gfx, const render::Scene& scene, Vec2 place,
                 LabelLayout& labels) {
    const Vec2 at = scene.camera.to_screen(place);
    const std::vector<Segment> cover = moving_cover(scene.mission, scene.state);
    bool is_seen_standing = false;
    bool is_seen_crawling = false;
    for (int index = 0; index < count_of(scene.state.enemies); ++index) {
        if (!scene.state.enemies[index].is_active() ||
            !sees_high(scene.mission, scene.state, cover, index, place, sim::Look::in_cone)) {
            continue;
        }
        const bool sees_all =
            sees_low(scene.mission, scene.state, cover, index, place, sim::Look::in_cone);
        gfx.canvas.line({at, scene.camera.to_screen(scene.state.enemies[index].at)},
                        1.6F * gfx.scale(),
                        sees_all ? render::palette::danger : render::palette::accent);
        is_seen_standing = true;
        is_seen_crawling = is_seen_crawling || sees_all;
    }
    Tag verdict{"marker", "Unwatched", render::palette::good};
    if (is_seen_crawling) {
        verdict = {"marker", "Watched", render::palette::danger};
    } else if (is_seen_standing) {
        verdict = {"marker", "Safe only to crawl", render::palette::accent};
    }
    if (scene.camera.shows(place, 0)) {
        gfx.canvas.ring(at, 7 * gfx.scale(), 2 * gfx.scale(), verdict.color);
        gfx.canvas.disc(at, 2 * gfx.scale(), verdict.color);
        verdict.text += countdown_at_marker(scene, is_seen_standing);
        labels.add_at(verdict, place, rank::verdict, Side::above);
    }
}

/// Lines from one part of a circuit to all the others.
void draw_wiring(render::RenderContext& gfx, const render::Scene& scene, Vec2 from, int circuit) {
    const level::Level& level = scene.mission.level;
    const auto wire_up = [&](const auto& list) {
        for (const auto& item : list) {
            if (circuit != none && item.circuit == circuit) {
                draw_dashed(gfx, scene.camera, {from, item.at},
                            faded(render::palette::friendly, 0.8F));
            }
        }
    };
    wire_up(level.things);
    wire_up(level.enemies);
    wire_up(level.terrain.lamps);
}

/// Marks those who would miss an enemy.
void mark_comrades(render::RenderContext& gfx, const render::Scene& scene, int index,
                   LabelLayout& labels) {
    for (const int other : scene.mission.comrades[index]) {
        const sim::Enemy& comrade = scene.state.enemies[other];
        if (comrade.is_active() && scene.mission.stats_of(other).miss_time > 0) {
            draw_dashed(gfx, scene.camera, {scene.state.enemies[index].at, comrade.at},
                        render::palette::wary);
            labels.add_to_enemy(Tag{"missing", "Would miss him", render::palette::wary}, other,
                                rank::detail);
        }
    }
}

void draw_zone(render::RenderContext& gfx, const render::Scene& scene, const level::Shape& zone,
               Color color) {
    for (const Polygon& outline : zone.outlines) {
        draw_dashed_outline(gfx, scene.camera, outline, color);
    }
}

void inspect_things(render::RenderContext& gfx, const render::Scene& scene, level::Target pointed) {
    for (int index = 0; index < count_of(scene.state.things); ++index) {
        const level::ThingSetup& thing = scene.mission.level.things[index];
        const bool is_pointed = pointed == level::Target::thing(index);
        if (is_pointed) {
            draw_wiring(gfx, scene, thing.at, thing.circuit);
        }
        if (is_pointed && thing.type.stats.blast_radius > 0) {
            draw_blast_area(gfx, scene, place_of(scene.mission, scene.state, pointed),
                            thing.type.stats.blast_radius);
        }
        if (is_pointed && can_be_let_go(scene.mission, scene.state, index) &&
            (thing.is(level::ThingKind::hazard) ||
             scene.intent->kind == level::OrderKind::release)) {
            draw_threat(gfx, scene, thing, render::palette::accent);
        }
        // Whoever carries a barrel sees what it would blow up.
        if (scene.selected() != none && scene.state.operatives[scene.selected()].load == index) {
            draw_dashed_ring(gfx, scene.camera, scene.state.operatives[scene.selected()].at,
                             thing.type.stats.blast_radius, faded(render::palette::danger, 0.7F));
        }
        if (thing.zone && (is_pointed || scene.state.things[index].on)) {
            draw_zone(gfx, scene, *thing.zone,
                      faded(render::palette::danger, is_pointed ? 1 : 0.5F));
        } else if (thing.zone && scene.state.things[index].is_wary) {
            draw_zone(gfx, scene, *thing.zone, faded(render::palette::wary, 0.5F));
        }
    }
}

}  // namespace

void draw_inspection(render::RenderContext& gfx, const render::Scene& scene, LabelLayout& labels) {
    const level::Target pointed = scene.intent ? scene.intent->target : level::Target{};
    inspect_things(gfx, scene, pointed);
    if (const int focus = scene.selection.focus;
        focus != none && scene.state.enemies[focus].is_present()) {
        draw_wiring(gfx, scene, scene.state.enemies[focus].at,
                    scene.mission.level.enemies[focus].circuit);
        draw_focus(gfx, scene, focus, labels);
        mark_comrades(gfx, scene, focus, labels);
    }
    if (pointed.is_enemy() && pointed.index != scene.selection.focus &&
        scene.state.enemies[pointed.index].is_present()) {
        mark_comrades(gfx, scene, pointed.index, labels);
    }
    if (scene.selection.marker) {
        draw_marker(gfx, scene, *scene.selection.marker, labels);
    }
}

}  // namespace nightjar::ui

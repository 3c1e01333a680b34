#include "editor/story_overlay.hpp"

#include <fmt/format.h>

#include "editor/document/wiring.hpp"
#include "formats/poses.hpp"
#include "render/world/figure_sprites.hpp"
#include "render/world/strokes.hpp"
#include "ui/hud/widgets.hpp"

namespace nightjar::editor {
namespace {

constexpr Color patrol_color = rgb(0xffa57a);
constexpr Color wary_route_color = rgb(0xffe14d);

/// `tip` is in pixels.
void draw_arrowhead(render::RenderContext& gfx, Vec2 tip, Vec2 way, Color color) {
    const Vec2 back = -normalised(way) * (8 * gfx.scale());
    for (const float side : {-30.0F, 30.0F}) {
        gfx.canvas.line({tip, tip + rotated(back, side)}, 2 * gfx.scale(), color);
    }
}

void draw_stop(render::RenderContext& gfx, Vec2 pixel, const RouteStop& stop, Color color) {
    gfx.canvas.disc(pixel, 3 * gfx.scale(), color);
    if (stop.face) {
        const Vec2 way = direction_of(*stop.face);
        gfx.canvas.line({pixel, pixel + way * (28 * gfx.scale())}, 2 * gfx.scale(), color);
        draw_arrowhead(gfx, pixel + way * (28 * gfx.scale()), way, color);
    }
}

void draw_ghost(render::RenderContext& gfx, const render::Camera& camera,
                const LevelSnapshot& level, const PieceInfo& info) {
    constexpr Color ghostly = rgb(0xdcecff, 0.7F);
    const level::EnemyType type =
        formats::read_named(info.value.peek("type"), "", level.library().units);
    const Geometry& spot = info.geometries[0];
    json::Words parts(formats::main_poses.begin(), formats::main_poses.end());
    parts.push_back("head");
    for (const std::string_view part : parts) {
        if (const std::string sprite = fmt::format("{}/{}", type.sprite, part);
            gfx.sprites.has(sprite)) {
            draw_flat(gfx, camera, sprite, spot.points[0], spot.angle, ghostly,
                      type.is_machine() ? 1 : render::upright_scale);
        }
    }
    draw_dashed_ring(gfx, camera, spot.points[0], std::max(0.8F, type.stats.body_radius), ghostly);
}

/// An arrow runs from a trigger to what it acts on, and to a trigger from what it waits for.
void draw_trigger_lines(render::RenderContext& gfx, const render::Camera& camera,
                        const Document& document) {
    const LevelSnapshot& level = *document.level();
    std::set<std::tuple<Piece, Piece, bool>> lines;
    for (const Wire& wire : wires_in(level)) {
        if (wire.from.list == "triggers" && document.layers().shows(wire.to)) {
            lines.insert({wire.from, wire.to, !wire.action.empty()});
        }
    }
    for (const auto& [trigger, other, acts] : lines) {
        const std::optional<Vec2> there = level.place_of(other);
        if (!there || trigger == other) {
            continue;
        }
        const Vec2 pin = camera.to_screen(*level.place_of(trigger));
        const Segment line =
            acts ? Segment{pin, camera.to_screen(*there)} : Segment{camera.to_screen(*there), pin};
        const bool is_lit =
            document.selection.contains(trigger) || document.selection.contains(other);
        const Color color =
            faded(acts ? action_color : render::palette::friendly, is_lit ? 1 : 0.22F);
        const Vec2 tip = line.to - limited(line.to - line.from, 14 * gfx.scale());
        gfx.canvas.line({line.from, tip}, (is_lit ? 2 : 1.2F) * gfx.scale(), color);
        draw_arrowhead(gfx, tip, line.to - line.from, color);
    }
}

void draw_trigger(render::RenderContext& gfx, const render::Camera& camera,
                  const Document& document, const PieceInfo& info) {
    const Vec2 place = *document.level()->place_of(info.piece);
    const bool is_selected = document.selection.contains(info.piece);
    for (const Geometry& geometry : info.geometries) {
        if (is_selected && !geometry.is_shape()) {
            draw_dotted(gfx, camera, {place, geometry.points[0]}, action_color, 1.4F);
        }
        if (geometry.kind == GeometryKind::spot) {
            ui::draw_icon_pin(gfx, camera.to_screen(geometry.points[0]), "target", action_color, 8);
        }
    }
    ui::draw_icon_pin(gfx, camera.to_screen(place), info.has_an_area() ? "footprints" : "clock",
                      is_selected ? render::palette::accent : action_color, 10);
}

}  // namespace

Color color_of_route(const PieceInfo& info, const Geometry& route) {
    if (info.piece.list == "enemies") {
        return route.key == "wary_route" ? wary_route_color : patrol_color;
    }
    return info.piece.list == "flocks" ? render::palette::bird : action_color;
}

void draw_route(render::RenderContext& gfx, const render::Camera& camera, const PieceInfo& info,
                const Geometry& route) {
    const Color color = color_of_route(info, route);
    for (const Segment leg : edges_of(route)) {
        draw_dashed(gfx, camera, leg, faded(color, 0.7F));
        draw_arrowhead(gfx, camera.to_screen(lerp(leg.from, leg.to, 0.35F)), leg.to - leg.from,
                       faded(color, 0.7F));
    }
    for (int index = 0; index < count_of(route.stops); ++index) {
        if (camera.shows(route.points[index], 0)) {
            draw_stop(gfx, camera.to_screen(route.points[index]), route.stops[index], color);
        }
    }
}

void draw_story_marks(render::RenderContext& gfx, const render::Camera& camera,
                      const Document& document) {
    static const std::map<std::string_view, std::string> staging_icons{{"opening_shots", "eye"},
                                                                       {"escapes", "leave"},
                                                                       {"closing_shots", "eye"},
                                                                       {"barks", "chat"},
                                                                       {"beats", "star"}};
    const LevelSnapshot& level = *document.level();
    if (!document.layers().hidden.contains(Layer::triggers)) {
        draw_trigger_lines(gfx, camera, document);
    }
    for (const auto& [piece, info] : level.pieces()) {
        if (!document.layers().shows(piece)) {
            continue;
        }
        if (piece.list == "triggers") {
            draw_trigger(gfx, camera, document, info);
        } else if (const auto icon = staging_icons.find(piece.list); icon != staging_icons.end()) {
            const Vec2 place = info.geometries.empty() ? level.place_of(piece).value_or(Vec2{})
                                                       : info.geometries[0].points[0];
            ui::draw_icon_pin(gfx, camera.to_screen(place), icon->second,
                              document.selection.contains(piece) ? render::palette::accent
                                                                 : render::palette::bird,
                              10);
        } else if (info.geometries.empty()) {
            continue;
        } else if (piece.list == "enemies" &&
                   (info.value.peek("absent").flag() || info.value.peek("reserve"))) {
            draw_ghost(gfx, camera, level, info);
        } else if (const Geometry& spot = info.geometries[0];
                   piece.list == "places" && camera.shows(spot.points[0], spot.radius)) {
            draw_dashed_ring(gfx, camera, spot.points[0], spot.radius, render::palette::friendly);
            ui::draw_icon_pin(gfx, camera.to_screen(spot.points[0]), "marker",
                              render::palette::friendly, 10);
        }
    }
}

}  // namespace nightjar::editor

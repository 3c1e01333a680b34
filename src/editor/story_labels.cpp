#include "editor/document/wiring.hpp"
#include "editor/story_overlay.hpp"
#include "json/text.hpp"

namespace nightjar::editor {
namespace {

/// `aside` is from the place to the middle of the label, in UI units.
void draw_map_label(render::RenderContext& gfx, const render::Camera& camera, Vec2 place,
                    Vec2 aside, const std::string& words, Color color) {
    if (words.empty() || !camera.shows(place, 0)) {
        return;
    }
    const render::TextStyle style{.pixels = 12 * gfx.scale(), .color = color};
    const Vec2 middle = camera.to_screen(place) + aside * gfx.scale();
    const Vec2 size = gfx.text_renderer.measure(words, style) + Vec2{8, 1} * gfx.scale();
    gfx.canvas.fill_convex(
        render::rounded_outline(rect_at(middle - size / 2, size), 4 * gfx.scale()),
        render::palette::panel);
    gfx.text_renderer.draw(words, middle, style, {0.5F, 0.5F});
}

void draw_waits(render::RenderContext& gfx, const render::Camera& camera, const PieceInfo& info) {
    for (const Geometry& route : info.geometries) {
        for (int index = 0; index < count_of(route.stops); ++index) {
            if (const RouteStop& stop = route.stops[index]; stop.wait) {
                // Above the waypoint, unless its heading is drawn there.
                const bool faces_up = stop.face && direction_of(*stop.face).y < -0.3F;
                draw_map_label(gfx, camera, route.points[index], {0, faces_up ? 20.0F : -20.0F},
                               tidy_json(*stop.wait) + " s", color_of_route(info, route));
            }
        }
    }
}

void draw_action_names(render::RenderContext& gfx, const render::Camera& camera,
                       const Document& document) {
    const LevelSnapshot& level = *document.level();
    std::map<Piece, std::string> actions;
    for (const Wire& wire : wires_in(level)) {
        if (!wire.action.empty() && document.selection.contains(wire.from) &&
            document.layers().shows(wire.to)) {
            actions[wire.to] += (actions[wire.to].empty() ? "" : ", ") + as_label(wire.action);
        }
    }
    for (const auto& [piece, words] : actions) {
        if (const std::optional<Vec2> place = level.place_of(piece)) {
            draw_map_label(gfx, camera, *place, {0, -24}, words, action_color);
        }
    }
}

}  // namespace

void draw_story_labels(render::RenderContext& gfx, const render::Camera& camera,
                       const Document& document) {
    const LevelSnapshot& level = *document.level();
    for (const auto& [piece, info] : level.pieces()) {
        if (!document.layers().shows(piece)) {
            continue;
        }
        draw_waits(gfx, camera, info);
        // The pins along the top of the map are too close for all their names.
        const bool is_named = piece.list == "triggers"
                                  ? info.has_an_area() || document.selection.contains(piece)
                                  : piece.list == "places" && !info.geometries.empty();
        if (is_named) {
            draw_map_label(gfx, camera, *level.place_of(piece), {0, 21}, json::excerpt(info.id),
                           piece.list == "places" ? render::palette::friendly : action_color);
        }
    }
    if (document.selection.size() == 1 && document.selection.begin()->list == "triggers") {
        draw_action_names(gfx, camera, document);
    }
}

}  // namespace nightjar::editor

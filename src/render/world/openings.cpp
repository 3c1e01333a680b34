#include "presentation/links.hpp"
#include "render/palette.hpp"
#include "render/world/layers.hpp"
#include "render/world/strokes.hpp"
#include "sim/things/door.hpp"
#include "sim/travel/links.hpp"

namespace nightjar::render {
namespace {

/// How far inside a roof's edge an opening can be, and still be in the outer wall.
constexpr float outer_wall_depth = 0.6F;

/// Lays a sprite that is a metre wide along a line, in as many pieces as suit its length.
void draw_leaf(RenderContext& gfx, const Camera& camera, const std::string& sprite, Segment span) {
    constexpr float thickening = 1.5F;
    const float metres = distance(span.from, span.to);
    const int pieces = std::max(static_cast<int>(metres / thickening + 0.3F), 1);
    for (int piece = 0; piece < pieces; ++piece) {
        const float middle = (static_cast<float>(piece) + 0.5F) / static_cast<float>(pieces);
        gfx.sprites.draw(sprite, {.at = camera.to_screen(lerp(span.from, span.to, middle)),
                                  .pixels_per_metre = camera.pixels_per_metre() * thickening,
                                  .heading = heading_of(span.to - span.from) - half_turn / 2,
                                  .tint = palette::figure_light,
                                  .squeeze = metres / static_cast<float>(pieces) / thickening});
    }
}

void draw_door(RenderContext& gfx, const Camera& camera, const level::ThingSetup& door,
               const sim::Thing& state) {
    if (state.gone) {
        return;
    }
    const Segment span = span_of(door.body);
    if (!state.on) {
        draw_leaf(gfx, camera, door.type.sprite, span);
        if (const bool has_lock = is_locked(door, state); has_lock || door.circuit != none) {
            draw_badge(gfx, has_lock ? "lock" : "power", camera.to_screen(door.at),
                       palette::accent);
        }
        return;
    }
    // An open door slides into its frame. A leaf that swung out would look solid but not be.
    const Vec2 stub = limited((span.to - span.from) / 4, 0.18F);
    draw_dashed(gfx, camera, span, faded(palette::accent, 0.4F));
    draw_leaf(gfx, camera, door.type.sprite, {span.from - stub, span.from + stub});
    draw_leaf(gfx, camera, door.type.sprite, {span.to - stub, span.to + stub});
}

/// Whether a door or a window is in an inner wall, with a closed roof over both its sides.
bool is_deep_indoors(const level::Shape& opening, const std::function<bool(Vec2)>& is_hidden) {
    const auto [from, to] = span_of(opening);
    const Vec2 across = right_of(normalised(to - from)) * outer_wall_depth;
    return is_hidden(lerp(from, to, 0.5F) + across) && is_hidden(lerp(from, to, 0.5F) - across);
}

void mark_link(RenderContext& gfx, const Scene& scene, int index) {
    const level::Terrain& terrain = scene.mission.level.terrain;
    const level::Link& link = terrain.links[index];
    if (scene.mission.floors().is_usable(link)) {
        draw_badge(
            gfx, std::string(presentation::presentation_of(link.type).icon),
            scene.camera.to_screen(presentation::badge_place(scene.mission.floors(), link)),
            is_shut_window(terrain, scene.state, index) ? palette::accent : palette::friendly);
    }
}

}  // namespace

void draw_openings(RenderContext& gfx, const Scene& scene,
                   const std::function<bool(Vec2)>& is_hidden) {
    const level::Level& level = scene.mission.level;
    for (const int door : scene.mission.doors) {
        const level::ThingSetup& setup = level.things[door];
        if (!overlap(setup.body.bounds, scene.camera.view()) ||
            is_deep_indoors(setup.body, is_hidden)) {
            continue;
        }
        draw_door(gfx, scene.camera, setup, scene.state.things[door]);
        // At the edge of a roof, a door is too thin to find.
        if (setup.is_plain_door() && is_hidden(setup.at)) {
            draw_badge(gfx, "door", scene.camera.to_screen(setup.at), palette::accent);
        }
    }
    for (int index = 0; index < count_of(level.terrain.links); ++index) {
        const level::Link& link = level.terrain.links[index];
        if (!scene.camera.shows(link.from, distance(link.from, link.to) + sprite_reach)) {
            continue;
        }
        if (link.wall == none) {
            mark_link(gfx, scene, index);
        } else if (const level::Shape& window = level.terrain.walls[link.wall].shape;
                   !is_deep_indoors(window, is_hidden)) {
            const bool is_shut = is_shut_window(level.terrain, scene.state, index);
            draw_leaf(gfx, scene.camera, is_shut ? "things/window_shut" : "things/window_open",
                      span_of(window));
            mark_link(gfx, scene, index);
        }
    }
}

}  // namespace nightjar::render

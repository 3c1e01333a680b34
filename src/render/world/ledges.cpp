// The edges of raised floors, which the night's lighting would otherwise flatten.

#include "render/palette.hpp"
#include "render/world/layers.hpp"
#include "scenery/painter.hpp"

namespace nightjar::render {
namespace {

constexpr Color lit_ledge = rgb(0xdce8ff);
/// Metres of shade at the foot of a drop of one storey.
constexpr float shade_depth = 0.5F;

void draw_ledge(RenderContext& gfx, const Scene& scene, Segment edge) {
    constexpr float probe = 0.3F;
    const Camera& camera = scene.camera;
    const Vec2 middle = lerp(edge.from, edge.to, 0.5F);
    const Vec2 side = right_of(normalised(edge.to - edge.from));
    const int rise = scene.mission.storey_at(middle + side * probe) -
                     scene.mission.storey_at(middle - side * probe);
    if (rise == 0) {
        return;
    }
    const Vec2 downhill = rise > 0 ? -side : side;
    const Vec2 foot = downhill * (shade_depth * static_cast<float>(std::abs(rise)));
    const Color shade = faded(palette::casing, 0.6F);
    gfx.canvas.quad({{{camera.to_screen(edge.from), shade},
                      {camera.to_screen(edge.to), shade},
                      {camera.to_screen(edge.to + foot), faded(shade, 0)},
                      {camera.to_screen(edge.from + foot), faded(shade, 0)}}});
    const bool faces_the_moon = dot(downhill, scenery::moon_shadow) < 0;
    gfx.canvas.line({camera.to_screen(edge.from), camera.to_screen(edge.to)}, 1.6F * gfx.scale(),
                    faded(lit_ledge, faces_the_moon ? 0.6F : 0.3F));
}

}  // namespace

void draw_ledges(RenderContext& gfx, const Scene& scene) {
    // Another platform may abut only a part of an edge, so each metre is judged alone.
    for (const level::Platform& platform : scene.mission.level.terrain.platforms) {
        if (!overlap(platform.shape.bounds, scene.camera.view())) {
            continue;
        }
        for (const auto [from, to] : edges_of(platform.shape.outlines)) {
            const int pieces = static_cast<int>(distance(from, to)) + 1;
            const Vec2 step = (to - from) / static_cast<float>(pieces);
            for (int piece = 0; piece < pieces; ++piece) {
                if (const Vec2 start = from + step * static_cast<float>(piece);
                    scene.camera.shows(start, 2)) {
                    draw_ledge(gfx, scene, {start, start + step});
                }
            }
        }
    }
}

}  // namespace nightjar::render

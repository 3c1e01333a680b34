#include "render/world/strokes.hpp"

#include "level/outlines.hpp"
#include "render/palette.hpp"
#include "render/world/area.hpp"
#include "scenery/painter.hpp"
#include "sim/geometry/sightlines.hpp"
#include "sim/senses/noise.hpp"

namespace nightjar::render {
namespace {

constexpr Color backing = rgb(0x05080f, 0.55F);
/// Dots keep this many metres from whoever stands at the start of the path.
constexpr float dot_clearance = 0.72F;
constexpr float pixels_per_dash = 13;
constexpr float dash_share = 0.6F;

bool is_on_any(std::span<const Figure> figures, Vec2 pixel) {
    return std::ranges::any_of(figures, [pixel](const Figure& figure) {
        return distance(figure.centre, pixel) < selection_ring_size * figure.radius;
    });
}

}  // namespace

float pulse_of(const Scene& scene, float radians_per_second) {
    return scene.reduced_flashing ? 0 : std::sin(radians_per_second * scene.clock);
}

vision::Fan fan_around(const Scene& scene, Vec2 at, float radius) {
    return vision::visible_fan(scene.geometry().open_above(scene.mission.storey_at(at)),
                               {at, 0, full_turn, radius});
}

void draw_flat(RenderContext& gfx, const Camera& camera, const std::string& sprite, Vec2 at,
               float heading, Color tint, float scale) {
    gfx.sprites.draw(sprite,
                     {camera.to_screen(at), camera.pixels_per_metre() * scale, heading, tint});
}

void draw_with_shadow(RenderContext& gfx, const Camera& camera, const std::string& sprite, Vec2 at,
                      float heading, float height, Color tint, float scale) {
    draw_stretched(gfx, camera, sprite, {at, heading}, height, tint, {scale, scale});
}

void draw_stretched(RenderContext& gfx, const Camera& camera, const std::string& sprite, Pose pose,
                    float height, Color tint, Vec2 stretch) {
    const auto draw = [&](Vec2 at, Color color) {
        gfx.sprites.draw(sprite, {camera.to_screen(at), camera.pixels_per_metre() * stretch.y,
                                  pose.facing, color, stretch.x / stretch.y});
    };
    if (camera.shows(pose.at, sprite_reach * std::max(stretch.x, stretch.y))) {
        draw(pose.at + scenery::moon_shadow * height, faded(palette::shadow, tint.alpha));
        draw(pose.at, tint);
    }
}

void draw_badge(RenderContext& gfx, const std::string& icon, Vec2 at, Color color) {
    gfx.canvas.disc(at, 9 * gfx.scale(), palette::panel);
    gfx.sprites.draw_icon("icons/" + icon, at, 12 * gfx.scale(), color);
}

void draw_meter(RenderContext& gfx, Vec2 centre, float share, Color color) {
    const Vec2 size = Vec2{40, 5} * gfx.scale();
    const Vec2 corner = centre - size / 2;
    gfx.canvas.fill(grown(rect_at(corner, size), gfx.scale()), palette::panel);
    gfx.canvas.fill(rect_at(corner, {size.x * share, size.y}), color);
}

void draw_dotted(RenderContext& gfx, const Camera& camera, const nav::Path& path, Color color,
                 float radius, std::span<const Figure> spared) {
    // Dots are counted back from the end, so they stay put while someone walks along them.
    const float spacing = 12 * gfx.scale() / camera.pixels_per_metre();
    float next = spacing;
    for (int index = count_of(path) - 1; index > 0; --index) {
        const float span = distance(path[index], path[index - 1]);
        while (next < span) {
            const Vec2 dot = lerp(path[index], path[index - 1], next / span);
            if (camera.shows(dot, 0) && distance(dot, path.front()) > dot_clearance &&
                !is_on_any(spared, camera.to_screen(dot))) {
                gfx.canvas.disc(camera.to_screen(dot), (radius + 1) * gfx.scale(),
                                faded(backing, color.alpha));
                gfx.canvas.disc(camera.to_screen(dot), radius * gfx.scale(), color);
            }
            next += spacing;
        }
        next -= span;
    }
    if (const Vec2 end = camera.to_screen(path.back()); !is_on_any(spared, end)) {
        gfx.canvas.ring(end, 6 * gfx.scale(), radius * gfx.scale(), color);
    }
}

void draw_dashed(RenderContext& gfx, const Camera& camera, Segment line, Color color,
                 std::span<const Figure> spared, float width) {
    const float metres_per_dash = pixels_per_dash * gfx.scale() / camera.pixels_per_metre();
    const int dashes =
        std::max(static_cast<int>(distance(line.from, line.to) / metres_per_dash), 1);
    const Vec2 step = (line.to - line.from) / static_cast<float>(dashes);
    for (int dash = 0; dash < dashes; ++dash) {
        const Vec2 start = line.from + step * static_cast<float>(dash);
        if (camera.shows(start, metres_per_dash) &&
            !is_on_any(spared, camera.to_screen(start + step * (dash_share / 2)))) {
            const Segment pixels{camera.to_screen(start),
                                 camera.to_screen(start + step * dash_share)};
            gfx.canvas.line(pixels, 1.9F * width * gfx.scale(), faded(backing, color.alpha));
            gfx.canvas.line(pixels, width * gfx.scale(), color);
        }
    }
}

void draw_dashed_outline(RenderContext& gfx, const Camera& camera, std::span<const Vec2> outline,
                         Color color) {
    for (const Segment side : edges_of(outline)) {
        draw_dashed(gfx, camera, side, color);
    }
}

void draw_dashed_ring(RenderContext& gfx, const Camera& camera, Vec2 centre, float radius,
                      Color color) {
    for (const Segment side :
         edges_of(level::circle_shape(centre, std::max(radius, 0.1F)).outlines)) {
        draw_dashed(gfx, camera, side, color);
    }
}

void draw_corner_brackets(RenderContext& gfx, Rect rect, Color color) {
    for (const Segment edge : edges_of(corners_of(rect))) {
        const Vec2 arm = limited((edge.to - edge.from) / 3, 18 * gfx.scale());
        gfx.canvas.line({edge.from, edge.from + arm}, 2.5F * gfx.scale(), color);
        gfx.canvas.line({edge.to, edge.to - arm}, 2.5F * gfx.scale(), color);
    }
}

void draw_earshot(RenderContext& gfx, const Scene& scene, Vec2 at, float radius, Color color) {
    if (radius < 0.1F || !scene.camera.shows(at, radius)) {
        return;
    }
    std::vector<Polygon> parts =
        seen_area(scene.geometry(), {at, 0, full_turn, radius}, sim::Subject::air);
    append(parts, level::circle_shape(at, radius * sim::muffling).outlines);
    for (const Polygon& outline : level::cut_out(parts, {})) {
        const Polygon pixels = scene.camera.to_screen(outline);
        gfx.canvas.outline(pixels, 3.2F * gfx.scale(), faded(backing, color.alpha));
        gfx.canvas.outline(pixels, 1.6F * gfx.scale(), color);
    }
}

void draw_blast_area(RenderContext& gfx, const Scene& scene, Vec2 at, float radius) {
    const sim::WorldGeometry geometry = scene.geometry();
    const sim::Sightlines lines(geometry, at, scene.mission.storey_at(at), sim::Subject::air);
    const Area area = merged_area_of(lines.area_in({at, 0, full_turn, radius}));
    fill(gfx.canvas, scene.camera, area, faded(palette::danger, 0.16F));
    draw_edges(gfx, scene.camera, area, 2, palette::danger);
}

}  // namespace nightjar::render

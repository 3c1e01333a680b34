#include "level/outlines.hpp"
#include "render/palette.hpp"
#include "render/world/layers.hpp"

namespace nightjar::render {
namespace {

/// Added to blue moonlight, the calm colour makes white and the alerted one yellow.
constexpr Color calm_light{0.36F, 0.3F, 0.2F};
constexpr Color alerted_light{0.66F, 0.52F, 0.0F};
constexpr Color calm_glow{0.94F, 0.97F, 1.0F, 0.24F};
constexpr Color alerted_glow{1.0F, 0.8F, 0.05F, 0.42F};
constexpr Color alerted_edge = rgb(0xffdc50);
/// Snow and sunlit ground are as pale as a gaze's colours, so they are darkened under them, and the
/// colours are stronger.
constexpr Color backing_on_pale = rgb(0x04101c, 0.46F);
constexpr float boost_on_pale = 2.2F;
/// The shares of a beam's glow, of its light and of a gaze's tint that are left at full range.
constexpr float far_glow = 0.2F;
constexpr float far_light = 0.68F;
constexpr float far_tint = 0.5F;
/// The share of the light that spills over a low wall.
constexpr float spill = 0.36F;
constexpr float metres_between_hatches = 0.36F;

/// Where the line `y + slant * x = level` crosses the edges, as values of x.
std::vector<float> crossings_of(const std::vector<Segment>& edges, float slant, float level) {
    std::vector<float> crossings;
    for (const auto [from, to] : edges) {
        const float before = from.y + slant * from.x - level;
        const float after = to.y + slant * to.x - level;
        if ((before > 0) != (after > 0)) {
            crossings.push_back(lerp(from, to, before / (before - after)).x);
        }
    }
    std::ranges::sort(crossings);
    return crossings;
}

/// Hatches what is inside an odd number of the outlines. `slant` is 1 or -1.
void hatch(RenderContext& gfx, const Camera& camera, const std::vector<Polygon>& outlines,
           Rect bounds, float slant, Color color) {
    constexpr float shortest_stroke = 0.03F;
    const float spacing =
        std::max(metres_between_hatches, 7 * gfx.scale() / camera.pixels_per_metre());
    const Vec2 low = nearest_point(camera.view(), bounds.low);
    const Vec2 high = nearest_point(camera.view(), bounds.high);
    const int first = static_cast<int>((low.y + std::min(slant * low.x, slant * high.x)) / spacing);
    const int last = static_cast<int>((high.y + std::max(slant * low.x, slant * high.x)) / spacing);
    const std::vector<Segment> edges = edges_of(outlines);
    for (int line = first; line <= last; ++line) {
        const float level = static_cast<float>(line) * spacing;
        const std::vector<float> crossings = crossings_of(edges, slant, level);
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            const Vec2 from{crossings[index - 1], level - slant * crossings[index - 1]};
            const Vec2 to{crossings[index], level - slant * crossings[index]};
            if (to.x - from.x > shortest_stroke) {
                gfx.canvas.line({camera.to_screen(from), camera.to_screen(to)}, 1.5F * gfx.scale(),
                                color);
            }
        }
    }
}

/// Fills a part of a beam with a colour that falls off to `far_share` of itself at full range.
void fill_falling_off(Canvas& canvas, const Camera& camera, const Beam& beam, const Area& area,
                      Color color, float far_share) {
    fill(canvas, camera, area, [&](Vec2 point) {
        const float farness =
            beam.is_from_above ? 0.4F : distance(beam.cone.eye, point) / beam.cone.range;
        return faded(color, std::lerp(1.0F, far_share, farness));
    });
}

float edge_width_of(const Beam& beam) {
    switch (beam.urgency) {
        case Urgency::seeing:
            return 3;
        case Urgency::imminent:
            return 2.2F;
        case Urgency::calm:
            break;
    }
    return 1.3F;
}

Color edge_color_of(const Beam& beam) {
    return faded(beam.alerted ? alerted_edge : beam.color.value_or(rgb(0xfffaeb)), beam.emphasis);
}

void draw_markings(RenderContext& gfx, const Camera& camera, const Beam& beam,
                   const level::Terrain& terrain) {
    const bool is_on_pale = terrain.setting == level::Setting::snow || !terrain.is_dark();
    const Color edge = edge_color_of(beam);
    // By day a searchlight lights nothing, so it is tinted like a gaze.
    if (beam.color || !terrain.is_dark()) {
        const bool is_all_round = beam.cone.fov >= full_turn;
        const float tint = (is_all_round ? 0.14F : 0.3F) * (is_on_pale ? boost_on_pale : 1);
        if (is_on_pale) {
            fill(gfx.canvas, camera, beam.standing, faded(backing_on_pale, beam.emphasis));
        }
        fill(gfx.canvas, camera, beam.standing, faded(edge, 0.07F));
        fill_falling_off(gfx.canvas, camera, beam, beam.crawling, faded(edge, tint), far_tint);
    }
    if (beam.crawling.outlines != beam.standing.outlines) {
        std::vector<Polygon> both = beam.standing.outlines;
        both.insert(both.end(), beam.crawling.outlines.begin(), beam.crawling.outlines.end());
        hatch(gfx, camera, both, square_around(beam.cone.eye, beam.cone.range), 1,
              faded(edge, 0.4F));
    }
    const float width = edge_width_of(beam);
    if (is_on_pale || beam.urgency != Urgency::calm) {
        draw_edges(gfx, camera, beam.standing, width + 2, faded(palette::casing, beam.emphasis));
    }
    draw_edges(gfx, camera, beam.standing, width,
               beam.urgency == Urgency::calm && !is_on_pale ? faded(edge, 0.75F) : edge);
}

}  // namespace

void light_with_beams(Canvas& canvas, const Camera& camera, const std::vector<Beam>& beams) {
    for (const Beam& beam : beams) {
        if (!beam.color) {
            const Color light = faded(beam.alerted ? alerted_light : calm_light, beam.emphasis);
            fill_falling_off(canvas, camera, beam, beam.standing, faded(light, spill), far_light);
            fill_falling_off(canvas, camera, beam, beam.crawling, faded(light, 1 - spill),
                             far_light);
        }
    }
}

void draw_beams(RenderContext& gfx, const Scene& scene, const std::vector<Beam>& beams) {
    const Camera& camera = scene.camera;
    const level::Terrain& terrain = scene.mission.level.terrain;
    gfx.canvas.set_blend(Blend::add);
    for (const Beam& beam : beams) {
        if (!beam.color && terrain.is_dark()) {
            fill_falling_off(gfx.canvas, camera, beam, beam.crawling,
                             faded(beam.alerted ? alerted_glow : calm_glow, beam.emphasis),
                             far_glow);
        }
    }
    gfx.canvas.set_blend(Blend::alpha);
    for (const Beam& beam : beams) {
        draw_markings(gfx, camera, beam, terrain);
    }
    // A cone that is filling goes over all others. Once its enemy fights, it has said its piece.
    for (const Beam& beam : beams) {
        const bool is_filling = beam.urgency == Urgency::seeing && !beam.is_locked_on;
        fill(gfx.canvas, camera, beam.filled, faded(palette::danger, is_filling ? 0.8F : 0.3F));
        if (is_filling) {
            draw_edges(gfx, camera, beam.filled, 2, palette::text);
        }
    }
}

void draw_beams_through(RenderContext& gfx, const Scene& scene, const std::vector<Beam>& beams,
                        const level::Shape& roof, float opacity) {
    for (const Beam& beam : beams) {
        if (!overlap(bounds_of(beam.cone), roof.bounds)) {
            continue;
        }
        const Area under = area_of(level::intersection_of(beam.standing.outlines, roof.outlines));
        const Color color = faded(edge_color_of(beam), opacity);
        if (!scene.mission.level.terrain.is_dark()) {
            fill(gfx.canvas, scene.camera, under, faded(backing_on_pale, opacity));
        }
        fill(gfx.canvas, scene.camera, under, faded(color, 0.16F));
        draw_edges(gfx, scene.camera, under, 1.1F, faded(color, 0.6F));
        if (!beam.is_from_above && contains(roof, beam.cone.eye)) {
            gfx.canvas.disc(scene.camera.to_screen(beam.cone.eye),
                            0.3F * scene.camera.pixels_per_metre(), faded(color, 0.6F));
        }
    }
}

void draw_shelters(RenderContext& gfx, const Scene& scene) {
    constexpr Color cord = rgb(0x6f8a5c, 0.75F);
    for (const level::Shape& shelter : scene.mission.level.terrain.shelters) {
        if (!overlap(shelter.bounds, scene.camera.view())) {
            continue;
        }
        const Area net = area_of(shelter.outlines);
        fill(gfx.canvas, scene.camera, net, rgb(0x0c1a12, 0.42F));
        for (const float slant : {1.0F, -1.0F}) {
            hatch(gfx, scene.camera, net.outlines, shelter.bounds, slant, faded(cord, 0.7F));
        }
        draw_edges(gfx, scene.camera, net, 3, cord);
    }
}

}  // namespace nightjar::render

#include "view/world/cones.hpp"

#include "sim/perception.hpp"

namespace nightjar {
namespace {

/// Added to blue moonlight, the calm colour makes white and the alerted one yellow.
constexpr Color calm_light{0.36F, 0.3F, 0.2F};
constexpr Color alerted_light{0.7F, 0.5F, 0.0F};
constexpr Color calm_glow{0.94F, 0.97F, 1.0F, 0.4F};
constexpr Color alerted_glow{1.0F, 0.78F, 0.03F, 0.76F};
/// The share of the glow that is left at full range.
constexpr float far_glow = 0.22F;
/// The share of the light that spills over a low wall.
constexpr float spill = 0.3F;
constexpr float lens_offset = 0.45F;
constexpr float metres_between_hatches = 0.36F;

/// Where a diagonal `x + y = sum` crosses an outline, as distances along the diagonal.
void add_crossings(const Polygon& outline, float sum, std::vector<float>& crossings) {
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Segment edge = edge_of(outline, index);
        const float before = edge.from.x + edge.from.y - sum;
        const float after = edge.to.x + edge.to.y - sum;
        if ((before > 0) != (after > 0)) {
            crossings.push_back(lerp(edge.from, edge.to, before / (before - after)).x);
        }
    }
}

/// Hatches what is in `outer` but not in `inner`: along each line, every other gap between
/// crossings.
void hatch(Kit& kit, const Camera& camera, const Polygon& outer, const Polygon& inner,
           Color color) {
    constexpr float shortest_stroke = 0.03F;
    const float spacing =
        std::max(metres_between_hatches, 7 * kit.scale() / camera.pixels_per_metre());
    const Rect bounds = bounds_of(outer);
    const Vec2 low = nearest_point(camera.view(), bounds.low);
    const Vec2 high = nearest_point(camera.view(), bounds.high);
    const int last = static_cast<int>((high.x + high.y) / spacing);
    for (int line = static_cast<int>((low.x + low.y) / spacing); line <= last; ++line) {
        const float sum = static_cast<float>(line) * spacing;
        std::vector<float> crossings;
        add_crossings(outer, sum, crossings);
        add_crossings(inner, sum, crossings);
        std::ranges::sort(crossings);
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            const Vec2 from{crossings[index - 1], sum - crossings[index - 1]};
            const Vec2 to{crossings[index], sum - crossings[index]};
            if (to.x - from.x > shortest_stroke) {
                kit.canvas.line({camera.to_screen(from), camera.to_screen(to)}, 1.5F * kit.scale(),
                                color);
            }
        }
    }
}

void draw_edge(Kit& kit, const Camera& camera, const Polygon& outline, Color color) {
    const Polygon pixels = camera.to_screen(outline);
    for (std::size_t index = 0; index < pixels.size(); ++index) {
        kit.canvas.line(edge_of(pixels, index), 1.3F * kit.scale(), color);
    }
}

}  // namespace

std::vector<Beam> beams_in(const Scene& scene) {
    std::vector<Beam> beams;
    for (int enemy = 0; enemy < count_of(scene.state.enemies); ++enemy) {
        const Cone cone = cone_of(scene.mission, scene.state, enemy);
        if (!scene.camera.shows(cone.eye, cone.range)) {
            continue;
        }
        Beam beam{visible_fan(scene.mission.open_above, cone),
                  visible_fan(scene.mission.open_below, cone),
                  cone.eye + direction_of(cone.facing) * lens_offset, cone.range,
                  is_alerted(scene.mission, scene.state, enemy)};
        if (!beam.standing.rim.empty()) {
            beams.push_back(std::move(beam));
        }
    }
    return beams;
}

void fill_fan(Canvas& canvas, const Camera& camera, const Fan& fan, float range, Color near,
              Color far) {
    const auto vertex = [&](Vec2 point) {
        return Vertex{camera.to_screen(point), mix(near, far, distance(fan.eye, point) / range)};
    };
    for (std::size_t index = 1; index < fan.rim.size(); ++index) {
        canvas.triangle({vertex(fan.eye), vertex(fan.rim[index - 1]), vertex(fan.rim[index])});
    }
}

void light_with_beams(Canvas& canvas, const Camera& camera, const std::vector<Beam>& beams) {
    for (const Beam& beam : beams) {
        const Color light = beam.alerted ? alerted_light : calm_light;
        const Color spilt = faded(light, spill);
        const Color direct = faded(light, 1 - spill);
        fill_fan(canvas, camera, beam.standing, beam.range, spilt, spilt);
        fill_fan(canvas, camera, beam.crawling, beam.range, direct, direct);
    }
}

void draw_beams(Kit& kit, const Camera& camera, const std::vector<Beam>& beams) {
    kit.canvas.set_blend(SDL_BLENDMODE_ADD);
    for (const Beam& beam : beams) {
        const Color glow = beam.alerted ? alerted_glow : calm_glow;
        fill_fan(kit.canvas, camera, beam.crawling, beam.range, glow, faded(glow, far_glow));
    }
    kit.canvas.set_blend(SDL_BLENDMODE_BLEND);
    for (const Beam& beam : beams) {
        const Color edge = beam.alerted ? rgb(0xffdc50) : rgb(0xfffaeb);
        const Polygon outline = outline_of(beam.standing);
        if (beam.crawling.rim != beam.standing.rim) {
            hatch(kit, camera, outline, outline_of(beam.crawling), faded(edge, 0.5F));
        }
        draw_edge(kit, camera, outline, faded(edge, 0.75F));
    }
}

}  // namespace nightjar

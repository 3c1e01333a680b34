#include "scenery/water/sea.hpp"

#include "scenery/drawing/soft_mask.hpp"
#include "scenery/ground/decals.hpp"
#include "scenery/ground/snow.hpp"
#include "scenery/painter.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color deep_color = rgb(0x1e5470);
constexpr Color swell_color = rgb(0x3c8c94, 0.55F);
constexpr Color trough_color = rgb(0x0c2848, 0.5F);
constexpr Color crest_color = rgb(0x8cd0dc, 0.42F);
constexpr Color foam_color = rgb(0xe4f8f8, 0.6F);
constexpr float wave_detail = 0.06F;
constexpr float foam_width = 0.55F;
/// How far the shore stands above the water.
constexpr float shore_height = 1.1F;

/// The wave height, from about -1 to 1. Waves are long from east to west, and bent by the swell.
float wave_height(Vec2 point) {
    const Vec2 stretched{0.36F * point.x, point.y + 0.18F * point.x + 0.5F * noise(point, 2.6F)};
    return 0.65F * noise(stretched, 0.5F) + 0.4F * noise(-stretched, 0.19F);
}

void paint_waves(Canvas& canvas, const PixelWindow& place) {
    const SoftMask swell(place, 0.5F);
    swell.paint(canvas, swell_color,
                [](float, Vec2 point) { return ramp(-0.6F, 0.8F, fractal_noise(point, 9)); });
    if (!canvas.resolves(3 * wave_detail)) {
        return;
    }
    const SoftMask troughs(place, 2 * wave_detail);
    troughs.paint(canvas, trough_color,
                  [](float, Vec2 point) { return ramp(0.1F, -0.8F, wave_height(point)); });
    const SoftMask crests(place, wave_detail);
    crests.paint(canvas, crest_color, [](float, Vec2 point) {
        // The wind ruffles some stretches and leaves others calm.
        return ramp(0.2F, 0.75F, wave_height(point) + 0.2F * noise(point, 6));
    });
}

void paint_foam(Canvas& canvas, const PixelWindow& place, const level::Shape& sea,
                std::span<const level::Wall* const> walls) {
    const SoftMask foam(place, foam_width / 3, [&](Canvas& stencil) {
        for (const float share : {1.0F, 2.0F, 3.2F}) {
            const Color layer = faded(ink, 0.35F);
            stencil.stroke_outlines(sea.outlines, share * foam_width, layer);
            for (const level::Wall* wall : walls) {
                stencil.stroke_outlines(wall->shape.outlines, share * foam_width * 0.7F, layer);
            }
        }
    });
    foam.paint(canvas, foam_color, [](float nearness, Vec2 point) {
        return nearness * ramp(0.35F, 0.95F, nearness + 0.6F * fractal_noise(point, 0.7F));
    });
}

// The shore.

constexpr Vec2 kerb_size{1.1F, 0.46F};
/// How far inland to look for the kind of ground.
constexpr float inland = 0.3F;
constexpr Color granite = rgb(0xdcd6c4);
constexpr Color tarred_wood = rgb(0x86643c);
constexpr Color wet_rock = rgb(0x8c8c84);

// Each of these paints one step of the shore. The water is to the right of it.

void paint_quay(Canvas& canvas, const Box& step, Random& random) {
    constexpr float fenders_per_metre = 0.16F;
    constexpr float fender_radius = 0.2F;
    if (step.size.x > kerb_size.x / 2 && random.fraction() < fenders_per_metre * step.size.x) {
        const Vec2 tyre = step.centre + step.across() * fender_radius;
        canvas.ring(tyre, fender_radius, 0.17F, ink);
        canvas.ring(tyre, fender_radius, 0.07F, rgb(0x686c74));
    }
    const Box kerb = step.moved(step.across() * (-kerb_size.y / 2));
    canvas.box(kerb.inset(-0.03F), faded(ink, 0.6F));
    paint_block(canvas, kerb.inset(0.015F), varied(granite, random, 0.1F), 0.04F);
}

void paint_jetty_edge(Canvas& canvas, const Box& step, Random& random) {
    constexpr float pile_radius = 0.16F;
    const Box beam{step.centre, {step.size.x, 0.2F}, step.along};
    canvas.box(beam.inset(-0.025F), faded(ink, 0.6F));
    paint_block(canvas, beam, varied(tarred_wood, random, 0.12F));
    paint_lid(canvas, step.centre + step.across() * pile_radius, pile_radius,
              varied(rgb(0xd0b484), random, 0.15F));
}

void paint_floats(Canvas& canvas, const Box& step) {
    canvas.line(step.at(-0.5F, 0), step.at(0.5F, 0), 0.05F, rgb(0xe8dcb8));
    paint_cushion(canvas, step.part({-0.25F, 0}, {0.28F, 0.4F}), rgb(0xff7038), 1);
    paint_cushion(canvas, step.part({0.25F, 0}, {0.28F, 0.4F}), highlight, 1);
}

void paint_boulders(Canvas& canvas, const Box& step, Color top, Random& random) {
    constexpr float boulders_per_metre = 4;
    const int boulder_count = 1 + round_down(boulders_per_metre * step.size.x);
    for (int boulder = 0; boulder < boulder_count; ++boulder) {
        const float along = random.between(-0.55F, 0.55F);
        const float out = random.between(0.2F, 0.9F);
        const float size = random.between(0.22F, 0.45F);
        const Vec2 at = step.at(along, out);
        const Random outline{random.next()};
        draw_pebble(canvas, {at, size + 0.04F, dimmed(wet_rock, 0.3F), outline});
        draw_pebble(canvas, {at, size, varied(wet_rock, random, 0.2F), outline});
        draw_pebble(canvas, {at + to_moon * (size * 0.2F), size * 0.65F, top, outline});
    }
}

level::Surface ground_beside(const Box& step, const level::Terrain& terrain) {
    const Vec2 ashore = step.centre - step.across() * inland;
    return surface_at(terrain, nearest_point(terrain.bounds(), ashore));
}

bool is_paved(level::Surface surface) {
    return surface == level::Surface::concrete || surface == level::Surface::cobbles ||
           surface == level::Surface::road;
}

void paint_step(Canvas& canvas, const Box& step, const level::Terrain& terrain) {
    Random random = random_at(step.centre);
    const level::Surface ground = ground_beside(step, terrain);
    if (is_paved(ground)) {
        paint_quay(canvas, step, random);
    } else if (ground == level::Surface::planks) {
        paint_jetty_edge(canvas, step, random);
    } else if (ground == level::Surface::water) {
        paint_floats(canvas, step);
    } else {
        const Color top = terrain.setting == level::Setting::snow ? fresh_snow : rgb(0xbcb8a8);
        paint_boulders(canvas, step, top, random);
    }
}

/// In the corner of a basin, two rows of kerb stones leave a square between them.
void paint_cornerstone(Canvas& canvas, Segment before, Segment after,
                       const level::Terrain& terrain) {
    constexpr float sharp_turn = 0.8F;
    const Vec2 along = normalised(after.to - after.from);
    const Box step{after.from - along * (kerb_size.y / 2), {kerb_size.y, kerb_size.y}, along};
    if (cross(normalised(before.to - before.from), along) > sharp_turn &&
        contains(grown(canvas.visible(), 1), step.centre) &&
        is_paved(ground_beside(step, terrain))) {
        paint_step(canvas, step, terrain);
    }
}

}  // namespace

void paint_sea(Canvas& canvas, const level::Shape& sea, level::Setting setting,
               std::span<const level::Wall* const> walls) {
    const PixelWindow place = canvas.window().cropped(sea.bounds);
    const float reach = length(canvas.visible().size()) / 2;
    if (depth_in(sea, canvas.visible().centre()) < -reach) {
        return;
    }
    canvas.clip_to(sea, [&] {
        canvas.clear(deep_color);
        paint_waves(canvas, place);
        if (setting == level::Setting::snow) {
            paint_floes(canvas, sea);
        }
        const SoftMask shade(place, 0.3F, [&](Canvas& stencil) {
            stencil.stroke_outlines(sea.outlines, shore_height, ink,
                                    moon_shadow * (shore_height * 0.7F));
        });
        shade.paint(canvas, faded(ink, 0.5F));
        paint_foam(canvas, place, sea, walls);
    });
}

void paint_shore(Canvas& canvas, const level::Shape& sea, const level::Terrain& terrain) {
    if (!canvas.resolves(kerb_size.y / 2)) {
        return;
    }
    for (const Polygon& outline : sea.outlines) {
        // Edge by edge, so that no kerb stone cuts a corner.
        for (std::size_t index = 0; index < outline.size(); ++index) {
            const Segment edge = edge_of(outline, index);
            paint_cornerstone(canvas, edge, edge_of(outline, (index + 1) % outline.size()),
                              terrain);
            for (const Box& step :
                 steps_along(Polygon{edge.from, edge.to}, kerb_size, grown(canvas.visible(), 1))) {
                paint_step(canvas, step, terrain);
            }
        }
    }
}

}  // namespace nightjar::scenery

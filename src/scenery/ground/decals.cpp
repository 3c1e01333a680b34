#include "scenery/ground/decals.hpp"

#include <array>

#include "scenery/drawing/lighting.hpp"

namespace nightjar::scenery {
namespace {

/// Draws `count` smaller decals, each `share` of the size, spread over the decal.
void draw_cluster(Canvas& canvas, Decal decal, int count, float share,
                  void (*draw)(Canvas&, Decal)) {
    const DecalKind part{draw, 0, decal.size * share, dimmed(decal.color, 0.88F), decal.color};
    for (int index = 0; index < count; ++index) {
        const Vec2 place = decal.at + decal.random.in_disc(decal.size * (1 - share));
        draw(canvas, part.decal_at(place, decal.random));
    }
}

Polygon jagged_outline(Vec2 centre, float size, int corner_count, Random& random) {
    Polygon outline;
    float heading = random.between(0, full_turn);
    for (int corner = 0; corner < corner_count; ++corner) {
        heading += full_turn / static_cast<float>(corner_count);
        outline.push_back(centre + direction_of(heading) * (size * random.between(0.6F, 1)));
    }
    return outline;
}

void draw_spike(Canvas& canvas, Vec2 root, Vec2 reach, Color color) {
    const Vec2 side = right_of(reach) * 0.13F;
    const Vec2 belly = root + reach * 0.35F;
    canvas.fill(Polygon{root, belly + side, root + reach, belly - side}, color);
}

}  // namespace

Decal DecalKind::decal_at(Vec2 place, Random& random) const {
    const float size = largest * random.between(0.45F, 1);
    const Color color = mix(dark, light, random.fraction());
    return {place, size, color, Random{random.next()}};
}

void draw_blotch(Canvas& canvas, Decal decal) {
    for (const float share : {1.0F, 0.8F, 0.55F}) {
        canvas.fill(jagged_outline(decal.at, decal.size * share, 13, decal.random),
                    faded(decal.color, 0.3F));
    }
}

void draw_puddle(Canvas& canvas, Decal decal) {
    const Box puddle{decal.at, Vec2{1.1F, 0.6F} * decal.size,
                     direction_of(decal.random.between(40, 120))};
    const std::array lobes{puddle.part({-0.2F, 0.15F}, {0.8F, 0.9F}),
                           puddle.part({0.25F, -0.2F}, {0.9F, 0.8F})};
    canvas.glow(decal.at, decal.size * 1.2F, rgb(0x382814, 0.7F));
    for (const Box& lobe : lobes) {
        canvas.box(lobe.moved(to_moon * -0.03F), mix(decal.color, highlight, 0.3F), decal.size);
    }
    for (const Box& lobe : lobes) {
        canvas.box(lobe, decal.color, decal.size);
    }
}

void draw_pebble(Canvas& canvas, Decal decal) {
    const Polygon outline = jagged_outline(decal.at, decal.size, 5, decal.random);
    canvas.fill(outline, faded(ink, 0.3F * decal.color.alpha), to_moon * (decal.size * -0.45F));
    canvas.fill(outline, decal.color);
}

void draw_stones(Canvas& canvas, Decal decal) {
    draw_cluster(canvas, decal, 4, 0.28F, draw_pebble);
}

void draw_blade(Canvas& canvas, Decal decal) {
    const float heading = decal.random.between(-25, 75);
    draw_spike(canvas, decal.at, direction_of(heading) * decal.size, decal.color);
}

void draw_tuft(Canvas& canvas, Decal decal) {
    constexpr int blade_count = 8;
    canvas.disc(decal.at - to_moon * (decal.size * 0.2F), decal.size * 0.55F, faded(ink, 0.13F));
    for (int blade = 0; blade < blade_count; ++blade) {
        const Vec2 direction = direction_of(decal.random.between(0, full_turn));
        const Vec2 reach = direction * (decal.size * decal.random.between(0.6F, 1));
        draw_spike(canvas, decal.at, reach, lit(decal.color, direction * 0.35F));
    }
}

void draw_clover(Canvas& canvas, Decal decal) {
    draw_cluster(canvas, decal, 14, 0.14F,
                 [](Canvas& target, Decal leaf) { target.disc(leaf.at, leaf.size, leaf.color); });
}

void draw_flowers(Canvas& canvas, Decal decal) {
    draw_cluster(canvas, decal, 6, 0.1F, draw_pebble);
}

void draw_crack(Canvas& canvas, Decal decal) {
    constexpr int kink_count = 8;
    const float course = decal.random.between(0, full_turn);
    Polygon path{decal.at};
    for (int kink = 0; kink < kink_count; ++kink) {
        const float heading = course + decal.random.between(-60, 60);
        path.push_back(path.back() + direction_of(heading) * (decal.size / kink_count));
    }
    canvas.stroke(path, 0.025F, faded(highlight, 0.14F), to_moon * -0.03F);
    canvas.stroke(path, 0.025F, decal.color);
}

void draw_ripple(Canvas& canvas, Decal decal) {
    const Box wave{decal.at, {decal.size * 2, decal.size * 0.3F}, direction_of(78)};
    const Polygon crest{wave.at(-0.5F, 0.3F), wave.at(-0.2F, -0.15F), wave.at(0.15F, -0.2F),
                        wave.at(0.5F, 0.2F),  wave.at(0.1F, 0.1F),    wave.at(-0.15F, 0.12F)};
    canvas.fill(crest, faded(rgb(0x16305a), decal.color.alpha * 0.35F), {0, wave.size.y * 0.3F});
    canvas.fill(crest, decal.color);
}

}  // namespace nightjar::scenery

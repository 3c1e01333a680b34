#include "scenery/marks.hpp"

#include <array>

#include "scenery/lighting.hpp"

namespace nightjar::scenery {
namespace {

/// Draws `count` smaller marks, each `share` of the size, spread over the mark.
void draw_cluster(Canvas& canvas, Mark mark, int count, float share, void (*draw)(Canvas&, Mark)) {
    const Sprinkle part{draw, 0, mark.size * share, dimmed(mark.color, 0.88F), mark.color};
    for (int index = 0; index < count; ++index) {
        const Vec2 place = mark.at + mark.random.in_disc(mark.size * (1 - share));
        draw(canvas, part.mark_at(place, mark.random));
    }
}

std::array<Polygon, 1> jagged_outline(Vec2 centre, float size, int corner_count, Random& random) {
    std::array<Polygon, 1> outline;
    float heading = random.between(0, full_turn);
    for (int corner = 0; corner < corner_count; ++corner) {
        heading += full_turn / static_cast<float>(corner_count);
        outline[0].push_back(centre + direction_of(heading) * (size * random.between(0.6F, 1)));
    }
    return outline;
}

void draw_spike(Canvas& canvas, Vec2 root, Vec2 reach, Color color) {
    const Vec2 side = right_of(reach) * 0.13F;
    const Vec2 belly = root + reach * 0.35F;
    canvas.fill(std::array{Polygon{root, belly + side, root + reach, belly - side}}, color);
}

}  // namespace

Mark Sprinkle::mark_at(Vec2 place, Random& random) const {
    const float size = largest * random.between(0.45F, 1);
    const Color color = mix(dark, light, random.fraction());
    return {place, size, color, Random{random.next()}};
}

void draw_blotch(Canvas& canvas, Mark mark) {
    for (const float share : {1.0F, 0.8F, 0.55F}) {
        canvas.fill(jagged_outline(mark.at, mark.size * share, 13, mark.random),
                    faded(mark.color, 0.3F));
    }
}

void draw_puddle(Canvas& canvas, Mark mark) {
    const Plot puddle{mark.at, Vec2{1.1F, 0.6F} * mark.size,
                      direction_of(mark.random.between(40, 120))};
    const std::array lobes{puddle.part({-0.2F, 0.15F}, {0.8F, 0.9F}),
                           puddle.part({0.25F, -0.2F}, {0.9F, 0.8F})};
    canvas.glow(mark.at, mark.size * 1.2F, rgb(0x382814, 0.7F));
    for (const Plot& lobe : lobes) {
        canvas.box(lobe.moved(to_moon * -0.03F), mix(mark.color, glint, 0.3F), mark.size);
    }
    for (const Plot& lobe : lobes) {
        canvas.box(lobe, mark.color, mark.size);
    }
}

void draw_pebble(Canvas& canvas, Mark mark) {
    const auto outline = jagged_outline(mark.at, mark.size, 5, mark.random);
    canvas.fill(outline, faded(ink, 0.3F * mark.color.alpha), to_moon * (mark.size * -0.45F));
    canvas.fill(outline, mark.color);
}

void draw_stones(Canvas& canvas, Mark mark) {
    draw_cluster(canvas, mark, 4, 0.28F, draw_pebble);
}

void draw_blade(Canvas& canvas, Mark mark) {
    const float heading = mark.random.between(-25, 75);
    draw_spike(canvas, mark.at, direction_of(heading) * mark.size, mark.color);
}

void draw_tuft(Canvas& canvas, Mark mark) {
    constexpr int blade_count = 8;
    canvas.disc(mark.at - to_moon * (mark.size * 0.2F), mark.size * 0.55F, faded(ink, 0.13F));
    for (int blade = 0; blade < blade_count; ++blade) {
        const Vec2 direction = direction_of(mark.random.between(0, full_turn));
        const Vec2 reach = direction * (mark.size * mark.random.between(0.6F, 1));
        draw_spike(canvas, mark.at, reach, lit(mark.color, direction * 0.35F));
    }
}

void draw_clover(Canvas& canvas, Mark mark) {
    draw_cluster(canvas, mark, 14, 0.14F,
                 [](Canvas& target, Mark leaf) { target.disc(leaf.at, leaf.size, leaf.color); });
}

void draw_flowers(Canvas& canvas, Mark mark) {
    draw_cluster(canvas, mark, 6, 0.1F, draw_pebble);
}

void draw_crack(Canvas& canvas, Mark mark) {
    constexpr int kink_count = 8;
    const float course = mark.random.between(0, full_turn);
    Polygon path{mark.at};
    for (int kink = 0; kink < kink_count; ++kink) {
        const float heading = course + mark.random.between(-60, 60);
        path.push_back(path.back() + direction_of(heading) * (mark.size / kink_count));
    }
    canvas.stroke(path, 0.025F, faded(glint, 0.14F), to_moon * -0.03F);
    canvas.stroke(path, 0.025F, mark.color);
}

void draw_ripple(Canvas& canvas, Mark mark) {
    const Plot wave{mark.at, {mark.size * 2, mark.size * 0.3F}, direction_of(78)};
    const std::array crest{Polygon{wave.at(-0.5F, 0.3F), wave.at(-0.2F, -0.15F),
                                   wave.at(0.15F, -0.2F), wave.at(0.5F, 0.2F), wave.at(0.1F, 0.1F),
                                   wave.at(-0.15F, 0.12F)}};
    canvas.fill(crest, faded(rgb(0x16305a), mark.color.alpha * 0.35F), {0, wave.size.y * 0.3F});
    canvas.fill(crest, mark.color);
}

}  // namespace nightjar::scenery

#include "scenery/buildings/links.hpp"

#include "level/floors.hpp"
#include "scenery/buildings/ivy.hpp"
#include "scenery/buildings/trim.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr float tread_depth = 0.34F;
constexpr float stringer_width = 0.11F;
constexpr float ladder_width = 0.6F;
constexpr float rung_spacing = 0.27F;
constexpr float shortest_ladder = 0.6F;
constexpr float drop_width = 1.1F;
constexpr float straw_radius = 0.7F;

constexpr Color lowest_tread = rgb(0x988c7c);
constexpr Color highest_tread = rgb(0xfcf4e0);
constexpr Color stringer_color = rgb(0xe8dcc4);
constexpr Color ladder_timber = rgb(0xffe0a0);
constexpr Color loose_straw = rgb(0xf4d270);
constexpr Color sacking = rgb(0xdcc498);

/// A box along a link, between two distances up it from the edge.
Box stretch_from_edge(const Crossing& crossing, float start, float end, float width) {
    return {
        crossing.edge + crossing.up() * ((start + end) / 2), {end - start, width}, crossing.up()};
}

void paint_treads(Canvas& canvas, const Box& flight, bool is_snowy) {
    canvas.box(flight.inset(-0.025F), faded(ink, 0.7F));
    for (const Box& tread : cells_of(flight, {tread_depth, flight.size.y}, canvas.visible())) {
        const float climbed = flight.local(tread.centre).x / flight.size.x + 0.5F;
        Random random = random_at(tread.centre);
        const Color color = varied(mix(lowest_tread, highest_tread, climbed), random, 0.02F);
        canvas.box(tread, color);
        // Each tread has a bright nose, and lies in the shade of the next.
        canvas.box(tread.part({-0.41F, 0}, {0.18F, 1}), faded(highlight, 0.5F));
        canvas.box(tread.part({0.3F, 0}, {0.4F, 1}), faded(ink, 0.16F));
        canvas.box(tread.part({0.41F, 0}, {0.18F, 1}), faded(ink, 0.5F));
        if (is_snowy) {
            for (const float side : {-0.38F, 0.38F}) {
                const float share = random.between(0.14F, 0.3F);
                canvas.box(tread.part({-0.1F, side}, {0.6F, share}), faded(fresh_snow, 0.85F),
                           0.1F);
            }
        }
    }
}

void paint_stairs(Canvas& canvas, const Scene& scene, const Crossing& stairs, bool is_snowy) {
    const float below = distance(stairs.foot, stairs.edge);
    const float above = std::max(distance(stairs.edge, stairs.head), trim_width);
    const Box flight = stretch_from_edge(stairs, -below, above, level::stairs_width);
    paint_treads(canvas, flight, is_snowy);

    // Stairs may meet the edge aslant, so each rail is cut off by the terrace itself.
    std::vector<level::Shape> upper_floors;
    for (const Terrace* terrace : scene.terraces) {
        if (terrace->storey == stairs.upper_storey &&
            overlap(terrace->shape.bounds, stairs.shape.bounds)) {
            upper_floors.push_back(terrace->shape);
        }
    }
    canvas.clip_outside(upper_floors, [&] {
        for (const float side : {-0.5F, 0.5F}) {
            const Vec2 bottom = flight.at(-0.5F, side);
            paint_strut(canvas, bottom, flight.at(0.5F, side), stringer_width, stringer_color);
            const Box newel{bottom + flight.along * 0.09F, {0.18F, 0.18F}, flight.along};
            paint_raised_block(canvas, newel, stringer_color, 0.2F);
        }
    });
}

void paint_ladder(Canvas& canvas, const Crossing& ladder) {
    const float below = std::max(distance(ladder.foot, ladder.edge), shortest_ladder);
    const Box frame = stretch_from_edge(ladder, -below, trim_width + 0.05F, ladder_width - 0.08F);
    // A dark backing makes the rungs plain on any floor.
    canvas.box(frame.moved(moon_shadow * 0.2F), faded(ink, 0.25F));
    canvas.box(frame, faded(ink, 0.5F));
    for (const Box& bay : cells_of(frame, {rung_spacing, frame.size.y}, canvas.visible())) {
        paint_strut(canvas, bay.at(0, -0.5F), bay.at(0, 0.5F), 0.08F, ladder_timber);
    }
    for (const float side : {-0.5F, 0.5F}) {
        paint_strut(canvas, frame.at(-0.5F, side), frame.at(0.5F, side), 0.09F,
                    mix(ladder_timber, rust, 0.2F));
    }
}

/// Straw and sacks, flat enough that nobody takes them for cover.
void paint_landing(Canvas& canvas, const Crossing& drop) {
    constexpr int stalk_count = 110;
    Random random = random_at(drop.foot);
    canvas.glow(drop.foot, 1.3F * straw_radius, rgb(0x40301c, 0.6F));
    canvas.glow(drop.foot, 1.1F * straw_radius, dimmed(loose_straw, 0.85F));
    for (int stalk = 0; stalk < stalk_count; ++stalk) {
        const Vec2 middle = drop.foot + random.in_disc(straw_radius * 0.85F);
        const Vec2 half = direction_of(random.between(0, full_turn)) * 0.13F;
        canvas.line(middle - half, middle + half, 0.03F, varied(loose_straw, random, 0.25F));
    }
    for (const float side : {-0.22F, 0.2F}) {
        const Vec2 along = normalised(drop.up() + random.in_disc(0.45F));
        const Box sack{drop.foot + right_of(drop.up()) * side, {0.58F, 0.34F}, along};
        paint_cushion(canvas, sack, sacking, 0.1F);
    }
}

void paint_drop(Canvas& canvas, const Scene& scene, const Crossing& drop) {
    std::vector<level::Shape> upper_floors;
    for (const Terrace* terrace : scene.terraces) {
        if (terrace->storey == drop.lower_storey + 1 &&
            overlap(terrace->shape.bounds, square_around(drop.foot, 2 * straw_radius))) {
            upper_floors.push_back(terrace->shape);
        }
    }
    canvas.clip_outside(upper_floors, [&] { paint_landing(canvas, drop); });

    // Boots have worn the top dark, which also sets off the chevron.
    const Box gap = stretch_from_edge(drop, 0, 0.8F, drop_width);
    canvas.glow(gap.at(0.05F, 0), 0.62F, rgb(0x382c24, 0.7F));
    Random random = random_at(drop.edge);
    for (const float side : {-0.5F, -0.42F, 0.44F, 0.5F}) {
        const Vec2 place = gap.at(random.between(-0.35F, 0), side);
        const Box chip{place, {0.14F, 0.1F}, direction_of(random.between(0, full_turn))};
        paint_raised_block(canvas, chip, crushed_stone, 0.05F);
    }
    const Polygon chevron{gap.at(0.22F, -0.26F), gap.at(-0.16F, 0), gap.at(0.22F, 0.26F)};
    canvas.stroke(chevron, 0.2F, faded(ink, 0.6F));
    canvas.stroke(chevron, 0.12F, highlight);
}

}  // namespace

Box opening_for(const Crossing& crossing) {
    // It is long enough to clear the trim for a link that crosses it aslant.
    constexpr float half_length = 0.9F;
    float width = ladder_width + 0.15F;
    if (crossing.type == level::LinkType::stairs) {
        width = level::stairs_width;
    } else if (crossing.type == level::LinkType::drop) {
        width = drop_width;
    }
    return stretch_from_edge(crossing, -half_length, half_length, width);
}

std::vector<std::vector<Polygon>> stairs_shadows(const Crossing& stairs) {
    const Vec2 side = right_of(stairs.up()) * (level::stairs_width / 2);
    const Vec2 offset = moon_shadow * height_of_storeys(stairs.upper_storey - stairs.lower_storey);
    const Vec2 top = stairs.edge + offset;
    // The shadows of the slope, and of the triangle under each rail.
    return {{{stairs.foot - side, top - side, top + side, stairs.foot + side}},
            {{stairs.foot - side, stairs.edge - side, top - side}},
            {{stairs.foot + side, stairs.edge + side, top + side}}};
}

void paint_links(Canvas& canvas, const Scene& scene, bool is_snowy) {
    for (const Crossing* crossing : scene.crossings) {
        switch (crossing->type) {
            case level::LinkType::stairs:
                paint_stairs(canvas, scene, *crossing, is_snowy);
                break;
            case level::LinkType::ladder:
                paint_ladder(canvas, *crossing);
                break;
            case level::LinkType::ivy:
                paint_ivy(canvas, *crossing, is_snowy);
                break;
            case level::LinkType::drop:
                paint_drop(canvas, scene, *crossing);
                break;
            case level::LinkType::window:
                break;
        }
    }
}

}  // namespace nightjar::scenery

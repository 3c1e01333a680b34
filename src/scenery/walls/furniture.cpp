// Furniture. A bed's head is at the start of its long side, and a sofa's back is along that side.

#include <array>

#include "scenery/painter.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr Color dark_wood = rgb(0x8c5830);
constexpr Color linen = rgb(0xfcf8ec);
constexpr Color embers = rgb(0xff9030);
constexpr auto book_colors = std::to_array(
    {rgb(0xe86850), rgb(0x68a0e0), rgb(0x70c080), rgb(0xf8d868), rgb(0xf4ecd8), rgb(0xc890c0)});

/// Fills the shape with `base`, and lets `furnish` draw on each box over it.
void paint_piece(const WallContext& wall, Color base,
                 const std::function<void(const Box&)>& furnish) {
    wall.canvas.clip_to(wall.shape, [&] {
        wall.canvas.clear(base);
        for (const Box& box : boxes_over(wall.shape, wall.canvas.visible())) {
            furnish(box);
        }
    });
}

/// A bevelled rim, which finishes a piece that its shape has cut short.
void paint_edging(const WallContext& wall, float width, Color color) {
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Color rim = lit(color, pixel.outward * (1 - 1.2F * ramp(0, width, pixel.depth)));
        const Color shade = faded(ink, 0.3F * ramp(width + 0.06F, width, pixel.depth));
        return mix(shade, rim, pixel.coverage(width, pixel.depth));
    });
    paint_outline(wall);
}

/// The strip of a box between two distances from its start.
Box strip_of(const Box& box, float start, float end) {
    return {
        box.at(-0.5F, 0) + box.along * ((start + end) / 2), {end - start, box.size.y}, box.along};
}

void lay_place(Canvas& canvas, const Box& place) {
    Random random = random_at(place.centre);
    const Vec2 at = place.centre + random.in_disc(0.06F);
    if (random.below(3) == 0) {
        const Box papers{at, {0.34F, 0.25F}, normalised(place.along + random.in_disc(0.6F))};
        canvas.box(papers.moved(moon_shadow * 0.05F), faded(ink, 0.4F));
        canvas.box(papers, linen);
        paint_slats(canvas, papers.inset(0.05F), 0.07F, faded(ink, 0.3F));
    } else {
        canvas.disc(at + moon_shadow * 0.06F, 0.16F, faded(ink, 0.4F));
        canvas.disc(at, 0.155F, linen);
        canvas.ring(at, 0.1F, 0.025F, rgb(0x6890c8));
    }
}

void paint_books(Canvas& canvas, const Box& shelf) {
    for (const Box& book : cells_of(shelf, {0.11F, shelf.size.y}, canvas.visible())) {
        Random random = random_at(book.centre);
        const float share = random.between(0.62F, 0.92F);
        const Color color = book_colors[random.below(count_of(book_colors))];
        if (random.below(12) > 0) {
            canvas.box(book.part({0, (share - 1) / 2}, {0.84F, share}),
                       varied(color, random, 0.1F));
        }
    }
}

}  // namespace

void paint_table(const WallContext& wall) {
    const Box box = box_around(wall.shape);
    paint_relief(wall.canvas, wall.shape, [&](const ReliefPixel& pixel) {
        const Vec2 place = box.local(pixel.point);
        const Brick board = block_at(place.y, 0.3F);
        const float grain = noise({place.x * 0.1F + board.variation, place.y}, 0.05F);
        const float joint = pixel.coverage(0.008F, board.to_joint);
        return dimmed(wall.color, 1 + 0.04F * board.variation + 0.05F * grain - 0.2F * joint);
    });
    for (const Box& place : cells_of(wall.shape, {0.85F, 1}, wall.canvas.visible())) {
        if (depth_in(wall.shape, place.centre) > 0.28F) {
            lay_place(wall.canvas, place);
        }
    }
    paint_edging(wall, 0.07F, mix(wall.color, dark_wood, 0.5F));
}

void paint_bed(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    paint_piece(wall, dimmed(linen, 0.86F), [&](const Box& bed) {
        const float head = std::min(0.62F, 0.32F * bed.size.x);
        const Box pillows = strip_of(bed, 0.22F * head, head).part({}, {1, 0.86F});
        for (const Box& pillow : cells_of(pillows, {head, 0.75F}, canvas.visible())) {
            paint_cushion(canvas, pillow.inset(0.04F), linen, 0.1F);
        }
        const Box blanket = strip_of(bed, 1.1F * head, bed.size.x);
        canvas.box(blanket, wall.color);
        paint_slats(canvas, blanket, 0.3F, faded(highlight, 0.2F));
        const Box crosswise{blanket.centre, {blanket.size.y, blanket.size.x}, blanket.across()};
        paint_slats(canvas, crosswise, 0.3F, faded(ink, 0.12F));
        paint_block(canvas, strip_of(bed, 1.1F * head, 1.45F * head), linen);
        paint_block(canvas, strip_of(bed, 0, 0.22F * head), dark_wood);
    });
    paint_edging(wall, 0.06F, dark_wood);
}

void paint_sofa(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    const Color frame = dimmed(wall.color, 0.8F);
    const bool is_straight = wall.shape.is_straight();
    paint_piece(wall, dimmed(wall.color, 0.5F), [&](const Box& sofa) {
        const float arm = is_straight ? std::min(0.22F, sofa.size.x / 6) : 0;
        const Box seats = strip_of(sofa, arm, sofa.size.x - arm);
        const Box sitting = is_straight ? seats.part({0, 0.15F}, {1, 0.7F}) : seats;
        for (const Box& seat : cells_of(sitting, {0.7F, 0.8F}, canvas.visible())) {
            paint_cushion(canvas, seat.inset(0.015F), mix(wall.color, highlight, 0.2F), 0.08F);
        }
        if (is_straight) {
            paint_cushion(canvas, sofa.part({0, -0.34F}, {1, 0.32F}), frame, 0.1F);
            paint_cushion(canvas, strip_of(sofa, 0, arm), frame, 0.1F);
            paint_cushion(canvas, strip_of(sofa, sofa.size.x - arm, sofa.size.x), frame, 0.1F);
        }
    });
    if (is_straight) {
        paint_outline(wall);
    } else {
        // With no one side for a back, it is padded all round.
        paint_edging(wall, std::min(0.18F, breadth_of(wall.shape) / 6), frame);
    }
}

void paint_shelves(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    paint_piece(wall, dimmed(dark_wood, 0.5F), [&](const Box& unit) {
        for (const Box& bay : cells_of(unit, {1, 0.55F}, canvas.visible())) {
            paint_books(canvas, bay.inset(0.04F));
            canvas.stroke(closed(bay.corners()), 0.06F, wall.color);
        }
    });
    paint_edging(wall, 0.05F, wall.color);
}

void paint_stove(const WallContext& wall) {
    Canvas& canvas = wall.canvas;
    paint_piece(wall, wall.color, [&](const Box& range) {
        for (const Box& hob : cells_of(range.inset(0.07F), {0.45F, 0.45F}, canvas.visible())) {
            const float radius = 0.42F * hob.breadth();
            if (depth_in(wall.shape, hob.centre) < radius) {
                continue;
            }
            paint_lid(canvas, hob.centre, radius, dark_iron);
            if (random_at(hob.centre).below(2) == 0) {
                canvas.glow(hob.centre, 1.2F * radius, embers);
                canvas.disc(hob.centre, 0.3F * radius, brass);
            }
        }
    });
    paint_edging(wall, 0.06F, bright_steel);
}

}  // namespace nightjar::scenery

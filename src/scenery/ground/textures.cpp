#include "scenery/ground/textures.hpp"

#include "scenery/drawing/lighting.hpp"
#include "scenery/ground/surfaces.hpp"
#include "scenery/noise.hpp"
#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr Box whole_texture{{texture_size / 2, texture_size / 2}, {texture_size, texture_size}};
constexpr float slab_size = texture_size / 3;
constexpr Vec2 crop_spacing{0.17F, 0.8F};
constexpr DecalKind crop{draw_tuft, 0, 0.6F, rgb(0xecc458), rgb(0xfff0a0)};

/// Draws a decal, and repeats it at the opposite edge if it crosses one, so that the texture tiles.
void draw_wrapped(Canvas& canvas, const DecalKind& kind, const Decal& decal) {
    for (const float east : {-texture_size, 0.0F, texture_size}) {
        for (const float south : {-texture_size, 0.0F, texture_size}) {
            Decal copy = decal;
            copy.at += Vec2{east, south};
            if (overlap(square_around(copy.at, copy.size * 1.5F), canvas.visible())) {
                kind.draw(canvas, copy);
            }
        }
    }
}

void scatter(Canvas& canvas, const DecalKind& kind, Random random) {
    const int count = round_down(kind.per_square_metre * texture_size * texture_size);
    for (int index = 0; index < count; ++index) {
        const float east = random.between(0, texture_size);
        const float south = random.between(0, texture_size);
        draw_wrapped(canvas, kind, kind.decal_at({east, south}, random));
    }
}

void draw_slabs(Canvas& canvas, Random random) {
    for (const Box& slab : cells_of(whole_texture, {slab_size, slab_size}, canvas.visible())) {
        const Vec2 corner = slab.inset(0.025F).at(-0.5F, -0.5F);
        const Polygon joint{corner + Vec2{slab_size, 0}, corner, corner + Vec2{0, slab_size}};
        canvas.box(slab, faded(ink, random.between(0, 0.09F)));
        canvas.stroke(joint, 0.04F, faded(highlight, 0.2F), {0.045F, 0.045F});
        canvas.stroke(joint, 0.05F, faded(ink, 0.33F));
    }
}

void draw_crop_rows(Canvas& canvas, Random random) {
    for (const Box& row :
         cells_of(whole_texture, {texture_size, crop_spacing.y}, canvas.visible())) {
        canvas.box(row.part({}, {1, 0.5F}), rgb(0xe0b84c));
        for (const Box& plant : cells_of(row, crop_spacing, canvas.visible())) {
            const Vec2 place = plant.centre + random.in_disc(0.08F);
            draw_wrapped(canvas, crop, crop.decal_at(place, random));
        }
    }
}

/// Boards lie across the length of a jetty.
void draw_boards(Canvas& canvas, Random random) {
    constexpr Vec2 board_size{texture_size / 2, 0.32F};
    constexpr Box crosswise{whole_texture.centre, whole_texture.size, {0, 1}};
    for (const Box& board : cells_of(crosswise, board_size, canvas.visible(), Bond::staggered)) {
        const Color wood = mix(rgb(0xc49c68), rgb(0xb4a488), random.fraction());
        canvas.box(board.inset(0.018F), varied(wood, random, 0.13F));
        for (const float across : {-0.25F, 0.0F, 0.25F}) {
            const float start = random.between(-0.5F, 0.1F);
            canvas.line(board.at(start, across), board.at(start + 0.4F, across), 0.02F,
                        faded(ink, 0.13F));
        }
        for (const float end : {-0.5F, 0.5F}) {
            canvas.disc(board.inset(0.12F).at(end, 0), 0.025F, faded(ink, 0.55F));
        }
    }
}

void draw_cobbles(Canvas& canvas, Random random) {
    constexpr Vec2 stone_size{0.4F, texture_size / 28};
    for (const Box& stone :
         cells_of(whole_texture, stone_size, canvas.visible(), Bond::staggered)) {
        const Color rock = mix(rgb(0xa8988c), rgb(0x94989c), random.fraction());
        const Color tone = varied(rock, random, 0.13F);
        canvas.box(stone.inset(0.02F), dimmed(tone, 0.88F), 0.08F);
        canvas.box(stone.inset(0.05F).moved(to_moon * 0.025F), tone, 0.07F);
    }
}

void paint_texture(Canvas& canvas, Surface surface) {
    Random random{static_cast<std::uint64_t>(surface)};
    canvas.clear(look_of(surface).base);
    for (const DecalKind& kind : look_of(surface).grain) {
        const Random own{random.next()};
        if (canvas.resolves(kind.largest * 2)) {
            scatter(canvas, kind, own);
        }
    }
    if (surface == Surface::concrete) {
        draw_slabs(canvas, random);
    } else if (surface == Surface::crops) {
        draw_crop_rows(canvas, random);
    } else if (surface == Surface::planks) {
        draw_boards(canvas, random);
    } else if (surface == Surface::cobbles) {
        draw_cobbles(canvas, random);
    }
}

}  // namespace

const Image& Textures::of(Surface surface, float pixels_per_metre) {
    const int side = std::max(1, round_down(texture_size * pixels_per_metre));
    const PixelWindow window{0, 0, side, side, static_cast<float>(side) / texture_size};
    const auto [entry, is_new] = painted_.try_emplace({surface, side}, window, CAIRO_FORMAT_RGB24);
    if (is_new) {
        paint_texture(entry->second, surface);
    }
    return entry->second.image();
}

}  // namespace nightjar::scenery

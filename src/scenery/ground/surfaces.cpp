#include "scenery/ground/surfaces.hpp"

#include "scenery/walls/primitives.hpp"

namespace nightjar::scenery {
namespace {

constexpr DecalKind mottling{draw_blotch, 3, 0.5F, rgb(0x1c1a14, 0.14F), rgb(0xfff8e0, 0.14F)};
constexpr DecalKind grit{draw_pebble, 18, 0.05F, rgb(0x6a6258, 0.55F), rgb(0xf0e6d0, 0.6F)};
constexpr DecalKind stones{draw_stones, 0.1F, 0.42F, rgb(0xa09888), rgb(0xd0c6b0)};
constexpr DecalKind cracks{draw_crack, 0.07F, 1.6F, rgb(0x302c2c, 0.45F), rgb(0x403c38, 0.25F)};
constexpr DecalKind weeds{draw_tuft, 0.05F, 0.24F, rgb(0x7c9648), rgb(0xb0b060)};
constexpr DecalKind stains{draw_blotch, 0.03F, 0.9F, rgb(0x28242c, 0.25F), rgb(0x504030, 0.12F)};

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

void paint_texture(Canvas& canvas, level::Surface surface) {
    Random random{static_cast<std::uint64_t>(surface)};
    canvas.clear(look_of(surface).base);
    for (const DecalKind& kind : look_of(surface).grain) {
        const Random own{random.next()};
        if (canvas.resolves(kind.largest * 2)) {
            scatter(canvas, kind, own);
        }
    }
    if (surface == level::Surface::concrete) {
        draw_slabs(canvas, random);
    } else if (surface == level::Surface::crops) {
        draw_crop_rows(canvas, random);
    } else if (surface == level::Surface::planks) {
        draw_boards(canvas, random);
    } else if (surface == level::Surface::cobbles) {
        draw_cobbles(canvas, random);
    }
}

}  // namespace

const SurfaceLook& look_of(level::Surface surface) {
    static const std::map<level::Surface, SurfaceLook> looks{
        {level::Surface::grass,
         {rgb(0x6c9c54),
          rgb(0xb4b458, 0.36F),
          {mottling,
           {draw_clover, 0.5F, 0.35F, rgb(0x4e8c50, 0.8F), rgb(0x7cb468, 0.8F)},
           {draw_blade, 26, 0.32F, rgb(0x38683c, 0.7F), rgb(0x5c8c48, 0.6F)},
           {draw_blade, 24, 0.28F, rgb(0x7cb05c, 0.7F), rgb(0xb0d07c, 0.75F)}},
          {{draw_tuft, 0.3F, 0.44F, rgb(0x4c8848), rgb(0xacc874)},
           {draw_flowers, 0.035F, 0.5F, rgb(0xf0dc80), rgb(0xf8f4f0)}}}},
        {level::Surface::dirt,
         {rgb(0xb89c78),
          rgb(0x86664a, 0.42F),
          {mottling, grit, {draw_pebble, 2, 0.075F, rgb(0x947a5a), rgb(0xccb48c)}},
          {stones, weeds, {draw_crack, 0.06F, 1, rgb(0x584028, 0.4F), rgb(0x584028, 0.2F)}}}},
        {level::Surface::road,
         {rgb(0x868480), rgb(0xa8a090, 0.35F), {mottling, grit, grit}, {cracks, stains}}},
        // Gravel is loud, so it is speckled enough to tell from a road by moonlight.
        {level::Surface::gravel,
         {rgb(0x988c74),
          rgb(0x80745c, 0.25F),
          {mottling, {draw_pebble, 26, 0.12F, rgb(0x988c78), rgb(0xfff4d8)}},
          {stones, weeds}}},
        {level::Surface::concrete,
         {rgb(0xaaa69a), rgb(0x7c7c70, 0.3F), {mottling, grit}, {cracks, stains}}},
        {level::Surface::crops, {rgb(0xb08c44), rgb(0xb8b050, 0.25F), {mottling, grit}, {}}},
        {level::Surface::mud,
         {rgb(0x987c5c),
          rgb(0x5c4838, 0.45F),
          {{draw_blotch, 6, 0.4F, rgb(0x30200c, 0.25F), rgb(0xc0a078, 0.25F)},
           {draw_ripple, 3, 0.25F, rgb(0xb09878, 0.4F), rgb(0xd8ccb8, 0.5F)},
           {draw_pebble, 6, 0.09F, rgb(0x80684c, 0.7F), rgb(0xb4986c, 0.7F)}},
          {weeds, {draw_puddle, 0.2F, 0.8F, rgb(0x74705c), rgb(0x848878)}}}},
        {level::Surface::snow,
         {rgb(0xbac6d6),
          rgb(0x98a8c4, 0.25F),
          {{draw_blotch, 2.5F, 0.7F, rgb(0x8498b8, 0.12F), rgb(0xffffff, 0.18F)},
           {draw_ripple, 0.9F, 0.8F, rgb(0xffffff, 0.15F), rgb(0xffffff, 0.4F)},
           {draw_pebble, 8, 0.035F, rgb(0xffffff, 0.3F), rgb(0xffffff, 0.7F)}},
          {{draw_tuft, 0.04F, 0.22F, rgb(0x84785c), rgb(0xa89c78)}}}},
        {level::Surface::water,
         {rgb(0x70acb0),
          rgb(0x9cd0dc, 0.3F),
          {{draw_blotch, 1.5F, 0.8F, rgb(0x205078, 0.18F), rgb(0xa0e0e0, 0.18F)},
           {draw_ripple, 5, 0.5F, rgb(0xb0e0e8, 0.12F), rgb(0xd8f4f8, 0.4F)}},
          {{draw_ripple, 0.25F, 0.4F, rgb(0xffffff, 0.4F), rgb(0xffffff, 0.8F)}}}},
        // The base colour shows in the gaps between the boards.
        {level::Surface::planks, {rgb(0x30241c), rgb(0x74806c, 0.3F), {}, {stains}}},
        // The base colour is the mortar between the stones.
        {level::Surface::cobbles,
         {rgb(0x646058), rgb(0x5c6860, 0.35F), {mottling, grit}, {stains, weeds}}},
    };
    return looks.at(surface);
}

const Image& Textures::of(level::Surface surface, float pixels_per_metre) {
    const int side = std::max(1, round_down(texture_size * pixels_per_metre));
    const PixelWindow window{0, 0, side, side, static_cast<float>(side) / texture_size};
    const auto [entry, is_new] = painted_.try_emplace({surface, side}, window, CAIRO_FORMAT_RGB24);
    if (is_new) {
        paint_texture(entry->second, surface);
    }
    return entry->second.image();
}

}  // namespace nightjar::scenery

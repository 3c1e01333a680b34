#pragma once

// Decals: small details on the ground. Each extends at most about `size` from its position.

#include "core/random.hpp"
#include "scenery/drawing/canvas.hpp"

namespace nightjar::scenery {

struct Decal {
    Vec2 at;
    float size;
    Color color;
    Random random;
};

/// A kind of decal, and the range that its size and colour are drawn from.
struct DecalKind {
    void (*draw)(Canvas&, Decal);
    float per_square_metre;
    float largest;
    Color dark;
    Color light;

    [[nodiscard]] Decal decal_at(Vec2 place, Random& random) const;
};

void draw_blotch(Canvas& canvas, Decal decal);
void draw_puddle(Canvas& canvas, Decal decal);
void draw_pebble(Canvas& canvas, Decal decal);
void draw_stones(Canvas& canvas, Decal decal);
void draw_blade(Canvas& canvas, Decal decal);
void draw_tuft(Canvas& canvas, Decal decal);
void draw_clover(Canvas& canvas, Decal decal);
void draw_flowers(Canvas& canvas, Decal decal);
void draw_crack(Canvas& canvas, Decal decal);
void draw_ripple(Canvas& canvas, Decal decal);

}  // namespace nightjar::scenery

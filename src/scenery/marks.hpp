#pragma once

// The small things that lie on the ground. Each reaches at most about `size` from its place.

#include "core/random.hpp"
#include "scenery/canvas.hpp"

namespace nightjar::scenery {

struct Mark {
    Vec2 at;
    float size;
    Color color;
    Random random;
};

/// A kind of mark, and the range that its size and colour are drawn from.
struct Sprinkle {
    void (*draw)(Canvas&, Mark);
    float per_square_metre;
    float largest;
    Color dark;
    Color light;

    [[nodiscard]] Mark mark_at(Vec2 place, Random& random) const;
};

void draw_blotch(Canvas& canvas, Mark mark);
void draw_puddle(Canvas& canvas, Mark mark);
void draw_pebble(Canvas& canvas, Mark mark);
void draw_stones(Canvas& canvas, Mark mark);
void draw_blade(Canvas& canvas, Mark mark);
void draw_tuft(Canvas& canvas, Mark mark);
void draw_clover(Canvas& canvas, Mark mark);
void draw_flowers(Canvas& canvas, Mark mark);
void draw_crack(Canvas& canvas, Mark mark);
void draw_ripple(Canvas& canvas, Mark mark);

}  // namespace nightjar::scenery

#pragma once

#include <utility>

#include "level/shape.hpp"
#include "scenery/drawing/sprite_cache.hpp"

namespace nightjar::scenery {

/// Kinds of foliage. One clump of `pine` is a whole tree.
enum class Leaf { oak, lime, fir, pine };

/// A rounded mass of leaves, from which trees, hedges and the forest are built.
struct Clump {
    Vec2 centre;
    float radius = 0;
    /// Brightness, from 0 in deep shade to 1 at the top of the moonlit side.
    float light = 0;
    Leaf leaf = Leaf::oak;
};

/// Draws clumps from cached sprites, as painting each leaf would be too slow.
class FoliagePainter {
public:
    explicit FoliagePainter(bool is_snowy);

    void paint(Canvas& canvas, const Clump& clump);

private:
    bool is_snowy_;
    /// Keyed by leaf and step of brightness.
    SpriteCache<std::pair<Leaf, int>> sprites_;
};

}  // namespace nightjar::scenery

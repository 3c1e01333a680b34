#pragma once

#include <map>
#include <tuple>

#include "level/shape.hpp"
#include "scenery/canvas.hpp"

namespace nightjar::scenery {

/// A clump of `pine` is a whole tree.
enum class Leaf { oak, lime, fir, pine };

/// A rounded mass of leaves, from which trees, hedges and the forest are built.
struct Clump {
    Vec2 centre;
    float radius = 0;
    /// From 0, deep in shade, to 1, at the top of the moonlit side.
    float light = 0;
    Leaf leaf = Leaf::oak;
};

/// Stamps clumps from pictures that are each painted once, as leaf by leaf would be too slow.
class Foliage {
public:
    explicit Foliage(bool is_snowy) : is_snowy_(is_snowy) {}

    void paint(Canvas& canvas, const Clump& clump);

private:
    bool is_snowy_;
    /// By leaf, step of light, and radius in pixels.
    std::map<std::tuple<Leaf, int, int>, Canvas> pictures_;
};

}  // namespace nightjar::scenery

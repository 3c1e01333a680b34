#pragma once

#include <span>

#include "scenery/drawing/sprite_cache.hpp"

namespace nightjar::scenery {

/// How far leaves and their shadow may reach beyond a bush's shape.
constexpr float bush_reach = 1.2F;

/// Paints bushes as low, pale ferns, so that nobody mistakes them for a hedge. The leaves stop at
/// the shape's edge, because that edge decides who is hidden.
class BushPainter {
public:
    explicit BushPainter(bool is_frosted);

    void paint(Canvas& canvas, std::span<const level::Shape* const> bushes);

private:
    bool is_frosted_;
    /// Keyed by variety. Painting each frond afresh would be too slow.
    SpriteCache<int> sprites_;
};

}  // namespace nightjar::scenery

#pragma once

#include <map>
#include <span>
#include <utility>

#include "scenery/canvas.hpp"

namespace nightjar::scenery {

/// How far leaves and their shadow may reach beyond a bush's shape.
constexpr float bush_reach = 1.2F;

/// Paints bushes as pale, open ferns with no height to speak of, so that nobody takes them for a
/// hedge. The leaves stop at the shape's edge, because that decides who is hidden.
class Undergrowth {
public:
    explicit Undergrowth(bool is_frosted) : is_frosted_(is_frosted) {}

    void paint(Canvas& canvas, std::span<const Shape* const> bushes);

private:
    /// Stamps a picture that is painted once, as leaf by leaf would be too slow.
    void stamp_fern(Canvas& canvas, Vec2 centre, float radius);

    bool is_frosted_;
    /// By variety, and radius in pixels.
    std::map<std::pair<int, int>, Canvas> pictures_;
};

}  // namespace nightjar::scenery

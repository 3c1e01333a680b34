#pragma once

#include <algorithm>
#include <bit>
#include <map>
#include <utility>

#include "scenery/drawing/canvas.hpp"

namespace nightjar::scenery {

/// Round sprites, each painted once for each power-of-two size at which it is drawn.
template <class Key>
class SpriteCache {
public:
    /// A sprite extends `reach` times its object's radius, and at most `largest` pixels.
    SpriteCache(float reach, int largest) : reach_(reach), largest_(largest) {}

    /// Draws the sprite for `key`. If it is new, `paint` draws it with radius 1 about the origin.
    void draw(Canvas& canvas, Key key, Vec2 centre, float radius,
              const std::function<void(Canvas&)>& paint) {
        const float metres = radius * reach_;
        const auto wanted = static_cast<unsigned>(metres * canvas.window().pixels_per_metre);
        const int pixels = std::min(static_cast<int>(std::bit_ceil(wanted)), largest_);
        const PixelWindow window{-pixels, -pixels, 2 * pixels, 2 * pixels,
                                 static_cast<float>(pixels) / reach_};
        const auto [entry, is_new] = sprites_.try_emplace({key, pixels}, window);
        if (is_new) {
            paint(entry->second);
        }
        canvas.draw_sprite(entry->second.image(), centre, metres);
    }

private:
    float reach_;
    int largest_;
    std::map<std::pair<Key, int>, Canvas> sprites_;
};

}  // namespace nightjar::scenery

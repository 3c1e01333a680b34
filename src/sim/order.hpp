#pragma once

#include <array>
#include <string_view>

#include "core/vec2.hpp"

namespace nightjar {

enum class OrderKind { move, steer, crawl, stand, place, shoot };
constexpr std::array<std::string_view, 6> order_names{"move",  "steer", "crawl",
                                                      "stand", "place", "shoot"};

/// The only way in which a player, a test or a replay affects the game.
struct Order {
    /// An operative.
    int who = 0;
    OrderKind kind = OrderKind::stand;
    /// The place for `move` and `place`, or the direction for `steer`.
    Vec2 point = {};
    bool run = false;
    /// The enemy to `shoot`.
    int target = 0;
};

}  // namespace nightjar

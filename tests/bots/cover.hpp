#pragma once

#include <optional>

#include "bots/turn.hpp"

namespace nightjar::bots {

/// A place in a bush, or a doorway.
struct Cover {
    Vec2 at;
    /// The thing to hide in, or `none` for a bush.
    int hideout = none;
};

/// The cover that is the shortest walk away, within so many metres. This is slow.
std::optional<Cover> nearest_cover(const Turn& turn, Vec2 from, float longest_walk);

/// The nearest cover for each operative.
using Camp = std::vector<std::optional<Cover>>;
Camp camp_within(const Turn& turn, float longest_walk);

/// Claims each unclaimed operative to go to their cover and lie in it. One who has none lies down
/// on the spot, unless already seen.
void lie_in_wait(Turn& turn, const Camp& camp, Pace pace);

}  // namespace nightjar::bots

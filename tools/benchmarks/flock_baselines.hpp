#pragma once

// Two usual ways to find neighbours, which the game's own is measured against. Both work out the
// same forces as `refresh_social_forces`.

#include <span>
#include <vector>

#include <box2d/box2d.h>

#include "flock/bird.hpp"
#include "level/stats.hpp"
#include "support/namespaces.hpp"

namespace nightjar::baselines {

/// Sorts the birds into cells, then looks at one neighbour at a time.
void refresh_with_scalar_grid(std::span<Bird> birds, const BirdStats& stats);

/// Asks a `b2DynamicTree` once for each bird.
class TreeFlock {
public:
    explicit TreeFlock(std::span<Bird> birds);

    /// Brings the tree up to date. It is left out of the timing, which favours the tree.
    void follow_birds();
    void refresh(const BirdStats& stats);

private:
    std::span<Bird> birds_;
    b2DynamicTree tree_;
    std::vector<int> proxies_;
};

}  // namespace nightjar::baselines

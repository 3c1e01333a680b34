#include "core/hull.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "level/outlines.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

PlacedHull random_hull(Random& random) {
    const Vec2 size = Vec2{0.5F, 0.5F} + random_point(random, {3, 5});
    const Vec2 at = random_point(random, {8, 8});
    return {box_hull(size.x, size.y), {at, random.between(0, full_turn)}};
}

TEST(Hulls, AGapIsNegativeExactlyForAnOverlapAndNeverOverstated) {
    for_many_seeds(400, [](Random& random) {
        const PlacedHull one = random_hull(random);
        const PlacedHull other = random_hull(random);
        const std::vector<Polygon> first{one.outline()};
        const std::vector<Polygon> second{other.outline()};
        const float gap = one.gap_to(other);
        if (std::abs(gap) > 0.01F) {
            RC_ASSERT((gap < 0) == !intersection_of(first, second).empty());
        }
        for (const Segment side : edges_of(second)) {
            const float truth = clearance(side, edges_of(first));
            RC_ASSERT(one.gap_to(side) <= truth + 0.001F);
            RC_ASSERT(gap <= truth + 0.001F);
            if (truth > 0.01F) {
                RC_ASSERT((one.gap_to(side) < 0) == contains(first.front(), side.from));
            }
        }
    });
}

TEST(Hulls, ALineFirstTouchesTheOutlineThatIsDrawn) {
    for_many_seeds(400, [](Random& random) {
        const PlacedHull hull = random_hull(random);
        const Segment line{{-8, random.between(0, 8)}, {16, random.between(0, 8)}};
        const std::optional<float> touch = hull.first_touch(line, 0);
        RC_ASSERT(touch.has_value() == crosses(hull.outline(), line));
        const Vec2 point = lerp(line.from, line.to, touch.value_or(0));
        RC_ASSERT(!touch || distance(point, hull.nearest_to(point)) < 0.001F);
        RC_ASSERT(distance(hull.bounds().low, bounds_of(hull.outline()).low) < 0.001F);
    });
}

}  // namespace
}  // namespace nightjar::test

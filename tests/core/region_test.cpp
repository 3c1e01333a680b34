#include "core/region.hpp"

#include <gtest/gtest.h>

#include "support/namespaces.hpp"

namespace nightjar::test {
namespace {

TEST(Region, ContainsIsRightInLineWithAnyCornerWhicheverComesFirst) {
    const Rect map{{0, 0}, {20, 20}};
    Polygon hole{{10, 5}, {7, 10}, {10, 15}, {11, 10}, {14, 12}};
    for (std::size_t start = 0; start < hole.size(); ++start) {
        std::ranges::rotate(hole, hole.begin() + 1);
        const Region region(map, std::array{corners_of(map), hole});
        for (const Vec2 corner : hole) {
            for (int column = 0; column < 20; ++column) {
                const Vec2 point{static_cast<float>(column) + 0.5F, corner.y};
                EXPECT_NE(region.contains(point), contains(hole, point))
                    << point.x << " " << point.y;
            }
        }
    }
}

}  // namespace
}  // namespace nightjar::test

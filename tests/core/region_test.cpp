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

TEST(Region, OfEdgesThatAreEquallyNearTheFirstInOrderIsTheNearest) {
    const Rect map{{0, 0}, {20, 20}};
    Polygon outline = corners_of(map);
    for (std::size_t start = 0; start < outline.size(); ++start) {
        std::ranges::rotate(outline, outline.begin() + 1);
        const Region region(map, std::array{outline});
        EXPECT_EQ(region.nearest_edge(map.centre(), 11)->from, region.edges().front().from);
        EXPECT_FALSE(region.nearest_edge(map.centre(), 10));
    }
}

TEST(Region, OfEdgesThatLieOnEachOtherContainsGoesByTheFirst) {
    const Rect map{{0, 0}, {20, 20}};
    const Polygon west = corners_of({{1, 1}, {10, 9}});
    const Polygon east = corners_of({{10, 1}, {15, 9}});
    EXPECT_TRUE(Region(map, std::array{west, east}).contains({2, 5}));
    EXPECT_FALSE(Region(map, std::array{east, west}).contains({2, 5}));
}

}  // namespace
}  // namespace nightjar::test

#include "vision/shortlist.hpp"

#include <gtest/gtest.h>

#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

bool has_a_point_in(const Cone& cone, Segment edge) {
    return std::ranges::any_of(std::array{edge.from, edge.to, nearest_point(edge, cone.eye)},
                               [&](Vec2 point) { return is_in_cone(cone, point); });
}

TEST(Shortlist, HoldsEveryEdgeThatFacesTheEyeInTheConeAndFewOthers) {
    constexpr Vec2 size{50, 40};
    Random random{1};
    // One large tile is read through its index, and small tiles are read whole.
    for (const float tile_size : {10.0F, 100.0F}) {
        Level level = random_walls(random, 120, size);
        level.terrain.tile_size = tile_size;
        const Mission mission(level);
        const Region& open = mission.starting_geometry().open_above();
        const std::vector<Segment> cover = nightjar::edges_of(corners_of({{20, 20}, {22, 21}}));
        std::vector<Segment> all = open.edges();
        all.insert(all.end(), cover.begin(), cover.end());
        int needed = 0;
        int spare = 0;
        for (int round = 0; round < 100; ++round) {
            const Cone cone{random_point(random, size), random.between(0, full_turn),
                            random.between(1, full_turn), random.between(1, 25)};
            const std::vector<Segment> listed = shortlist_edges(open, cone, cover);
            for (const Segment edge : all) {
                const bool is_listed = std::ranges::any_of(listed, [&](Segment other) {
                    return other.from == edge.from && other.to == edge.to;
                });
                const bool is_needed = side_of(edge, cone.eye) > 0 && has_a_point_in(cone, edge);
                ASSERT_TRUE(is_listed || !is_needed);
                needed += is_needed ? 1 : 0;
                spare += is_listed && !is_needed ? 1 : 0;
            }
        }
        EXPECT_LT(spare, needed / 2);
    }
}

}  // namespace
}  // namespace nightjar::test

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "level/outlines.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

constexpr float unreachable = 1e9F;

/// Where a disc can be, worked out for the whole map at once.
std::vector<Polygon> space_within(const Terrain& terrain, float radius) {
    return space_for_disc(grown(terrain.bounds(), -radius), wall_outlines(terrain, WallType::fence),
                          radius);
}

/// Dijkstra's search over every pair of corners that can see each other. The corners are those of a
/// slightly fatter disc, so that lines between them are clearly inside the space of the real one.
float brute_force_length(const Terrain& terrain, Vec2 from, Vec2 to) {
    const Region space(terrain.bounds(), space_within(terrain, operative_radius));
    std::vector<Vec2> corners{from, to};
    for (const Polygon& outline : space_within(terrain, operative_radius + 0.015F)) {
        corners.insert(corners.end(), outline.begin(), outline.end());
    }
    std::vector<float> best(corners.size(), unreachable);
    std::vector<bool> settled(corners.size());
    best[0] = 0;
    for (int nearest = 0; nearest != none && nearest != 1;) {
        settled[nearest] = true;
        const int current = std::exchange(nearest, none);
        for (int other = 0; other < count_of(corners); ++other) {
            const float through = best[current] + distance(corners[current], corners[other]);
            if (through < best[other] && !space.first_exit({corners[current], corners[other]})) {
                best[other] = through;
            }
            if (!settled[other] && best[other] < (nearest == none ? unreachable : best[nearest])) {
                nearest = other;
            }
        }
    }
    return best[1];
}

TEST(NavMesh, PathsAreClearOfWallsAndAsShortAsBruteForce) {
    int detours = 0;
    for_many_seeds(120, [&](Random& random) {
        const Mission mission(random_walls(random, 14, {20, 16}));
        const Terrain& terrain = mission.level.terrain;
        const std::vector<Segment> edges = edges_of(terrain, WallType::fence);
        const auto free_point = [&] {
            while (true) {
                const Vec2 exact = random_point(random, terrain.size);
                const Vec2 point{std::round(exact.x * 2) / 2, std::round(exact.y * 2) / 2};
                if (!is_in_wall(terrain, WallType::fence, point) &&
                    clearance({point, point}, edges) > 0.35F) {
                    return point;
                }
            }
        };
        const Vec2 from = free_point();
        const Vec2 to = free_point();

        const std::optional<Path> path = mission.starting_geometry().navmesh().find_path(from, to);
        RC_ASSERT((path ? length_of(*path) : unreachable) <=
                  brute_force_length(terrain, from, to) + 0.005F);
        if (path) {
            RC_ASSERT(path->front() == from && path->back() == to);
            for (std::size_t index = 1; index < path->size(); ++index) {
                RC_ASSERT(clearance({(*path)[index - 1], (*path)[index]}, edges) >
                          operative_radius - 0.015F);
            }
            detours += path->size() > 2 ? 1 : 0;
        }
    });
    EXPECT_GT(detours, 50);
}

TEST(NavMesh, TrianglesCoverExactlyTheWalkableGround) {
    for_many_seeds(60, [](Random& random) {
        const Mission mission(random_walls(random, 150, {60, 50}));
        const Terrain& terrain = mission.level.terrain;
        double expected = 0;
        for (const Polygon& outline : space_within(terrain, operative_radius)) {
            expected += signed_area(outline);
        }
        double covered = 0;
        for (const HalfEdge triangle : mission.starting_geometry().navmesh().triangles()) {
            RC_ASSERT(triangle.side(triangle.apex()) > 0);
            covered += signed_area(triangle.corners());
        }
        RC_ASSERT(std::abs(covered - expected) < 0.01);
    });
}

TEST(NavMesh, AGapIsOpenExactlyWhenAnOperativeFits) {
    const auto passes = [](double gap) {
        const Mission mission = mission_with(fmt::format(
            R"("walls": [{{"rect": [20, 0, 1, 10]}}, {{"rect": [20, {}, 1, 30]}}])", 10 + gap));
        return mission.starting_geometry().navmesh().find_path({5, 5}, {35, 5}).has_value();
    };
    EXPECT_TRUE(passes(0.63));
    EXPECT_FALSE(passes(0.59));
}

TEST(NavMesh, AnUnreachableGoalHasNoPathButCanBeApproached) {
    const Mission mission = mission_with(R"("walls": [
        {"line": [[20, 10], [30, 10], [30, 20], [20, 20], [20, 10]], "type": "fence"},
        {"rect": [4, 20, 4, 4]}])");
    for (const Vec2 goal : {Vec2{21, 15}, Vec2{6, 21}, Vec2{-1, 5}}) {
        EXPECT_FALSE(mission.starting_geometry().navmesh().find_path({5, 5}, goal));
        EXPECT_NEAR(
            distance(mission.starting_geometry().navmesh().path_towards({5, 5}, goal).back(), goal),
            1.35, 0.15);
    }
}

TEST(NavMesh, ACornerThatOnlyTouchesATilesSideLeavesItOpen) {
    const Rect map{{0, 0}, {19, 9}};
    const NavMesh mesh(Grid(map, 10), map, [](int tile) {
        const Polygon diamond{{10, 5}, {8, 3}, {6, 5}, {8, 7}};
        return tile == 0 ? std::vector{corners_of({{0, 0}, {10, 9}}), diamond}
                         : std::vector<Polygon>{corners_of({{10, 0}, {19, 9}})};
    });
    EXPECT_EQ(mesh.find_path({5, 1}, {15, 1}), (Path{{5, 1}, {15, 1}}));
}

TEST(NavMesh, AMapWithNoRoomHasNoPaths) {
    const Mission mission = mission_with(R"("walls": [{"rect": [-1, -1, 50, 50]}])");
    EXPECT_FALSE(mission.starting_geometry().navmesh().find_path({5, 5}, {6, 6}));
    EXPECT_TRUE(mission.starting_geometry().navmesh().path_towards({5, 5}, {6, 6}).empty());
}

}  // namespace
}  // namespace nightjar::test

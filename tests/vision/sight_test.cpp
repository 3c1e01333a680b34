#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "support/levels.hpp"
#include "support/random_levels.hpp"
#include "vision/fan.hpp"

namespace nightjar::test {
namespace {

/// Checks that drawing and detection agree, and returns their answer.
bool is_seen(const Region& open, const Cone& cone, Vec2 target) {
    const bool detected = sees(open, cone, target);
    EXPECT_EQ(contains(outline_of(visible_fan(open, cone)), target), detected)
        << "at " << target.x << ", " << target.y;
    return detected;
}

/// Nothing where a centimetre would change the answer.
std::optional<bool> brute_force(const std::vector<Segment>& edges, const Cone& cone, Vec2 target) {
    constexpr float doubt = 0.01F;
    const float range = distance(cone.eye, target);
    const float turn = std::abs(turn_between(cone.facing, heading_of(target - cone.eye)));
    const float sideways = cone.fov < 360 ? to_radians(cone.fov / 2 - turn) * range : 1;
    const float inside_by = std::min(cone.range - range, sideways);
    if (std::abs(inside_by) < doubt) {
        return std::nullopt;
    }
    const float gap = clearance({cone.eye, target}, edges);
    if (inside_by > 0 && gap > 0 && gap < doubt) {
        return std::nullopt;
    }
    return inside_by > 0 && gap > 0;
}

TEST(Sight, PolygonAndDetectionMatchBruteForce) {
    int seen = 0;
    int hidden_by_walls = 0;
    for_many_seeds(150, [&](Random& random) {
        const Mission mission(random_walls(random, 25, {24, 20}));
        const bool crawling = random.below(2) == 0;
        const WallType weakest = crawling ? WallType::low : WallType::wall;
        const Region& open = crawling ? mission.starting_geometry().open_below()
                                      : mission.starting_geometry().open_above();
        const std::vector<Segment> edges = edges_of(mission.level.terrain, weakest);

        Cone cone{random_point(random, {24, 20})};
        if (random.below(2) == 0) {
            cone.eye = {std::round(cone.eye.x), std::round(cone.eye.y)};
        }
        RC_PRE(!is_in_wall(mission.level.terrain, weakest, cone.eye));
        RC_PRE(clearance({cone.eye, cone.eye}, edges) > 0.02F);
        cone.facing = static_cast<float>(15 * random.below(24));
        cone.fov = std::min(static_cast<float>(30 + 30 * random.below(15)), 360.0F);
        cone.range = random.between(2, 18);

        const Polygon drawn = outline_of(visible_fan(open, cone));
        for (int sample = 0; sample < 150; ++sample) {
            const Vec2 target = cone.eye + random.in_disc(cone.range * 1.1F);
            if (const std::optional<bool> truth = brute_force(edges, cone, target)) {
                RC_ASSERT(sees(open, cone, target) == *truth);
                RC_ASSERT(contains(drawn, target) == *truth);
                seen += *truth ? 1 : 0;
                hidden_by_walls += brute_force({}, cone, target) != truth ? 1 : 0;
            }
        }
    });
    EXPECT_GT(seen, 2000);
    EXPECT_GT(hidden_by_walls, 2000);
}

TEST(Sight, DoesNotPassThroughTheJointOfTwoLines) {
    const Mission mission = mission_with(R"("walls": [
        {"line": [[10, 10], [14, 14]], "thickness": 0.01},
        {"line": [[12, 12], [14, 10]], "thickness": 0.01}])");
    for (const Vec2 way : {Vec2{1, 0}, Vec2{-1, 0}, Vec2{0, 1}, Vec2{0, -1}, Vec2{1, -1}}) {
        const Cone cone{Vec2{12, 12} - way * 3, heading_of(way), 90, 10};
        EXPECT_FALSE(
            is_seen(mission.starting_geometry().open_above(), cone, Vec2{12, 12} + way * 3));
    }
}

TEST(Sight, DoesNotPassBetweenBoxesThatTouchAtACorner) {
    for (int angle = 0; angle < 360; angle += 7) {
        const Vec2 joint{20, 15};
        const Vec2 diagonal = rotated({1, 1}, static_cast<float>(angle));
        Level level;
        level.terrain.size = {40, 30};
        for (const Vec2 centre : {joint + diagonal, joint - diagonal}) {
            level.terrain.walls.push_back(
                {rect_shape(square_around(centre, 1), static_cast<float>(angle))});
        }
        const Vec2 through = right_of(diagonal) * 3;
        EXPECT_FALSE(is_seen(Mission(level).starting_geometry().open_above(),
                             {joint - through, 0, 360, 12}, joint + through))
            << angle;
    }
}

TEST(Sight, AnEyeInLineWithAWallSeesBothSidesButNotThrough) {
    const Mission mission =
        mission_with(R"("walls": [{"line": [[12, 10], [15, 10]], "thickness": 0.02}])");
    const Cone cone{{10, 10}, 90, 60, 8};
    EXPECT_TRUE(is_seen(mission.starting_geometry().open_above(), cone, {17, 9.8F}));
    EXPECT_TRUE(is_seen(mission.starting_geometry().open_above(), cone, {17, 10.2F}));
    EXPECT_FALSE(is_seen(mission.starting_geometry().open_above(), cone, {17, 10}));
}

TEST(Sight, AnEyeOnAWallSeesOutButNotThrough) {
    const Mission mission =
        mission_with(R"("walls": [{"rect": [10, 10, 4, 4]}, {"rect": [14, 6, 1, 8]}])");
    const Vec2 face{12, 10};
    const Vec2 outer_corner{10, 10};
    const Vec2 inner_corner{14, 10};
    for (const Vec2 eye : {face, outer_corner, inner_corner}) {
        const Cone cone{eye, 0, 360, 9};
        EXPECT_TRUE(is_seen(mission.starting_geometry().open_above(), cone, {11, 6}));
        EXPECT_FALSE(is_seen(mission.starting_geometry().open_above(), cone, {12.5F, 12}));
        EXPECT_FALSE(is_seen(mission.starting_geometry().open_above(), cone, {12.5F, 15}));
    }
}

TEST(Sight, AnEyeBuriedInAWallSeesNothing) {
    const Mission mission = mission_with(R"("walls": [{"rect": [10, 10, 4, 4]}])");
    EXPECT_FALSE(is_seen(mission.starting_geometry().open_above(), {{12, 12}, 0, 360, 9}, {12, 8}));
}

TEST(Sight, TheEdgeOfTheMapIsAWall) {
    const Mission mission = mission_with("");
    for (const Vec2 eye : {Vec2{0, 0}, Vec2{0, 3}, Vec2{2, 2}}) {
        EXPECT_TRUE(is_seen(mission.starting_geometry().open_above(), {eye, 0, 360, 9}, {4, 5}));
        EXPECT_FALSE(is_seen(mission.starting_geometry().open_above(), {eye, 0, 360, 9}, {-1, 2}));
    }
}

TEST(Sight, WideConesHaveTheRightAreaAndEdges) {
    const Mission mission = mission_with("");
    for (const float fov : {1.0F, 180.0F, 181.0F, 270.0F, 359.0F, 360.0F}) {
        const Cone cone{{20, 15}, 40, fov, 10};
        const Fan fan = visible_fan(mission.starting_geometry().open_above(), cone);
        EXPECT_NEAR(signed_area(outline_of(fan)) / (to_radians(fov) * 50), 1, 0.002) << fov;
        for (std::size_t index = 1; index < fan.rim.size(); ++index) {
            EXPECT_GT(distance(cone.eye, lerp(fan.rim[index - 1], fan.rim[index], 0.5F)), 9.99F);
        }
        const auto at_turn = [&](float turn) { return cone.eye + direction_of(40 + turn) * 9; };
        EXPECT_TRUE(
            is_seen(mission.starting_geometry().open_above(), cone, at_turn(fov / 2 - 0.2F)));
        EXPECT_EQ(is_seen(mission.starting_geometry().open_above(), cone, at_turn(fov / 2 + 0.2F)),
                  fov == 360);
    }
}

TEST(Sight, ARingOfWallEnclosesOpenGround) {
    const Mission mission =
        mission_with(R"("walls": [{"line": [[5, 5], [15, 5], [15, 15], [5, 15], [5, 5]]}])");
    const Cone cone{{10, 10}, 0, 360, 12};
    EXPECT_TRUE(is_seen(mission.starting_geometry().open_above(), cone, {14, 14}));
    EXPECT_FALSE(is_seen(mission.starting_geometry().open_above(), cone, {4, 4}));
}

}  // namespace
}  // namespace nightjar::test

#include <fmt/format.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/ticks.hpp"
#include "sim/paths.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

Level level_with_operative() {
    return parse_level(level_json(R"("operatives": [{"id": "heron", "at": [5, 5]}])"));
}

TEST(Movement, SlidingAlongTilesAtAnyAngleLosesNoSpeed) {
    for (int degrees = 0; degrees < 90; degrees += 9) {
        const auto angle = static_cast<float>(degrees);
        const Vec2 along = rotated({1, 0}, angle);
        const Vec2 first_tile{8, 6};
        Level level = level_with_operative();
        for (int tile = 0; tile < 16; ++tile) {
            const Vec2 centre = first_tile + along * static_cast<float>(tile);
            level.terrain.walls.push_back({rect_shape(square_around(centre, 0.5F), angle)});
        }
        level.operatives[0].at = first_tile - right_of(along) * 0.85F;
        const Mission mission(level);
        State state = starting_state(mission);
        Events events;
        const std::array orders{Order{0, OrderKind::steer, along + right_of(along), true}};
        while (state.tick < 240) {
            tick(mission, state, orders, events);
            ASSERT_NEAR(dot(state.operatives[0].velocity, along), 4.5 / std::sqrt(2), 0.03)
                << degrees;
        }
    }
}

TEST(Movement, EveryPathIsWalkedAtFullSpeedRoundEveryCorner) {
    for_many_seeds(60, [](Random& random) {
        Level level = level_with_operative();
        level.terrain = random_walls(random, 30, {30, 24}).terrain;
        const Mission mission(level);
        State state = starting_state(mission);
        const Operative& operative = state.operatives[0];
        state.operatives[0].at =
            *mission.starting_geometry().navmesh().nearest_ground(random_point(random, {30, 24}));
        const Order order{0, OrderKind::move, random_point(random, {30, 24}), random.below(2) == 0};
        const Path path = operative_path(mission, state, 0, order.point);
        const float seconds = length_of(path) / (order.run ? 4.5F : 2.5F);

        Events events;
        tick(mission, state, std::array{order}, events);
        while (state.tick < to_ticks(seconds) + 3) {
            tick(mission, state, {}, events);
        }
        RC_ASSERT(operative.path.empty());
        RC_ASSERT(distance(operative.at, path.back()) < 0.03F);
    });
}

TEST(Movement, NobodyLeavesAMapThatIsTooSmallForThem) {
    for_many_seeds(30, [](Random& random) {
        constexpr std::array types{"guard", "patrol_car", "turret", "flyer"};
        const Vec2 size{random.between(4, 12), 8};
        std::string enemies;
        for (int index = 0; index < 6; ++index) {
            const Vec2 at = random_point(random, size);
            enemies += fmt::format(
                R"({{"id": "{}", "type": "{}", "at": [{}, {}], "stats": {{"body_radius": 5}}}},)",
                index, types[random.below(4)], at.x, at.y);
        }
        const Mission mission(parse_level(fmt::format(
            R"({{"format": 1, "size": [{}, {}], "operatives": [{{"id": "heron", "at": [1, 1]}}],
            "enemies": [{}]}})",
            size.x, size.y, enemies)));
        State state = starting_state(mission);
        for (Events events; state.tick < 90;) {
            tick(mission, state, {}, events);
            RC_ASSERT(contains(mission.level.terrain.bounds(), state.operatives[0].at));
            for (const Enemy& enemy : state.enemies) {
                RC_ASSERT(contains(mission.level.terrain.bounds(), enemy.at));
            }
        }
    });
}

}  // namespace
}  // namespace nightjar::test

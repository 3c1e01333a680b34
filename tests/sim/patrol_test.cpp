// Enemies on the move: nobody sticks, strays, jitters or spins.

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "core/ticks.hpp"
#include "replay/playback.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

/// Watches one enemy on its routine, and remembers the worst that it did.
class Watcher {
public:
    Watcher(const Mission& mission, int index) : mission_(mission), index_(index) {
        std::vector<Vec2> route;
        for (const level::Waypoint& stop : mission.level.enemies[index].route.points) {
            route.push_back(stop.at);
        }
        for (std::size_t leg = 0; leg < route.size(); ++leg) {
            const Segment ends = edge_of(route, leg);
            const Path path = mission.geometry({})
                                  .planning_mesh_for(mission.type_of(index))
                                  .path_towards(ends.from, ends.to);
            for (std::size_t corner = 1; corner < path.size(); ++corner) {
                course_.push_back({path[corner - 1], path[corner]});
            }
        }
    }

    void watch(const State& before, const State& after) {
        const Enemy& was = before.enemies[index_];
        const Enemy& now = after.enemies[index_];
        if (distance(now.at, milestone_) > 1) {
            milestone_ = now.at;
            ticks_since_milestone_ = 0;
            turned_since_milestone_ = 0;
            flips_since_milestone_ = 0;
        }
        const float turn = turn_between(was.facing, now.facing);
        if (now.is_travelling()) {
            turned_since_milestone_ += turn;
            flips_since_milestone_ += turn * last_turn_ < -1 ? 1 : 0;
            ++ticks_since_milestone_;
        }
        last_turn_ = turn;
        longest_stall = std::max(longest_stall, to_seconds(ticks_since_milestone_));
        most_spin = std::max(most_spin, std::abs(turned_since_milestone_));
        most_flips = std::max(most_flips, flips_since_milestone_);
        waypoints += now.memory.waypoint != was.memory.waypoint ? 1 : 0;
        furthest_astray = std::max(furthest_astray, distance_astray(after));
    }

    /// The most that it took to get a metre further: seconds, net degrees, and sharp reversals of
    /// turn.
    double longest_stall = 0;
    float most_spin = 0;
    int most_flips = 0;
    int waypoints = 0;
    float furthest_astray = 0;

private:
    [[nodiscard]] float distance_astray(const State& state) const {
        const EnemySetup& setup = mission_.level.enemies[index_];
        const Vec2 at = state.enemies[index_].at;
        if (setup.leader != none) {
            return distance(at, state.enemies[setup.leader].at) - 4;
        }
        float nearest =
            distance(at, setup.at) - (setup.type.movement == Movement::fly ? setup.radius : 0);
        for (const Segment leg : course_) {
            nearest = std::min(nearest, distance(at, nearest_point(leg, at)));
        }
        return nearest;
    }

    const Mission& mission_;
    int index_;
    std::vector<Segment> course_;
    Vec2 milestone_;
    int ticks_since_milestone_ = 0;
    float turned_since_milestone_ = 0;
    int flips_since_milestone_ = 0;
    float last_turn_ = 0;
};

Mission crowded_mission() {
    return Mission(parse_level(contents_of(source_path("levels/examples/crowd.json"))));
}

TEST(Patrol, ThirtyMixedEnemiesKeepToTheirRoutesForTenMinutes) {
    const Mission mission = crowded_mission();
    ASSERT_EQ(mission.level.enemies.size(), 30);
    std::vector<Watcher> watchers;
    watchers.reserve(30);
    for (int index = 0; index < 30; ++index) {
        watchers.emplace_back(mission, index);
    }
    State state = starting_state(mission);
    Events events;
    while (state.tick < to_ticks(600)) {
        const State before = state;
        tick(mission, state, {}, events);
        for (Watcher& watcher : watchers) {
            watcher.watch(before, state);
        }
    }
    for (int index = 0; index < 30; ++index) {
        const EnemySetup& setup = mission.level.enemies[index];
        const Watcher& watcher = watchers[index];
        const bool drives = setup.type.movement == Movement::drive;
        SCOPED_TRACE(setup.id);
        EXPECT_LT(watcher.longest_stall, 8);
        EXPECT_LT(watcher.most_spin, 360);
        EXPECT_LE(watcher.most_flips, 8);
        // A car needs the width of its turning circle.
        EXPECT_LT(watcher.furthest_astray, drives ? 6 : 3.5);
        EXPECT_GE(watcher.waypoints, setup.route.empty() ? 0 : 15);
    }
}

TEST(Patrol, ACopiedStateContinuesBitForBitThroughAFightWithTheWholeRoster) {
    const Mission mission = crowded_mission();
    Level level = mission.level;
    level.operatives[0].type.stats.health = 9999;
    const Mission tough(level);
    const std::vector<TimedOrder> orders{{0, {0, OrderKind::place, {30, 20}}},
                                         {1, {0, OrderKind::move, {50, 34}, true}}};
    std::vector<State> history{starting_state(tough)};
    Events events;
    while (history.back().tick < 900) {
        history.push_back(history.back());
        tick_with(tough, history.back(), orders, events);
    }
    const auto is_change = [](const Event& event) {
        const auto* change = event.as<StateChanged>();
        return change != nullptr && change->from != change->to;
    };
    EXPECT_GT(std::ranges::count_if(events, is_change), 30);
    const Mission fresh(level);
    for (std::size_t index = 0; index + 1 < history.size(); ++index) {
        State copy = history[index];
        tick_with(fresh, copy, orders, events);
        ASSERT_EQ(hash_of(copy), hash_of(history[index + 1])) << index;
    }
}

TEST(Patrol, ACarNeverTurnsTighterThanItsCircleAndReversesWhenItMust) {
    const Mission mission =
        mission_with(R"("walls": [{"line": [[20, 12.8], [30, 12.8], [30, 17.2], [20, 17.2]]}],
        "enemies": [{"id": "car", "type": "patrol_car", "at": [28, 15], "facing": 90, "route": [[8, 15], [8, 25]]}])");
    State state = starting_state(mission);
    Events events;
    float metres_backwards = 0;
    while (state.tick < to_ticks(30)) {
        const Enemy before = state.enemies[0];
        tick(mission, state, {}, events);
        const Enemy& after = state.enemies[0];
        const float rolled = std::abs(after.motion.speed) * seconds_per_tick;
        ASSERT_LE(std::abs(to_radians(turn_between(before.facing, after.facing))),
                  rolled / 2.2F + 1e-4F)
            << state.tick;
        metres_backwards += std::max(-dot(after.at - before.at, direction_of(after.facing)), 0.0F);
    }
    EXPECT_GT(metres_backwards, 1);
    EXPECT_LT(state.enemies[0].at.x, 14);
}

TEST(Patrol, AFlyerWandersWithinItsRadiusByTheSeed) {
    const auto place_after_a_minute = [](int seed) {
        const Mission mission = mission_with(fmt::format(
            R"("seed": {}, "enemies": [{{"id": "a", "type": "flyer", "at": [20, 15], "radius": 6}}])",
            seed));
        State state = starting_state(mission);
        Events events;
        while (state.tick < to_ticks(60)) {
            tick(mission, state, {}, events);
            EXPECT_LT(distance(state.enemies[0].at, {20, 15}), 6.1F);
        }
        EXPECT_GT(state.enemies[0].motion.metres_moved, 80);
        return state.enemies[0].at;
    };
    EXPECT_EQ(place_after_a_minute(1), place_after_a_minute(1));
    EXPECT_NE(place_after_a_minute(1), place_after_a_minute(2));
}

}  // namespace
}  // namespace nightjar::test

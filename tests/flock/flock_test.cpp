#include <gtest/gtest.h>

#include "flock/neighbours.hpp"
#include "sim/flocks.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

Mission flock_mission(const std::string& keys) {
    return mission_with(R"("flocks": [{"id": "birds", "at": [10, 8],
        "route": [[32, 8], [32, 24], [8, 22], [10, 8]], )" +
                        keys + "}]");
}

/// Averages over half a minute of flight.
struct Measures {
    float spacing = 0;
    float alignment = 0;
    float spread = 0;
    float distance_from_goal = 0;
};

float nearest_neighbour(const Flock& flock, const Bird& bird) {
    float nearest = 1e9F;
    for (const Bird& other : flock.birds) {
        nearest = &other == &bird ? nearest : std::min(nearest, distance(bird.at, other.at));
    }
    return nearest;
}

Measures measure(const std::string& stats) {
    constexpr float samples = 30;
    constexpr float birds = 40;
    const Mission mission = flock_mission(R"("count": 40, "stats": {)" + stats + "}");
    State state = starting_state(mission);
    Measures measures;
    Events events;
    while (state.tick < 30 * 60) {
        tick(mission, state, {}, events);
        if (state.tick % 60 != 0) {
            continue;
        }
        const Flock& flock = state.flocks[0];
        Vec2 directions;
        for (const Bird& bird : flock.birds) {
            measures.spacing += nearest_neighbour(flock, bird) / (birds * samples);
            measures.spread += distance(bird.at, centre_of(flock)) / (birds * samples);
            directions += bird.direction;
        }
        measures.alignment += length(directions) / (birds * samples);
        measures.distance_from_goal += distance(centre_of(flock), flock.goal) / samples;
    }
    return measures;
}

TEST(Flock, EachRuleHasItsEffect) {
    const Measures all = measure("");
    EXPECT_GT(all.spacing, 2 * measure(R"("separation_weight": 0)").spacing);
    EXPECT_GT(all.alignment, measure(R"("alignment_weight": 0)").alignment + 0.01F);
    EXPECT_LT(all.spread, 0.95F * measure(R"("cohesion_weight": 0)").spread);
    EXPECT_LT(all.distance_from_goal, 0.2F * measure(R"("seek_weight": 0)").distance_from_goal);
}

TEST(Flock, FliesPastItsWaypointsInOrderLapAfterLap) {
    for (const char* species : {"gull", "crow", "starling"}) {
        const Mission mission =
            flock_mission(std::string(R"("count": 40, "species": ")") + species + '"');
        const std::vector<Vec2>& route = mission.level.flocks[0].route;
        State state = starting_state(mission);
        Events events;
        std::size_t passed = 0;
        while (state.tick < 60 * 60) {
            tick(mission, state, {}, events);
            passed +=
                distance(centre_of(state.flocks[0]), route[passed % route.size()]) < 4 ? 1 : 0;
        }
        EXPECT_GE(passed, 3 * route.size()) << species;
    }
}

TEST(Flock, BirdsOnOnePointPartAndKeepToTheLimitsOfFlight) {
    for (const char* count : {"2", "60"}) {
        const Mission mission = flock_mission(std::string(R"("radius": 0, "count": )") + count);
        const BirdStats& stats = mission.level.flocks[0].species.stats;
        State state = starting_state(mission);
        for (Bird& bird : state.flocks[0].birds) {
            bird.direction = {1, 0};
        }
        Events events;
        while (state.tick < 600) {
            const Flock before = state.flocks[0];
            tick(mission, state, {}, events);
            for (std::size_t index = 0; index < before.birds.size(); ++index) {
                const Bird& bird = state.flocks[0].birds[index];
                ASSERT_GE(bird.speed, stats.stall_speed);
                ASSERT_LE(bird.speed, stats.top_speed);
                ASSERT_GT(dot(bird.direction, before.birds[index].direction),
                          std::cos(to_radians(3)));
                ASSERT_NE(bird.wing_phase, before.birds[index].wing_phase);
            }
        }
        EXPECT_GT(nearest_neighbour(state.flocks[0], state.flocks[0].birds[0]), 0.3F);
    }
}

TEST(Flock, ARoostStaysOnTheGround) {
    const Mission mission = flock_mission(R"("count": 5, "roost": true)");
    State state = starting_state(mission);
    const Vec2 perch = state.flocks[0].birds[0].at;
    Events events;
    tick(mission, state, {}, events);
    EXPECT_EQ(state.flocks[0].birds[0].at, perch);
}

TEST(Flock, ATightClumpCostsABoundedNumberOfNeighbours) {
    const std::vector<Bird> birds(5000);
    int visited = 0;
    NeighbourGrid(birds, 6).visit_near(17, [&](int /*other*/) { ++visited; });
    EXPECT_GT(visited, 5);
    EXPECT_LT(visited, 120);
}

}  // namespace
}  // namespace nightjar::test

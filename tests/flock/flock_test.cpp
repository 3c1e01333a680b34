#include <gtest/gtest.h>

#include "core/hash.hpp"
#include "core/ticks.hpp"
#include "replay/playback.hpp"
#include "sim/birds/flocks.hpp"
#include "sim/birds/influence.hpp"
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
            measures.spread += distance(bird.at, centroid_of(flock)) / (birds * samples);
            directions += bird.direction;
        }
        measures.alignment += length(directions) / (birds * samples);
        measures.distance_from_goal += distance(centroid_of(flock), flock.goal) / samples;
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
                distance(centroid_of(state.flocks[0]), route[passed % route.size()]) < 4 ? 1 : 0;
        }
        EXPECT_GE(passed, 3 * route.size()) << species;
    }
}

TEST(Flock, BirdsOnOnePointPartAndKeepToTheLimitsOfFlight) {
    for (const char* count : {"2", "60"}) {
        const Mission mission = flock_mission(
            std::string(R"("radius": 0, "stats": {"wander_weight": 0}, "count": )") + count);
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

/// A stone flushes it in the first second, so it rises, circles, settles and roosts again.
Mission roost_mission(const std::string& keys) {
    return mission_with(R"("operatives": [{"id": "wren", "type": "scout", "at": [9, 15]}],
        "flocks": [{"id": "birds", "at": [20, 15], "roost": true, )" +
                        keys + "}]");
}

auto count_changes_to(Mood mood, const Events& events) {
    return std::ranges::count_if(events, [mood](const Event& event) {
        return event.is<MoodChanged>() && event.as<MoodChanged>()->to == mood;
    });
}

const std::vector<TimedOrder> stone_throw{{0, {0, OrderKind::stone, {17, 15}}}};

void expect_lawful_flight(const Bird& before, const Bird& bird, const BirdStats& stats) {
    if (!bird.is_airborne() || !before.is_airborne()) {
        // It leaves and meets the ground gently, and without a jump.
        ASSERT_LT(std::max(bird.height, before.height), 0.1F);
        ASSERT_LT(distance(bird.at, before.at), 0.15F);
        return;
    }
    ASSERT_GE(bird.speed, stats.stall_speed);
    ASSERT_LE(bird.speed, stats.top_speed);
    ASSERT_GT(dot(bird.at - before.at, before.direction),
              0.9F * stats.stall_speed * seconds_per_tick);
    ASSERT_GE(dot(bird.direction, before.direction),
              std::cos(to_radians(1.01F * stats.turn_rate * seconds_per_tick)));
}

TEST(Flock, EveryBirdInTheAviaryKeepsToTheLimitsOfFlightAtEveryTick) {
    Level level = parse_level(contents_of(source_path("levels/examples/aviary.json")));
    level.flocks[1].count = 200;
    level.flocks[1].radius = 0;
    const Mission mission(level);
    const std::vector<TimedOrder> orders{{0, {0, OrderKind::grain, {52, 52}}},
                                         {0, {1, OrderKind::place, {24, 58}}},
                                         {240, {1, OrderKind::place, {40, 58}}},
                                         {900, {0, OrderKind::stone, {52, 51}}}};
    State state = starting_state(mission);
    Events events;
    while (state.tick < 60 * ticks_per_second && !HasFailure()) {
        const std::vector<Flock> before = state.flocks;
        tick_with(mission, state, orders, events);
        for (int flock = 0; flock < count_of(before); ++flock) {
            for (int bird = 0; bird < count_of(before[flock].birds); ++bird) {
                expect_lawful_flight(before[flock].birds[bird], state.flocks[flock].birds[bird],
                                     level.flocks[flock].species.stats);
            }
        }
    }
    for (const Mood mood : enum_values<Mood>) {
        EXPECT_GT(count_changes_to(mood, events), 0) << name_of(mood);
    }
}

TEST(Flock, ArrivalBringsEveryBirdDownInsideTheCircleThatIsDrawn) {
    const auto birds_astray = [](const std::string& keys) {
        const Mission mission = roost_mission(R"("count": 40, )" + keys);
        State state = starting_state(mission);
        Events events;
        while (state.tick < 20 * ticks_per_second) {
            tick_with(mission, state, stone_throw, events);
        }
        EXPECT_EQ(count_changes_to(Mood::flush, events), 1);
        EXPECT_EQ(state.flocks[0].mood, Mood::roost);
        return std::ranges::count_if(state.flocks[0].birds, [&](const Bird& bird) {
            return bird.is_airborne() ||
                   distance(bird.at, {20, 15}) > flock_radius(mission, state, 0);
        });
    };
    for (const char* species : {"gull", "crow", "starling"}) {
        EXPECT_EQ(birds_astray(std::string(R"("species": ")") + species + '"'), 0) << species;
    }
    EXPECT_GT(birds_astray(R"("stats": {"arrive_weight": 0})"), 30);
}

TEST(Flock, EvenClumsyBirdsLandInTheEnd) {
    for (const std::string stat :
         {R"("stall_speed": 5)", R"("turn_rate": 30)", R"("mass": 5)", R"("height": 30)"}) {
        const Mission mission = roost_mission(R"("count": 20, "stats": {)" + stat + "}");
        State state = starting_state(mission);
        Events events;
        while (state.tick < 50 * ticks_per_second) {
            tick_with(mission, state, stone_throw, events);
        }
        EXPECT_EQ(std::ranges::count(state.flocks[0].birds, true, &Bird::is_airborne), 0) << stat;
    }
}

TEST(Flock, TwoFlocksOnOneGroundDoNotShareTheirPerches) {
    const State state = starting_state(roost_mission(
        R"("count": 20}, {"id": "more", "at": [20, 15], "roost": true, "count": 20)"));
    int overlapping = 0;
    for (const Bird& bird : state.flocks[0].birds) {
        overlapping += nearest_neighbour(state.flocks[1], bird) < 0.1F ? 1 : 0;
    }
    EXPECT_LE(overlapping, 2);
}

TEST(Flock, MostBirdsInFlightAreInsideTheCircleThatIsDrawn) {
    for (const char* keys : {R"("count": 40)", R"("count": 300, "species": "starling")"}) {
        const Mission mission = flock_mission(keys);
        State state = starting_state(mission);
        Events events;
        double share = 0;
        constexpr int ticks = 20 * ticks_per_second;
        while (state.tick < ticks) {
            tick(mission, state, {}, events);
            const Flock& flock = state.flocks[0];
            const float radius = flock_radius(mission, state, 0);
            const auto is_inside = [&](const Bird& bird) {
                return distance(bird.at, flock.centre) < radius;
            };
            share += static_cast<double>(std::ranges::count_if(flock.birds, is_inside)) /
                     count_of(flock.birds) / ticks;
        }
        EXPECT_GT(share, 0.85) << keys;
    }
}

TEST(Flock, PlayIsTheSameWithTheBirdsLeftOut) {
    const Mission mission(parse_level(contents_of(source_path("levels/examples/aviary.json"))));
    const std::vector<TimedOrder> orders{{0, {0, OrderKind::move, {80, 58}, true}},
                                         {0, {1, OrderKind::move, {22, 58}, true}}};
    State with_birds = starting_state(mission);
    with_birds.flocks[1].birds.resize(50);
    State without = with_birds;
    const auto remove_birds = [](State& state) {
        for (Flock& flock : state.flocks) {
            flock.birds.clear();
        }
    };
    remove_birds(without);
    Events events;
    while (without.tick < 20 * ticks_per_second) {
        tick_with(mission, with_birds, orders, events);
        tick_with(mission, without, orders, events);
    }
    remove_birds(with_birds);
    EXPECT_EQ(hash_of(with_birds), hash_of(without));
    EXPECT_GT(std::ranges::count_if(events, &Event::is<Blinded>), 0);
}

}  // namespace
}  // namespace nightjar::test

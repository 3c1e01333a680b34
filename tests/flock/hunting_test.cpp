// The indexed searches for prey and threats, against a look at every flock.

#include "sim/birds/hunting.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "sim/birds/flocks.hpp"
#include "sim/birds/influence.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

/// On whole metres, so that many distances are equal, and sometimes off the 40x30 map.
Vec2 place_in_the_sky(Random& random) {
    const auto x = static_cast<float>(random.below(60) - 10);
    return {x, static_cast<float>(random.below(50) - 10)};
}

Level sky_with_hawks(Random& random) {
    Level level = parse_level(level_json(R"(
        "enemies": [{"id": "a", "type": "flyer", "at": [9, 9]},
                    {"id": "b", "type": "guard", "at": [20, 15]},
                    {"id": "c", "type": "flyer", "at": [30, 20]}],
        "flocks": [{"id": "hawks", "species": "hawk", "count": 1, "at": [0, 0]},
                   {"id": "crows", "species": "crow", "count": 1, "at": [0, 0]}])"));
    const std::vector<FlockSetup> kinds = std::exchange(level.flocks, {});
    for (int left = 1 + random.below(120); left > 0; --left) {
        FlockSetup& setup = level.flocks.emplace_back(kinds[random.below(2)]);
        setup.at = place_in_the_sky(random);
        setup.count = random.below(5);
        setup.radius = random.between(0, 6);
        setup.roost = random.below(4) == 0;
        BirdStats& stats = setup.species.stats;
        stats.cruise_speed = stats.top_speed = 50;
        stats.pursuit_radius = static_cast<float>(random.below(30));
        stats.flee_radius = random.between(1, 30);
        stats.mobbing_range = 15;
    }
    return level;
}

int prey_by_brute_force(const Mission& mission, const State& state, int hunter) {
    const std::vector<FlockSetup>& setups = mission.level.flocks;
    int prey = none;
    float reach = is_hunter(setups[hunter]) ? setups[hunter].species.stats.pursuit_radius : 0;
    for (int index = 0; index < count_of(setups); ++index) {
        const float gap = distance(state.flocks[hunter].home, state.flocks[index].centre);
        if (affects_play(setups[index]) && !state.flocks[index].is_down() && gap < reach) {
            reach = gap;
            prey = index;
        }
    }
    return prey;
}

std::vector<Vec2> threats_by_brute_force(const Mission& mission, const State& state, int flock) {
    const std::vector<FlockSetup>& setups = mission.level.flocks;
    std::vector<Vec2> threats;
    for (int other = 0; other < count_of(setups); ++other) {
        for (const Bird& bird : state.flocks[other].birds) {
            if (is_hunter(setups[other]) && !is_hunter(setups[flock])) {
                threats.push_back(bird.at);
            }
        }
    }
    for (const int flyer : mission.flyers) {
        if (state.enemies[flyer].is_active() && flyer != flyer_mobbed_by(mission, state, flock)) {
            threats.push_back(state.enemies[flyer].at);
        }
    }
    std::erase_if(threats, [&](Vec2 place) {
        return distance(place, state.flocks[flock].centre) >= 4 * lead_of(setups[flock]);
    });
    threats.resize(std::min(count_of(threats), ThreatFinder::most_threats));
    return threats;
}

std::vector<Vec2> fled_by(const Bird& bird, float radius, std::span<const Vec2> threats) {
    std::vector<Vec2> fled;
    std::ranges::copy_if(threats, std::back_inserter(fled), [&](Vec2 place) {
        return length_squared(place - bird.at) < radius * radius;
    });
    return fled;
}

/// Calls `check(flock)` for each flock, and then gives it the place that it has a tick later.
void move_one_by_one(const Mission& mission, State& state, const std::function<void(int)>& check) {
    State next = state;
    Events events;
    move_flocks({mission, next, events});
    for (int flock = 0; flock < count_of(state.flocks); ++flock) {
        check(flock);
        state.flocks[flock].centre = next.flocks[flock].centre;
        std::ranges::copy(next.flocks[flock].birds, state.flocks[flock].birds.begin());
    }
}

TEST(Hunting, AHunterChasesWhatBruteForceFindsWhileFlocksMove) {
    for_many_seeds(40, [](Random& random) {
        const Mission mission(sky_with_hawks(random));
        State state = starting_state(mission);
        for (int tick = 0; tick < 3; ++tick) {
            PreyFinder finder(mission, state);
            move_one_by_one(mission, state, [&](int flock) {
                RC_ASSERT(finder.prey_of(flock) == prey_by_brute_force(mission, state, flock));
            });
        }
    });
}

TEST(Hunting, WhatFliesIntoRangeDuringATickIsFound) {
    // Each bird starts all across the map, so that some of its steps cross from cell to cell.
    const Mission mission = mission_with(R"("flocks": [
        {"id": "gull", "count": 1, "at": [5, 5], "stats": {"flee_radius": 50, "top_speed": 50}},
        {"id": "hawk", "count": 1, "at": [5, 5], "species": "hawk",
         "stats": {"pursuit_radius": 10, "top_speed": 50}}])");
    const Vec2 step{0.8F, 0};
    const float gulls_reach = 4 * lead_of(mission.level.flocks[0]);
    State state = starting_state(mission);
    Flock& gull = state.flocks[0];
    Flock& hawk = state.flocks[1];
    for (Vec2 start{0, 5}; start.x < 40; start.x += 0.1F) {
        gull.centre = start;
        hawk.home = start + Vec2{10.4F, 0};
        PreyFinder prey(mission, state);
        EXPECT_EQ(prey.prey_of(1), none);
        gull.centre += step;
        EXPECT_EQ(prey.prey_of(1), 0) << start.x;

        hawk.birds[0].at = start;
        gull.birds[0].at = gull.centre = start + Vec2{gulls_reach + 0.4F, 0};
        ThreatFinder threats(mission, state);
        EXPECT_EQ(threats.threats_to(0).size(), 0U);
        hawk.birds[0].at += step;
        EXPECT_EQ(threats.threats_to(0).size(), 1U) << start.x;
    }
}

TEST(Hunting, EachBirdFleesWhatBruteForceFindsWhileFlocksMove) {
    for_many_seeds(40, [](Random& random) {
        const Mission mission(sky_with_hawks(random));
        State state = starting_state(mission);
        state.enemies[0].health = static_cast<float>(random.below(2));
        for (Flock& flock : state.flocks) {
            flock.wary_ticks = random.below(2);
        }
        ThreatFinder finder(mission, state);
        move_one_by_one(mission, state, [&](int flock) {
            const std::span<const Vec2> found = finder.threats_to(flock);
            const std::vector<Vec2> truth = threats_by_brute_force(mission, state, flock);
            const float radius = mission.level.flocks[flock].species.stats.flee_radius;
            for (const Bird& bird : state.flocks[flock].birds) {
                RC_ASSERT((fled_by(bird, radius, found) == fled_by(bird, radius, truth)));
            }
        });
    });
}

}  // namespace
}  // namespace nightjar::test

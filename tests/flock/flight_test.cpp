#include "flock/flight.hpp"

#include <set>

#include <gtest/gtest.h>

#include "core/ticks.hpp"
#include "flock/piloting.hpp"
#include "flock/steering.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

BirdStats species_stats(std::string_view name) {
    return std::ranges::find(library().species, name, &Named<Species>::name)->value.stats;
}

Bird flying_east(const BirdStats& stats, Vec2 at = {}) {
    Bird bird;
    bird.at = at;
    bird.direction = {1, 0};
    bird.speed = stats.cruise_speed;
    bird.height = stats.height;
    return bird;
}

/// How far a bird flying east goes on, and how wide it swings, to turn for a goal behind it.
Vec2 size_of_hairpin(const BirdStats& stats, bool merely_dropped) {
    Bird bird = flying_east(stats);
    Vec2 size;
    for (int tick = 0; tick < 60 * ticks_per_second && bird.direction.x > -0.95F; ++tick) {
        Vec2 force = seek(bird, stats, {-200, 20});
        if (merely_dropped) {
            force -= bird.direction * std::min(dot(force, bird.direction), 0.0F);
        }
        fly(bird, stats, force, stats.cruise_speed, stats.height);
        size = {std::max(size.x, bird.at.x), std::max(size.y, std::abs(bird.at.y))};
    }
    return size;
}

TEST(Flight, AHairpinIsTighterThanWithTheBackwardForceMerelyDropped) {
    for (const Named<Species>& species : library().species) {
        const Vec2 banked = size_of_hairpin(species.value.stats, false);
        const Vec2 dropped = size_of_hairpin(species.value.stats, true);
        EXPECT_LT(banked.x, 0.4F * dropped.x) << species.name;
        EXPECT_LT(banked.y, 0.7F * dropped.y) << species.name;
    }
}

TEST(Flight, WingsClimbFlapGlideBrakeAndFoldInTheCourseOfOneFlight) {
    const BirdStats stats = species_stats("crow");
    std::vector<Bird> birds(1);
    std::set<Wings> in_cruise;
    std::vector<Wings> order;
    for (int tick = 0; tick < 30 * ticks_per_second; ++tick) {
        FlightPlan plan{.goal = {100, 0}, .speed = stats.cruise_speed, .ticks_old = tick};
        plan.landing = tick > 15 * ticks_per_second ? std::optional(0.0F) : std::nullopt;
        update_birds(birds, stats, plan, tick);
        const Wings wings = wings_of(birds[0]);
        if (tick > 5 * ticks_per_second && !plan.landing) {
            in_cruise.insert(wings);
        }
        if (wings != Wings::flapping && wings != Wings::gliding &&
            (order.empty() || order.back() != wings)) {
            order.push_back(wings);
        }
    }
    EXPECT_EQ(in_cruise, (std::set{Wings::gliding, Wings::flapping}));
    EXPECT_EQ(order, (std::vector{Wings::folded, Wings::climbing, Wings::braking, Wings::folded}));
}

TEST(Flight, PursuitAimsAheadOfThePreyAndCatchesItSoonerThanAChase) {
    const BirdStats hawk = species_stats("hawk");
    const auto ticks_to_catch = [&](bool foresees) {
        Bird prey = flying_east(species_stats("starling"));
        prey.speed = 9;
        Bird hunter = flying_east(hawk, {10, 20});
        hunter.direction = {0, -1};
        int ticks = 0;
        for (; distance(hunter.at, prey.at) > 1 && ticks < 3000; ++ticks) {
            Bird as_seen = prey;
            as_seen.speed = foresees ? prey.speed : 0;
            fly(hunter, hawk, pursue(hunter, hawk, as_seen), hawk.top_speed, hawk.height);
            prey.at += prey.velocity() * seconds_per_tick;
        }
        return ticks;
    };
    EXPECT_LT(ticks_to_catch(true), 0.85 * ticks_to_catch(false));
}

TEST(Flight, AFlockSplitsRoundAThreatAndRejoins) {
    const BirdStats stats = species_stats("gull");
    const auto pass = [&](const std::vector<Vec2>& threats) {
        std::vector<Bird> birds;
        birds.reserve(40);
        for (int number = 0; number < 40; ++number) {
            birds.push_back(flying_east(stats, perch_of(number, 40, {}, 3)));
        }
        std::vector<float> abreast;
        for (int tick = 0; tick < 16 * ticks_per_second; ++tick) {
            const std::vector<Bird> before = birds;
            const Vec2 goal{8 + stats.cruise_speed * static_cast<float>(to_seconds(tick)), 0};
            update_birds(birds, stats,
                         {.goal = goal, .speed = stats.cruise_speed, .threats = threats}, tick);
            for (int number = 0; number < count_of(birds); ++number) {
                if (before[number].at.x < 20 && birds[number].at.x >= 20) {
                    abreast.push_back(birds[number].at.y);
                }
            }
        }
        const auto off_course = [](const Bird& bird) { return std::abs(bird.at.y); };
        EXPECT_LT(off_course(std::ranges::max(birds, {}, off_course)), 4) << "it has not rejoined";
        return abreast;
    };
    const auto is_close = [](float y) { return std::abs(y) < 1; };
    EXPECT_GT(std::ranges::count_if(pass({}), is_close), 8);
    const std::vector<float> split = pass({{20, 0}});
    EXPECT_EQ(std::ranges::count_if(split, is_close), 0);
    EXPECT_GT(std::ranges::count_if(split, [](float y) { return y > 0; }), 8);
    EXPECT_GT(std::ranges::count_if(split, [](float y) { return y < 0; }), 8);
}

TEST(Flight, WanderSwaysAndCruiseRestoresTheSpeed) {
    const auto after_ten_seconds = [](const BirdStats& stats) {
        std::vector<Bird> birds{flying_east(stats)};
        birds[0].speed = stats.top_speed;
        float sway = 0;
        for (int tick = 0; tick < 10 * ticks_per_second; ++tick) {
            update_birds(birds, stats, {.goal = {2000, 0}, .speed = stats.cruise_speed}, tick);
            sway = std::max(sway, std::abs(birds[0].direction.y));
        }
        return std::pair(sway, birds[0].speed);
    };
    BirdStats stats = species_stats("starling");
    EXPECT_GT(after_ten_seconds(stats).first, 0.1F);
    EXPECT_NEAR(after_ten_seconds(stats).second, stats.cruise_speed, 0.1F);
    stats.wander_weight = stats.cruise_weight = 0;
    EXPECT_EQ(after_ten_seconds(stats), std::pair(0.0F, stats.top_speed));
}

}  // namespace
}  // namespace nightjar::test

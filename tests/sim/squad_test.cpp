#include <set>
#include <utility>

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/ticks.hpp"
#include "sim/squad/tasks.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

float closest_gap(const State& state) {
    float gap = std::numeric_limits<float>::max();
    for (const Operative& one : state.operatives) {
        for (const Operative& other : state.operatives) {
            gap = &one == &other ? gap : std::min(gap, distance(one.at, other.at));
        }
    }
    return gap;
}

TEST(Squad, AGroupCrossesOpenGroundAndGapsWithoutPushingOrLosingAnyone) {
    const Mission mission =
        mission_with(R"("walls": [{"rect": [20, 0, 1, 14.4]}, {"rect": [20, 15.6, 1, 14.4]}],
        "operatives": [{"id": "a", "at": [5, 5]}, {"id": "b", "at": [6, 5]}, {"id": "c", "at": [5, 6]}])");
    int ticks = 0;
    int ticks_touching = 0;
    for_many_seeds(10, [&](Random& random) {
        State state = starting_state(mission);
        for (int trip = 0; trip < 3; ++trip) {
            const Vec2 goal =
                random_point(random, {14, 26}) + Vec2{trip % 2 == 0 ? 24.0F : 2.0F, 2};
            const bool run = random.below(2) == 0;
            std::vector<Order> orders{{0, OrderKind::move, goal, run},
                                      {1, OrderKind::move, goal, run},
                                      {2, OrderKind::move, goal, run}};
            Events events;
            for (const int end = state.tick + 25 * ticks_per_second;
                 state.tick < end && std::ranges::count_if(events, &Event::is<Arrived>) < 3;) {
                tick(mission, state, std::exchange(orders, {}), events);
                ++ticks;
                ticks_touching += closest_gap(state) < 2 * operative_radius + 0.01F ? 1 : 0;
            }
            RC_ASSERT(std::ranges::count_if(events, &Event::is<Arrived>) == 3);
            RC_ASSERT(closest_gap(state) > 0.7F);
            for (const Operative& operative : state.operatives) {
                RC_ASSERT(distance(operative.at, goal) < 1.2F);
            }
        }
    });
    EXPECT_LT(ticks_touching, ticks / 50) << "of " << ticks;
}

Order random_order(const Level& level, const State& state, Random& random) {
    Order order{.who = random.below(count_of(level.operatives))};
    order.kind = static_cast<OrderKind>(random.below(count_of(order_names)));
    order.point = order.kind == OrderKind::place
                      ? random_point(random, level.terrain.size)
                      : state.operatives[order.who].at + random.in_disc(6);
    order.run = random.below(2) == 0;
    const Words ids = target_ids_of(level);
    const bool takes_target =
        is_task(order.kind) && (rules_of(order.kind).aim == Aim::target ||
                                rules_of(order.kind).aim == Aim::place_or_target);
    order.target = takes_target ? target_named(level, ids[random.below(count_of(ids))]) : Target{};
    return order;
}

/// Why the order was refused, if that is the first thing that happened.
std::optional<Refusal> refusal_in(const Events& events, const Order& order) {
    const auto* refused = events.empty() ? nullptr : events[0].as<OrderRefused>();
    return refused != nullptr && refused->order.kind == order.kind ? std::optional(refused->why)
                                                                   : std::nullopt;
}

TEST(Squad, TheCheckOfARandomTaskIsTheTruthAndNobodyEndsUpInAWall) {
    Level level = parse_level(contents_of(source_path("levels/examples/squad.json")));
    level.flocks.clear();
    level.objectives.clear();
    level.triggers.clear();
    for (OperativeSetup& setup : level.operatives) {
        setup.type.stats.health = 1e6;
    }
    const Mission mission(level);
    std::set<std::string> done;
    for_many_seeds(6, [&](Random& random) {
        State state = starting_state(mission);
        for (int round = 0; round < 150; ++round) {
            const Order order = random_order(level, state, random);
            Events ignored;
            if (!order.target.is_nothing()) {
                // Most tasks would otherwise be called off before anyone got there.
                const Vec2 nearby = place_of(mission, state, order.target) + random.in_disc(2);
                tick(mission, state, std::array{Order{order.who, OrderKind::place, nearby}},
                     ignored);
            }
            const bool is_foretold = is_task(order.kind) && !state.operatives[order.who].captive;
            const std::optional<Refusal> foretold =
                is_foretold ? check_order({mission, state, order}).refusal : std::nullopt;
            Events events;
            tick(mission, state, std::array{order}, events);
            RC_ASSERT(!is_foretold || foretold == refusal_in(events, order));
            for (int step = 0; step < 50; ++step) {
                tick(mission, state, {}, events);
            }
            for (const Operative& operative : state.operatives) {
                RC_ASSERT(geometry_of(mission, state).floor().contains(operative.at));
            }
            for (const Event& event : events) {
                done.emplace(event.is<TaskDone>() ? name_of(event.as<TaskDone>()->order.kind) : "");
            }
        }
    });
    EXPECT_GT(done.size(), 10);
}

TEST(Squad, ALayoutThatHasLeftTheCacheComesBackTheSame) {
    const Mission mission =
        mission_with(R"("walls": [{"line": [[20, 0], [20, 30]], "type": "fence"}])");
    const auto way_with_cut_at = [&](float y) {
        return mission.geometry({{}, {}, {{20, y}}}).navmesh().find_path({5, 15}, {35, 15});
    };
    const std::optional<Path> first = way_with_cut_at(2);
    ASSERT_TRUE(first);
    for (int y = 3; y < 28; ++y) {
        EXPECT_NE(way_with_cut_at(static_cast<float>(y)), first);
    }
    EXPECT_EQ(way_with_cut_at(2), first);
}

}  // namespace
}  // namespace nightjar::test

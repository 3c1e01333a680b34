#include <gtest/gtest.h>
#include <rapidcheck.h>

#include "core/hash.hpp"
#include "formats/scenarios/event_format.hpp"
#include "replay/playback.hpp"
#include "support/levels.hpp"
#include "support/random_levels.hpp"

namespace nightjar::test {
namespace {

constexpr Vec2 arena_size{16, 12};

/// A crowd that jostles among walls, under fire, with birds overhead.
Level busy_level(Random& random) {
    std::string operatives;
    for (int index = 0; index < 8; ++index) {
        operatives +=
            R"({"at": [3, 3], "stats": {"health": 9999}, "id": ")" + std::to_string(index) + "\"},";
    }
    Level level = parse_level(level_json(R"("operatives": [)" + operatives + R"(],
        "enemies": [{"id": "a", "type": "turret", "at": [8, 6], "stats": {"wait_time": 0.3}},
                    {"id": "b", "type": "turret", "at": [14, 2], "arc": [150, 280]}],
        "flocks": [{"id": "birds", "count": 15, "at": [5, 5], "route": [[12, 9], [2, 2]]}])"));
    level.terrain = random_walls(random, 5, arena_size).terrain;
    return level;
}

std::vector<TimedOrder> random_orders(Random& random, int ticks) {
    std::vector<TimedOrder> orders;
    for (int tick = 0; tick < ticks; tick += 4) {
        Order order{.who = random.below(8)};
        order.kind = static_cast<OrderKind>(random.below(6) % 4);
        order.point =
            order.kind == OrderKind::steer ? random.in_disc(1) : random_point(random, arena_size);
        order.run = random.below(2) == 0;
        orders.push_back({tick, order});
    }
    return orders;
}

TEST(Determinism, AStateCopiedAtAnyTickContinuesBitForBit) {
    constexpr int ticks = 240;
    int hits = 0;
    for_many_seeds(3, [&](Random& random) {
        const Level level = busy_level(random);
        const std::vector<TimedOrder> orders = random_orders(random, ticks);
        const Mission mission(level);
        std::vector<State> history{starting_state(mission)};
        Events events;
        while (history.back().tick < ticks) {
            State next = history.back();
            tick_with(mission, next, orders, events);
            history.push_back(next);
        }
        hits += static_cast<int>(std::ranges::count_if(events, &Event::is<Wounded>));

        // A second Mission shows that the first has kept nothing from the run.
        const Mission fresh(level);
        for (State copy : history) {
            const int start = copy.tick;
            Events replayed;
            while (copy.tick < ticks) {
                tick_with(fresh, copy, orders, replayed);
            }
            RC_ASSERT(hash_of(copy) == hash_of(history.back()));
            const auto is_later = [start](const Event& event) { return event.tick >= start; };
            RC_ASSERT(std::ssize(replayed) == std::ranges::count_if(events, is_later));
        }
    });
    EXPECT_GT(hits, 3);
}

TEST(Determinism, TheHashNoticesOneBitOfOneBird) {
    Random random{1};
    State state = starting_state(Mission(busy_level(random)));
    const std::uint64_t before = hash_of(state);
    float& phase = state.flocks[0].birds.back().wing_phase;
    phase = std::nextafter(phase, 2.0F);
    EXPECT_NE(hash_of(state), before);
}

TEST(Determinism, RandomOrdersNeverPutAnyoneInAWall) {
    for_many_seeds(12, [](Random& random) {
        const Mission mission(busy_level(random));
        const std::vector<TimedOrder> orders = random_orders(random, 900);
        State state = starting_state(mission);
        Events events;
        while (state.tick < 900) {
            tick_with(mission, state, orders, events);
            for (const Operative& operative : state.operatives) {
                RC_ASSERT(mission.starting_geometry().floor().contains(operative.at));
            }
        }
    });
}

}  // namespace
}  // namespace nightjar::test

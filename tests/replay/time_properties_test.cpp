// Forecasts, rewinds, saves and replays against what really happens, in seeded random play.

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "core/hash.hpp"
#include "formats/scenarios/scenario_writer.hpp"
#include "replay/forecast.hpp"
#include "replay/history_builder.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"
#include "replay/testing/expectations.hpp"
#include "support/random_levels.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

constexpr Vec2 yard_size{40, 30};

/// Guards, a turret, a flyer, a roost, a door and a checkpoint. The squad is hard to kill.
Level lively_yard(Random& random) {
    return parse_level(level_json(R"("seed": )" + std::to_string(random.below(1000)) + R"(,
        "patches": [{"rect": [10, 0, 6, 30], "surface": "gravel"}],
        "walls": [{"rect": [20, 0, 1, 13]}, {"rect": [26, 18, 4, 1], "type": "low"}],
        "operatives": [{"id": "heron", "at": [3, 12], "stats": {"health": 3000}},
                       {"id": "wren", "type": "scout", "at": [3, 18], "stats": {"health": 3000}}],
        "enemies": [{"id": "a", "type": "guard", "at": [24, 22], "route": [[24, 22], [14, 26]]},
                    {"id": "b", "type": "turret", "at": [18, 6]},
                    {"id": "c", "type": "flyer", "at": [32, 10]}],
        "things": [{"id": "door", "type": "door", "rect": [20, 13, 1, 2]}],
        "triggers": [{"seconds": 1, "checkpoint": true}],
        "flocks": [{"id": "crows", "species": "crow", "count": 12, "at": [12, 16], "roost": true}])"));
}

Order any_order(Random& random) {
    constexpr std::array kinds{OrderKind::move,  OrderKind::move,  OrderKind::steer,
                               OrderKind::crawl, OrderKind::stand, OrderKind::stone,
                               OrderKind::use,   OrderKind::shoot};
    Order order{.who = random.below(2)};
    order.kind = kinds[random.below(count_of(kinds))];
    order.point =
        order.kind == OrderKind::steer ? random.in_disc(1) : random_point(random, yard_size);
    order.run = random.below(2) == 0;
    order.target = order.kind == OrderKind::use ? Target::thing(0) : Target::enemy(0);
    order.is_queued = random.below(4) == 0;
    return order;
}

/// Orders, changes of difficulty, rewinds and retries.
void play_at_random(Session& session, Random& random, int moves) {
    for (int move = 0; move < moves; ++move) {
        const int choice = random.below(14);
        if (choice == 0) {
            session.seek(session.state().tick - random.below(200));
        } else if (choice == 1) {
            session.set_difficulty({.detection_speed = 20 + random.below(180)});
        } else if (choice == 2 && session.has_checkpoint()) {
            session.retry();
        }
        session.give(any_order(random));
        session.advance(to_seconds(1 + random.below(90)));
    }
}

Scenario through_a_file(const Scenario& scenario) {
    const Scratch scratch;
    return scenario_at(scratch.write("replay.json", scenario_text(scenario, "", "A test")));
}

bool passes(const Scenario& scenario) {
    const EventLog events = run_scenario(Mission(scenario.level), scenario);
    const auto fails = [&](const Expectation& one) {
        return find_failure(one, events).has_value();
    };
    return !scenario.expectations.empty() && std::ranges::none_of(scenario.expectations, fails);
}

TEST(Time, TheForecastIsWhatThenHappens) {
    int sightings = 0;
    for_many_seeds(40, [&](Random& random) {
        const Mission mission(lively_yard(random));
        Session session(mission);
        play_at_random(session, random, random.below(8));
        session.give(any_order(random));
        session.give({0, OrderKind::move, random_point(random, yard_size), random.below(2) == 0});
        const Forecast foretold =
            forecast(Mission(mission.level), session.state(), session.pending());

        RC_ASSERT(foretold.ticks >= forecast_ticks);
        std::optional<Event> seen;
        for (int step = 0; step < foretold.ticks; ++step) {
            for (const Event& event : session.advance(to_seconds(1))) {
                seen = !seen && event.is<OperativeSeen>() ? event : seen;
            }
            for (int who = 0; who < 2; ++who) {
                RC_ASSERT(foretold.ways[who].at(step).at == session.state().operatives[who].at);
            }
        }
        RC_ASSERT(seen.has_value() == foretold.sighting.has_value());
        if (seen && foretold.sighting) {
            RC_ASSERT(seen->tick == foretold.sighting->tick);
            RC_ASSERT(seen->as<OperativeSeen>()->enemy.index == foretold.sighting->enemy);
            ++sightings;
        }
    });
    EXPECT_GT(sightings, 10);
    EXPECT_LT(sightings, 40);
}

TEST(Time, RewindingAndGivingTheSameOrdersGivesTheSameHash) {
    for_many_seeds(12, [](Random& random) {
        const Mission mission(lively_yard(random));
        Session session(mission);
        play_at_random(session, random, 25);
        const State last = session.state();
        const Script script = session.history().script();

        const int tick = random.below(last.tick);
        RC_ASSERT(session.history().cost_of_seeking(tick) < 120);
        History again = session.history();
        Events ignored;
        State state = again.state_at(tick);
        RC_ASSERT(state.tick == tick);
        while (state.tick < last.tick) {
            again.record(state, orders_at(script.orders, state.tick),
                         script.difficulty_at(state.tick), ignored);
        }
        RC_ASSERT(hash_of(state) == hash_of(last));
        RC_ASSERT(again.script().orders.size() == script.orders.size());
        RC_ASSERT(again.milestones().size() == session.history().milestones().size());
    });
}

TEST(Time, AnyAttemptPassesAsAReplayAndAsATestEvenAfterALoad) {
    for_many_seeds(10, [](Random& random) {
        const Mission mission(lively_yard(random));
        Session first(mission, {.damage = 50});
        play_at_random(first, random, 15);
        first.give(any_order(random));
        SavedGame saved = parse_save(save_text({}, mission.level, first.snapshot_to_save()));
        RC_ASSERT(saved.pending == first.pending());

        // Half of the saves are as if from a version that kept no past.
        Session second(mission);
        const bool has_past = random.below(2) == 0;
        if (has_past && saved.past) {
            HistoryBuilder history_builder(mission, starting_state(mission, saved.past->difficulty),
                                           *saved.past, saved.state.tick);
            history_builder.run(saved.state.tick);
            second.adopt(history_builder.take_history());
        }
        second.load(saved);
        RC_ASSERT(second.history().first_tick() == (has_past ? 0 : saved.state.tick));
        play_at_random(second, random, 8);
        RC_ASSERT(passes(through_a_file(replay_of(second))));
        RC_ASSERT(passes(through_a_file(regression_test_of(second))));
    });
}

TEST(Time, InTheMiddleOfEveryKindOfClimbForecastsAndRewindsAreExact) {
    const Scenario busy = scenario_at(source_path("tests/scenarios/saves/busy-heights.json"));
    const Mission mission(busy.level);
    State state = starting_state(mission);
    History history(mission, state);
    std::map<LinkType, State> halfway;
    for (Events ignored; state.tick < busy.ticks;) {
        history.record(state, orders_at(busy.orders, state.tick), {}, ignored);
        for (const Operative& one : state.operatives) {
            if (one.climb.is_under_way() && distance(one.at, one.climb.end) < 0.7F) {
                halfway.try_emplace(busy.level.terrain.links[one.climb.link].type, state);
            }
        }
    }
    ASSERT_EQ(halfway.size(), 4);
    for (auto& [type, played] : halfway) {
        SCOPED_TRACE(name_of(type));
        EXPECT_EQ(hash_of(history.state_at(played.tick)), hash_of(played));
        const std::vector<Order> turn_back{{0, OrderKind::move, {22, 8}},
                                           {1, OrderKind::move, {5, 5}}};
        const Forecast foretold = forecast(Mission(busy.level), played, turn_back);
        Events ignored;
        for (int step = 0; step < forecast_ticks; ++step) {
            tick(mission, played, step == 0 ? turn_back : std::vector<Order>{}, ignored);
            for (int who = 0; who < 2 && step < count_of(foretold.ways[who]); ++who) {
                ASSERT_EQ(foretold.ways[who][step].at, played.operatives[who].at) << step;
            }
        }
        EXPECT_GT(foretold.ways[0].size(), ticks_per_second);
    }
}

TEST(Time, AllThroughACrashForecastsAndRewindsAreExact) {
    const Scenario busy = scenario_at(source_path("tests/scenarios/saves/busy-crash.json"));
    const Mission mission(busy.level);
    State state = starting_state(mission);
    History history(mission, state);
    std::vector<State> moments;
    for (Events ignored; state.tick < busy.ticks;) {
        history.record(state, orders_at(busy.orders, state.tick), {}, ignored);
        if (state.tick % 67 == 0) {
            moments.push_back(state);
        }
    }
    for (State& played : moments) {
        SCOPED_TRACE(played.tick);
        EXPECT_EQ(hash_of(history.state_at(played.tick)), hash_of(played));
        const std::vector<Order> turn_back{{0, OrderKind::move, {6, 16}}};
        const Forecast foretold = forecast(Mission(busy.level), played, turn_back);
        Events ignored;
        for (int step = 0; step < forecast_ticks; ++step) {
            tick(mission, played, step == 0 ? turn_back : std::vector<Order>{}, ignored);
            ASSERT_EQ(foretold.ways[0].at(step).at, played.operatives[0].at) << step;
        }
    }
}

TEST(Time, ALevelHeldInAReplayHasNeverChangedHoweverItsFileEnded) {
    for (const char* ending : {"", "\n", "\r\n\r\n", " // the end"}) {
        const Mission mission(parse_level(level_json(R"("seed": 1)") + ending));
        EXPECT_FALSE(through_a_file(replay_of(Session(mission))).has_level_changed());
    }
}

TEST(Time, OverItsBudgetAHistoryThinsTheDistantPastAndStaysExact) {
    Random random{3};
    const Mission mission(lively_yard(random));
    State state = starting_state(mission);
    const std::size_t budget = 6 * History(mission, state).bytes();
    History history(mission, state, budget);
    std::vector<std::uint64_t> hashes;
    for (Events ignored; state.tick < 6000;) {
        hashes.push_back(hash_of(state));
        history.record(state, {}, {}, ignored);
    }
    EXPECT_LE(history.bytes(), budget);
    EXPECT_GT(history.cost_of_seeking(777), 120);
    EXPECT_LT(history.cost_of_seeking(5990), 120);
    for (const int tick : {0, 777, 3001, 5990}) {
        EXPECT_EQ(hash_of(history.state_at(tick)), hashes[tick]);
    }
}

TEST(Time, TheSweepAtAPlaceCountsDownToTheLightAndToTheDark) {
    // It turns 90 degrees a second, and is 30 degrees wide each side.
    const Mission mission =
        mission_with(R"("enemies": [{"id": "gun", "type": "turret", "at": [20, 15]}])");
    const WatchForecast watch_forecast = forecast_watch(mission, starting_state(mission), {20, 20});
    EXPECT_NEAR(watch_forecast.ticks_until(true, 0).value_or(0), 100, 1);
    EXPECT_NEAR(watch_forecast.ticks_until(false, 110).value_or(0), 30, 1);
    EXPECT_FALSE(forecast_watch(mission, starting_state(mission), {2, 2}).ticks_until(true, 0));
}

}  // namespace
}  // namespace nightjar::test

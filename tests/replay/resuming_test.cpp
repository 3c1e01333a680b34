#include <climits>
#include <functional>

#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "core/ticks.hpp"
#include "formats/saves/state_check.hpp"
#include "formats/scenarios/event_format.hpp"
#include "replay/playback.hpp"
#include "sim/invariants.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class Resuming : public testing::TestWithParam<std::string> {
protected:
    [[nodiscard]] State state_at(int tick) const {
        State state = starting_state(mission);
        Events events;
        while (state.tick < tick) {
            tick_with(mission, state, fight.orders, events);
        }
        return state;
    }

    Scenario fight = scenario_at(source_path("tests/scenarios/saves/busy-" + GetParam() + ".json"));
    Mission mission{fight.level};
};

std::vector<std::string> lines_of(const Level& level, const Events& events) {
    std::vector<std::string> lines;
    for (const Event& event : events) {
        lines.push_back(to_json(record_of(level, event)));
    }
    return lines;
}

/// Values that lie just outside a list, or at the edge of what is allowed, or beyond it.
template <class Type>
std::vector<Type> awkward_values(Type usual) {
    if constexpr (std::is_same_v<Type, float>) {
        return {0, -1, 1e-40F, largest_coordinate, -largest_coordinate, 1e9F, -1e9F, NAN};
    } else if constexpr (std::is_same_v<Type, int>) {
        return {-2, none, 0, usual + 1, 8, largest_number, -largest_number, INT_MAX};
    } else if constexpr (std::is_enum_v<Type>) {
        std::vector<Type> values;
        for (int number = -1; number <= enum_count<Type>; ++number) {
            values.push_back(static_cast<Type>(number));
        }
        return values;
    } else {
        return {!usual};
    }
}

/// Calls `attempt` with each single edit in place: a value changed, or a list longer or empty.
template <class Type>
void for_each_edit(Type& value, const std::function<void()>& attempt) {
    const Type original = value;
    if constexpr (HasFields<Type>) {
        for_each_field<Type>(
            [&](const auto& field) { for_each_edit(value.*field.member, attempt); });
    } else if constexpr (std::ranges::range<Type>) {
        for (auto& item : value) {
            for_each_edit(item, attempt);
        }
        value.emplace_back();
        attempt();
        value.clear();
        attempt();
    } else {
        for (const Type awkward : awkward_values(original)) {
            value = awkward;
            attempt();
        }
    }
    value = original;
}

TEST_P(Resuming, AGameReloadedAtEveryTickPlaysTheSame) {
    State original = starting_state(mission);
    SavedGame game = parse_save(text_of({{original}, fight.level}));
    const Mission saved_mission(game.level);
    while (!has_ended(fight, original)) {
        Events expected;
        Events events;
        tick_with(mission, original, fight.orders, expected);
        tick_with(saved_mission, game.state, fight.orders, events);
        game = parse_save(text_of(game));
        ASSERT_EQ(lines_of(fight.level, events), lines_of(fight.level, expected));
        ASSERT_EQ(hash_of(game.state), hash_of(original)) << original.tick;
    }
}

TEST_P(Resuming, ANewMissionHasAllThatTheOldOneHad) {
    const std::uint64_t final_hash = hash_of(state_at(fight.ticks));
    for (int tick = 50; tick < fight.ticks; tick += 100) {
        SavedGame game = parse_save(text_of({{state_at(tick)}, fight.level}));
        const Mission fresh(game.level);
        Events events;
        while (!has_ended(fight, game.state)) {
            tick_with(fresh, game.state, fight.orders, events);
        }
        EXPECT_EQ(hash_of(game.state), final_hash) << tick;
    }
}

TEST_P(Resuming, AnEditedSaveIsRefusedByName) {
    SavedGame game{{state_at(1)}, fight.level};
    game.state.enemies[2].mind.state = 99;
    EXPECT_THAT(fault_in_save(text_of(game)), HasSubstr("/state/enemies/2/mind/state"));
    if (!game.state.flocks.empty()) {
        game.state.flocks[0].birds[3].speed = NAN;
        EXPECT_THAT(fault_in_save(text_of(game)), HasSubstr("/state/flocks/0/birds/3/speed"));
    }
}

// The sanitizers of the debug build catch what would not crash here.
TEST_P(Resuming, EveryEditIsRefusedOrHarmless) {
    State edited = state_at(200);
    edited.footprints.resize(1);
    int played = 0;
    for_each_edit(edited, [&] {
        if (find_unsafe_value(fight.level, edited).empty()) {
            State state = edited;
            Events events;
            tick(mission, state, {}, events);
            ++played;
        }
    });
    EXPECT_GT(played, 1000);
}

INSTANTIATE_TEST_SUITE_P(Resuming, Resuming,
                         testing::Values("fight", "garrison", "heights", "crash"),
                         [](const auto& scenario) { return scenario.param; });

TEST(OldSaves, TheFirstFormatLoadsAndPlaysOn) {
    SavedGame game = parse_save(contents_of(source_path("tests/fixtures/format-1/save.json")));
    EXPECT_EQ(game.state.tick, 7 * ticks_per_second);
    EXPECT_TRUE(game.state.operatives.at(0).hideout != none);
    EXPECT_EQ(game.state.removed_obstacles.cuts.size(), 1);

    // A charge was burning down.
    const Mission mission(game.level);
    Events events;
    while (game.state.tick < 10 * ticks_per_second) {
        tick(mission, game.state, {}, events);
    }
    EXPECT_EQ(std::ranges::count_if(events, &Event::is<Exploded>), 1);
    EXPECT_EQ(fault_in_save(text_of(game)), "");
}

TEST(OldSaves, TheSecondFormatKeepsItsDifficultyRecordPastPlanAndThumbnail) {
    const std::string text = contents_of(source_path("tests/fixtures/format-2/save.json"));
    const SavedGame game = parse_save(text);
    EXPECT_EQ(game.state.difficulty.detection_speed, 60);
    EXPECT_TRUE(game.state.difficulty.pause_when_seen);
    EXPECT_EQ(game.state.record.trails.at(0).points.at(0), game.level.operatives.at(0).at);
    EXPECT_EQ(game.past.value_or(Script{}).orders.size(), 2);
    EXPECT_TRUE(game.pending.at(1).is_queued);
    EXPECT_GT(read_save_summary(text).header.thumbnail.size(), 1000);
}

TEST(OldSaves, TheThirdFormatKeepsTheGarrisonsRulesAndItsSleeperWakes) {
    SavedGame game = parse_save(contents_of(source_path("tests/fixtures/format-3/save.json")));
    EXPECT_EQ(game.state.enemies.at(0).restraint, Restraint::unconscious);
    EXPECT_EQ(game.state.operatives.at(1).listener, 2);

    const Mission mission(game.level);
    Events events;
    while (game.state.tick < 62 * ticks_per_second) {
        tick(mission, game.state, {}, events);
    }
    EXPECT_TRUE(std::ranges::any_of(events, [](const Event& event) {
        return event.is<Woke>() && event.as<Woke>()->enemy == Target::enemy(0);
    }));
}

TEST(OldSaves, TheThirdFormatFinishesAClimb) {
    SavedGame game =
        parse_save(contents_of(source_path("tests/fixtures/format-3/save-mid-climb.json")));
    const Mission mission(game.level);
    const Operative& heron = game.state.operatives.at(0);
    EXPECT_TRUE(heron.climb.is_under_way());

    Events events;
    while (game.state.tick < to_ticks(3.4F)) {
        tick(mission, game.state, {}, events);
    }
    EXPECT_FALSE(heron.climb.is_under_way());
    EXPECT_EQ(mission.storey_at(heron.at), 1);
}

TEST(OldSaves, TheThirdFormatFinishesADrive) {
    SavedGame game =
        parse_save(contents_of(source_path("tests/fixtures/format-3/save-mid-drive.json")));
    const Mission mission(game.level);
    EXPECT_TRUE(game.state.operatives.at(1).is_aboard());
    EXPECT_FALSE(game.state.things.at(2).gone);

    Events events;
    while (game.state.tick < 8 * ticks_per_second) {
        tick(mission, game.state, {}, events);
    }
    EXPECT_TRUE(game.state.things.at(2).gone);
    EXPECT_LT(distance(game.state.movables.at(1).pose.at, {14, 28}), 0.5F);
}

}  // namespace
}  // namespace nightjar::test

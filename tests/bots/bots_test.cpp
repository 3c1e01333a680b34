// A level that the bots lose means something only if they can win where their tricks do work.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "bots/bot.hpp"
#include "core/ticks.hpp"
#include "formats/scenarios/scenario_writer.hpp"
#include "replay/playback.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using bots::BotRun;
using bots::Ending;
using bots::Style;

constexpr const char* walk_east = R"({"t": 0, "who": "heron", "do": "move", "to": [38, 15]})";

BotRun run_bot(Style style, const Scenario& win, double seconds_of_delay = 0) {
    return bots::run_bot(style, bots::Course(win), seconds_of_delay);
}

Scenario scenario_from_text(const std::string& text) {
    Diagnostics diagnostics;
    const auto document = parse_json(text, "test.json", diagnostics);
    std::optional<Scenario> scenario =
        document ? read_scenario(*document, library()) : std::nullopt;
    if (!scenario) {
        throw std::runtime_error(testing::PrintToString(diagnostics.lines()));
    }
    return std::move(*scenario);
}

/// A recording in a field whose exit is at the east end. Its enemies do no damage, so that it wins
/// without any care.
Scenario crossing(const std::string& keys, const std::string& orders = walk_east) {
    const std::string exit = R"({"id": "exit", "type": "reach", "rect": [36, 12, 4, 6]})";
    Scenario win = scenario_from_text(
        fmt::format(R"({{"format": 1, "seconds": 60, "level": {}, "orders": [{}], "expect": []}})",
                    level_json(keys + R"(, "objectives": [)" + exit + "]"), orders));
    // The bots play at the difficulty that the recording starts with.
    Difficulty harmless;
    harmless.damage = 0;
    win.difficulty_changes.push_back({0, harmless});
    return win;
}

/// What happens when a bot's orders are played again.
Events events_of(const BotRun& run) {
    const Mission mission(run.replay.level);
    State state = without_birds(starting_state(mission, run.replay));
    Events events;
    while (!has_ended(run.replay, state)) {
        tick_with(mission, state, run.replay, events);
    }
    return events;
}

int times_done(const Events& events, OrderKind kind) {
    return static_cast<int>(std::ranges::count_if(events, [kind](const Event& event) {
        return event.is<TaskDone>() && event.as<TaskDone>()->order.kind == kind;
    }));
}

/// The events of a bot's run, which must be a win with no rewind.
Events easy_win(Style style, const Scenario& win) {
    const BotRun run = run_bot(style, win);
    EXPECT_EQ(run.ending, Ending::won) << describe(run);
    EXPECT_EQ(run.rewinds, 0);
    return events_of(run);
}

template <class Type>
bool has_event(const Events& events) {
    return first_of<Type>(events) != nullptr;
}

TEST(Bots, TheGunmanWinsMissionsSixToEight) {
    for (const std::string mission : {"06", "07", "08"}) {
        const BotRun run = run_bot(
            Style::gunman,
            scenario_at(source_path("tests/scenarios/missions/" + mission + "-win-main.json")));
        EXPECT_EQ(run.ending, Ending::won) << mission << ": " << describe(run);
    }
}

TEST(Bots, TheSprinterOutrunsASentryGunThatKillsTheCrawler) {
    const Scenario win = crossing(R"(
        "operatives": [{"id": "heron", "at": [2, 15]}],
        "enemies": [{"id": "gun", "type": "sentry_gun", "at": [20, 21]}])");
    const Events events = easy_win(Style::sprinter, win);
    EXPECT_TRUE(has_event<Wounded>(events));
    EXPECT_EQ(run_bot(Style::crawler, win).ending, Ending::lost);
}

TEST(Bots, TheCrawlerPassesUnseenThroughTheFarPartOfACone) {
    const Scenario win = crossing(R"(
        "operatives": [{"id": "heron", "at": [2, 15]}],
        "enemies": [{"id": "guard", "type": "guard", "at": [20, 23], "facing": 0}])");
    EXPECT_FALSE(has_event<OperativeSeen>(easy_win(Style::crawler, win)));
    EXPECT_TRUE(has_event<OperativeSeen>(events_of(run_bot(Style::sprinter, win))));
}

TEST(Bots, TheGunmanRiflesAGuardAndWrecksASentryGunFromOutsideTheirRange) {
    const Events events = easy_win(Style::gunman, crossing(R"(
        "operatives": [{"id": "heron", "type": "sapper", "at": [2, 15], "stats": {"rounds": 24}}],
        "enemies": [{"id": "guard", "type": "guard", "at": [20, 17], "facing": 270},
                    {"id": "gun", "type": "sentry_gun", "at": [30, 17]}])"));
    EXPECT_EQ(times_done(events, OrderKind::rifle), 1);
    EXPECT_GT(times_done(events, OrderKind::shoot), 0);
    EXPECT_EQ(std::ranges::count_if(events, &Event::is<Died>), 2);
    EXPECT_FALSE(has_event<OperativeSeen>(events));
}

TEST(Bots, TheKnifeRusherKnifesEachGuardBesideTheRoute) {
    const Events events = easy_win(Style::knife_rusher, crossing(R"(
        "operatives": [{"id": "heron", "at": [2, 15]}],
        "enemies": [{"id": "first", "type": "guard", "at": [14, 10], "facing": 45},
                    {"id": "second", "type": "guard", "at": [30, 20], "facing": 135}])"));
    EXPECT_EQ(times_done(events, OrderKind::knife), 2);
    EXPECT_FALSE(has_event<ShotFired>(events));
}

TEST(Bots, TheBushCamperLiesDownAndKnifesTheGuardWhoComesToLook) {
    const BotRun run = run_bot(Style::bush_camper, crossing(R"(
        "operatives": [{"id": "heron", "at": [2, 15]}],
        "bushes": [{"rect": [12, 13, 4, 4]}],
        "enemies": [{"id": "guard", "type": "guard", "at": [17, 20], "facing": 135}])"));
    EXPECT_EQ(run.ending, Ending::won) << describe(run);
    EXPECT_TRUE(std::ranges::any_of(run.replay.orders, [](const TimedOrder& timed) {
        return timed.order.kind == OrderKind::crawl;
    }));
    const Events events = events_of(run);
    ASSERT_EQ(times_done(events, OrderKind::knife), 1);
    EXPECT_GT(distance(first_of<Died>(events)->at, {17, 20}), 1);
}

TEST(Bots, TheLureFarmerDrawsAGuardWithStonesAndKnifesHim) {
    const std::string keys = R"(
        "operatives": [{"id": "heron", "at": [2, 15]},
                       {"id": "wren", "type": "scout", "at": [2, 14]}],
        "enemies": [{"id": "guard", "type": "guard", "at": [24, 16], "facing": 270}])";
    const std::string orders = R"(
        {"t": 0, "who": "heron", "do": "move", "to": [38, 15]},
        {"t": 0, "who": "wren", "do": "move", "to": [38, 14]})";
    const Events events = easy_win(Style::lure_farmer, crossing(keys, orders));
    EXPECT_GE(times_done(events, OrderKind::stone), 2);
    EXPECT_EQ(times_done(events, OrderKind::knife), 1);
    EXPECT_FALSE(has_event<OperativeSeen>(events));
}

TEST(Bots, TheLureFarmerUsesTheDecoyIfNobodyHasStones) {
    const Events events = easy_win(Style::lure_farmer, crossing(R"(
        "operatives": [{"id": "heron", "at": [2, 15]}],
        "enemies": [{"id": "guard", "type": "guard", "at": [24, 16], "facing": 270}])"));
    EXPECT_GE(times_done(events, OrderKind::radio), 1);
    EXPECT_EQ(times_done(events, OrderKind::knife), 1);
    EXPECT_EQ(times_done(events, OrderKind::fetch), 1);
    EXPECT_FALSE(has_event<OperativeSeen>(events));
}

TEST(Bots, ABotKeepsTheNecessaryTasksAndDropsTheRest) {
    const std::string keys = R"(
        "operatives": [{"id": "shrike", "type": "sapper", "at": [2, 15],
                        "abilities": ["cut", "charge", "stone"]}],
        "walls": [{"type": "fence", "line": [[10, 0], [10, 30]]}],
        "things": [{"id": "gun", "type": "gun", "at": [34, 15]}])";
    const std::string orders = R"(
        {"t": 0, "who": "shrike", "do": "stone", "at": [5, 5]},
        {"t": 5, "who": "shrike", "do": "cut", "at": [10, 15]},
        {"t": 20, "who": "shrike", "do": "charge", "target": "gun"},
        {"t": 20, "who": "shrike", "do": "move", "to": [38, 15], "queued": true})";
    const Events events = easy_win(Style::sprinter, crossing(keys, orders));
    EXPECT_EQ(times_done(events, OrderKind::stone), 0);
    EXPECT_EQ(times_done(events, OrderKind::cut), 1);
    EXPECT_EQ(times_done(events, OrderKind::charge), 1);
    EXPECT_LT(events.back().tick, to_ticks(15));
}

TEST(Bots, ASwitchIsThrownAgainIfItsGateShutsTooSoon) {
    // The gate stays open long enough for a walker, but a crawler needs it opened a second time.
    const std::string keys = R"(
        "operatives": [{"id": "heron", "at": [10, 15]},
                       {"id": "wren", "type": "scout", "at": [36.5, 13]}],
        "walls": [{"rect": [20, 0, 1, 13]}, {"rect": [20, 17, 1, 13]}],
        "things": [{"id": "gate", "type": "gate", "rect": [20, 13, 1, 4], "circuit": "gate",
                    "opens_when": "unpowered"},
                   {"id": "switch", "type": "switch", "at": [37.5, 13], "circuit": "gate",
                    "stats": {"seconds": 6}}])";
    const std::string orders = R"(
        {"t": 0, "who": "wren", "do": "use", "target": "switch"},
        {"t": 1, "who": "heron", "do": "move", "to": [38, 16]})";
    const Events events = easy_win(Style::crawler, crossing(keys, orders));
    EXPECT_EQ(times_done(events, OrderKind::use), 2);
}

TEST(Bots, ADelayedBotStandsAtTheStartForThatLong) {
    const Scenario win = crossing(R"("operatives": [{"id": "heron", "at": [2, 15]}])");
    const BotRun delayed = run_bot(Style::sprinter, win, 100);
    EXPECT_EQ(delayed.ending, Ending::won);
    EXPECT_EQ(delayed.replay.ticks, run_bot(Style::sprinter, win).replay.ticks + to_ticks(100));
}

TEST(Bots, ABotGivesUpAfterThreeRewindsAndItsLastAttemptCanBeWatched) {
    const BotRun run = run_bot(Style::sprinter, crossing(R"(
        "operatives": [{"id": "heron", "at": [2, 15]}],
        "enemies": [{"id": "gun", "type": "sentry_gun", "at": [30, 17],
                     "stats": {"damage": 100}}])"));
    EXPECT_EQ(run.ending, Ending::lost);
    EXPECT_EQ(run.rewinds, 3);
    EXPECT_THAT(run.why, testing::HasSubstr("sentry gun"));
    EXPECT_THAT(run.progress, testing::AllOf(testing::Gt(0.4), testing::Lt(0.9)));

    const Events watched =
        events_of({.replay = scenario_from_text(scenario_text(run.replay, {}, describe(run)))});
    ASSERT_TRUE(has_event<MissionLost>(watched));
    EXPECT_EQ(watched.back().tick + 1, run.replay.ticks);
}

}  // namespace
}  // namespace nightjar::test

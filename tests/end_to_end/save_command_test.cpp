// Saving and loading with the real program.

#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "platform/paths.hpp"
#include "replay/history_builder.hpp"
#include "support/program.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

constexpr const char* short_fight = R"({"format": 1, "level": "yard.json", "seconds": 2, "orders": [
    {"t": 0.2, "who": "heron", "do": "move", "to": [26, 15]},
    {"t": 1, "who": "heron", "do": "shoot", "target": "tower"}]})";

class SaveCommand : public ProgramTest {
protected:
    void SetUp() override {
        write("yard.json", skirmish_json());
        write("scenario.json", short_fight);
        ASSERT_EQ(run("run scenario.json --save save.json --save-at 1"), 0) << err;
        whole_run = out;
        second_half = out.substr(out.find(R"({"t": 1)"));
    }

    /// Runs what should be refused, and returns the message.
    std::string refusal_of(const std::string& arguments, const std::string& prefix = "") {
        EXPECT_EQ(run(arguments, prefix), 2) << arguments;
        return err;
    }

    std::string whole_run;
    std::string second_half;
};

TEST_F(SaveCommand, ASaveKeepsEveryOrderSinceTheStartEvenAcrossAResume) {
    const auto order_ticks = [this] {
        const SavedGame saved = parse_save(text_of("save.json"));
        const Mission mission(saved.level);
        const Script& past = saved.past.value();
        HistoryBuilder builder(mission, starting_state(mission, past.difficulty), past,
                               saved.state.tick);
        builder.run(saved.state.tick);
        EXPECT_EQ(hash_of(builder.state()), hash_of(saved.state));
        std::vector<int> ticks;
        std::ranges::transform(past.orders, std::back_inserter(ticks), &TimedOrder::tick);
        return ticks;
    };
    EXPECT_EQ(order_ticks(), std::vector{12});
    write("sequel.json",
          R"({"format": 1, "level": "yard.json", "seconds": 2, "difficulty": {"damage": 0},
        "orders": [{"t": 0.5, "who": "heron", "do": "stand"}, {"when": "ready", "delay": 1, "who": "heron", "do": "crawl"}]})");
    ASSERT_EQ(run("run sequel.json --load save.json --save save.json --save-at 2"), 0) << err;
    EXPECT_EQ(order_ticks(), (std::vector{12, 91}));
}

TEST_F(SaveCommand, AResumedRunEndsAsTheWholeRunDoes) {
    EXPECT_EQ(run("run scenario.json"), 0);
    EXPECT_EQ(out, whole_run);
    EXPECT_EQ(run("run scenario.json --load save.json --save save.json --save-at 2"), 0);
    EXPECT_EQ(out, second_half);
    EXPECT_EQ(err, "");
    EXPECT_EQ(run("run scenario.json --load save.json"), 0);
    EXPECT_THAT(whole_run, EndsWith(out));
    EXPECT_THAT(out, StartsWith(R"({"t": 2, "event": "end")"));
}

TEST_F(SaveCommand, ASaveOutlivesItsLevel) {
    // A new first operative moves `heron` to another index.
    const std::string edited = replaced(skirmish_json(), R"({"id": "heron")",
                                        R"({"id": "a", "at": [1, 1]}, {"id": "heron")");
    for (const std::string& level :
         {edited, replaced(edited, "Skirmish", "New"), std::string("{")}) {
        write("yard.json", level);
        EXPECT_EQ(run("run scenario.json --load save.json"), 0) << err;
        EXPECT_EQ(out, second_half);
        EXPECT_THAT(err, StartsWith("save.json: warning: "));
    }
    EXPECT_EQ(run("run scenario.json --load save.json", "rm yard.json &&"), 0);
    EXPECT_EQ(out, second_half);
}

TEST_F(SaveCommand, RefusesASaveThatDoesNotSuitTheScenario) {
    const std::string load = "run scenario.json --load save.json";
    write("other.json", replaced(skirmish_json(), "Skirmish", "Other"));
    write("scenario.json", replaced(short_fight, "yard", "other"));
    EXPECT_THAT(refusal_of(load), HasSubstr(R"(a save of "Skirmish")"));

    write("yard.json", replaced(skirmish_json(), "tower", "mast"));
    write("scenario.json", replaced(short_fight, "tower", "mast"));
    EXPECT_THAT(refusal_of(load), AllOf(HasSubstr("saved level lacks"), HasSubstr("\"mast\"")));

    write("scenario.json", replaced(short_fight, "\"seconds\": 2", "\"seconds\": 0.5"));
    EXPECT_THAT(refusal_of(load), HasSubstr("after the scenario's end"));
}

TEST_F(SaveCommand, RefusesMistakesInTheFlags) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {"--save new.json", "requires --save-at"},
        {"--save-at 1", "requires --save"},
        {"--save new.json --save-at nan", "expected a number"},
        {"--save new.json --save-at 3", "the run is from 0 s to 2 s"},
        {"--save new.json --save-at 0.5 --load save.json", "the run is from 1 s to 2 s"},
        {"--save gone/new.json --save-at 1", "gone/new.json: error: Not saved"},
        {"--save yard.json --save-at 1", "would overwrite"},
        {"--save scenario.json --save-at 1", "would overwrite"},
        {"--load gone.json", "gone.json: error: cannot read"},
        {"--load yard.json", "yard.json: error: this is not a saved game"}};
    for (const auto& [flags, message] : mistakes) {
        EXPECT_THAT(refusal_of("run scenario.json " + flags), HasSubstr(message));
    }
    write("lost.json", R"({"format": 1, "level": "yard.json", "seconds": 60})");
    EXPECT_THAT(refusal_of("run lost.json --save new.json --save-at 59"),
                HasSubstr("the mission ended at"));
    EXPECT_FALSE(std::filesystem::exists(scratch.path() / "new.json"));
}

TEST_F(SaveCommand, WithNoRoomItSaysSoAndKeepsTheEarlierSave) {
    const std::string earlier = contents_of(scratch.path() / "save.json");
    EXPECT_THAT(refusal_of("run scenario.json --save save.json --save-at 2", "ulimit -f 16 &&"),
                StartsWith("save.json: error: Not saved"));
    EXPECT_EQ(contents_of(scratch.path() / "save.json"), earlier);
}

TEST_F(SaveCommand, CheckTellsAWholeSaveFromADamagedOne) {
    EXPECT_EQ(run("check save.json"), 0);
    EXPECT_EQ(out, "save.json: ok\n");
    EXPECT_THAT(refusal_of("check save.json", "truncate -s 900 save.json &&"),
                StartsWith("save.json: error: this save is damaged"));
}

/// For a child process, so that the variables change for no other test.
void print_saves_folder(const char* data_home) {
    setenv("HOME", "/home/wren", 1);
    setenv("XDG_DATA_HOME", data_home, 1);
    fmt::print(stderr, "{}", user_paths().saves.string());
    std::_Exit(0);
}

TEST(SavesFolder, IsInTheUsersDataFolder) {
    // GLib reads the variables only once, so the child has to start afresh.
    GTEST_FLAG_SET(death_test_style, "threadsafe");
    const auto succeeds = testing::ExitedWithCode(0);
    EXPECT_EXIT(print_saves_folder("/data"), succeeds, "^/data/nightjar/saves$");
    for (const char* unusable : {"", "relative"}) {
        EXPECT_EXIT(print_saves_folder(unusable), succeeds,
                    "^/home/wren/.local/share/nightjar/saves$");
    }
}

}  // namespace
}  // namespace nightjar::test

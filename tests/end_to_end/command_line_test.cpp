// Runs the real program, from another folder, with no display and no sound device.

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

class CommandLine : public ProgramTest {
protected:
    CommandLine() {
        write("yard.json", level_json(R"("walls": [{"rect": [10, 0, 1, 20]}],
            "operatives": [{"id": "heron", "at": [25, 15]}],
            "enemies": [{"id": "tower", "type": "turret", "at": [20, 15], "facing": 90}],
            "flocks": [{"id": "gulls", "count": 1, "at": [5, 5], "radius": 0, "roost": true}])"));
    }

    void write_scenario(const std::string& name, const std::string& expectation) const {
        write(name, R"({"format": 1, "level": "yard.json", "seconds": 1, "expect": [)" +
                        expectation + "]}");
    }
};

TEST_F(CommandLine, TestWritesJUnitXml) {
    write_scenario("good.json", R"({"event": "seen"})");
    write_scenario("a<&.json", R"({"event": "won"})");
    write("broken.json", "{");
    EXPECT_EQ(run("test good.json 'a<&.json' broken.json --junit report.xml"), 2);
    EXPECT_THAT(text_of("report.xml"),
                AllOf(HasSubstr(R"(tests="3" failures="1" errors="1")"),
                      HasSubstr(R"(name="a&lt;&amp;.json")"), HasSubstr("\"won\"")));
    EXPECT_EQ(run("test --junit good.json broken.json"), 2);
    EXPECT_EQ(run("test good.json"), 0);
}

TEST_F(CommandLine, TestNamesTheFirstTickAndFieldAtWhichTwoRunsDiffer) {
    write_scenario("still.json", "");
    write("crawl.json", R"({"format": 1, "level": "yard.json", "seconds": 1,
        "orders": [{"t": 0.25, "who": "heron", "do": "crawl"}]})");
    EXPECT_EQ(run("test still.json --against still.json"), 0);
    EXPECT_EQ(run("test crawl.json --against still.json"), 1);
    EXPECT_THAT(out, AllOf(HasSubstr("at tick 16"), HasSubstr("/operatives/0/crawling"),
                           HasSubstr("this one:  true")));
}

TEST_F(CommandLine, HelpVersionAndBadUsage) {
    EXPECT_EQ(run("--help"), 0);
    EXPECT_THAT(out, AllOf(HasSubstr("play"), HasSubstr("query")));
    EXPECT_EQ(run("--version"), 0);
    EXPECT_THAT(out, testing::MatchesRegex("nightjar [0-9.]+\n"));
    for (const char* bad :
         {"dance", "run", "run yard.json", "check .", "test .", "shot yard.json --out a --size 9",
          "shot yard.json --out a --at nan", "shot yard.json --out gone/a.png --size 32x32"}) {
        EXPECT_EQ(run(bad), 2) << bad;
        EXPECT_NE(err, "") << bad;
    }
}

TEST_F(CommandLine, ProveWritesAScenarioThatPassesAndAHeatMap) {
    write("field.json", contents_of(source_path("levels/examples/turret.json")));
    std::filesystem::create_directory(scratch.path() / "proofs");
    EXPECT_EQ(run("prove field.json --out proofs/field.json --heat-map heat.png"), 0);
    EXPECT_THAT(out, AllOf(StartsWith("Proof found: won unseen in"), HasSubstr("Tightest margin")));
    EXPECT_THAT(err, HasSubstr("searching from the start"));
    EXPECT_THAT(text_of("heat.png"), StartsWith("\x89PNG"));
    EXPECT_THAT(text_of("proofs/field.json"),
                AllOf(HasSubstr(R"("../field.json")"), HasSubstr("won"), HasSubstr("seen")));
    EXPECT_EQ(run("test proofs"), 0);
}

TEST_F(CommandLine, ProveAdmitsFailureAndWritesItsBestAttemptUnderAnotherName) {
    write("sealed.json", level_json(R"("walls": [{"rect": [10, 0, 1, 30]}],
        "operatives": [{"id": "heron", "at": [3, 15]}],
        "objectives": [{"id": "exit", "type": "reach", "rect": [35, 13, 4, 4]}])"));
    EXPECT_EQ(run("prove sealed.json --out proof.json"), 1);
    EXPECT_THAT(out, AllOf(StartsWith("No proof found. The level may still be winnable"),
                           HasSubstr("0 of 1 objectives")));
    EXPECT_FALSE(std::filesystem::exists(scratch.path() / "proof.json"));
    EXPECT_EQ(run("test proof.attempt.json"), 0) << err;
}

TEST_F(CommandLine, ProveRefusesBadUsageAndNeverOverwritesTheLevel) {
    std::filesystem::create_symlink("yard.json", scratch.path() / "alias.json");
    for (const char* bad :
         {"", "gone.json", "yard.json --budget 0", "yard.json --budget nan",
          "yard.json --out ./yard.json", "alias.json --heat-map yard.json",
          "yard.json --out a --heat-map a", "yard.json --out gone/a.json", "yard.json --out .",
          "yard.json --attempt yard.json", "yard.json --avoid kils", "yard.json --without herron",
          "yard.json --work 0"}) {
        EXPECT_EQ(run(std::string("prove ") + bad), 2) << bad;
    }
    EXPECT_EQ(run("check yard.json"), 0);
}

TEST_F(CommandLine, NewWritesALevelThatCanBeWonAndOverwritesNothing) {
    ASSERT_EQ(run("new old-mill.json"), 0);
    EXPECT_EQ(run("check old-mill.json"), 0);
    EXPECT_EQ(err, "");
    EXPECT_EQ(run("prove old-mill.json"), 0);
    const std::string yard = text_of("yard.json");
    EXPECT_EQ(run("new yard.json"), 2);
    EXPECT_EQ(text_of("yard.json"), yard);
}

TEST_F(CommandLine, CheckGoesThroughEveryFile) {
    write("bad.json", R"({"format": 1, "size": [9, 9], "nmae": ""})");
    EXPECT_EQ(run("check bad.json gone.json yard.json"), 2);
    EXPECT_THAT(
        err, AllOf(StartsWith("bad.json:1:31: error: unknown key"), HasSubstr("gone.json: error")));
    EXPECT_THAT(err, AllOf(HasSubstr("\n    1 | {"), HasSubstr(" ^\n")));
    EXPECT_EQ(out, "yard.json: ok, with warnings\n");
    EXPECT_THAT(err, HasSubstr(R"(warning: the cone of "tower" sweeps the start of "heron")"));
}

TEST_F(CommandLine, RunPrintsEventsTracesAndTheSameHashEveryTime) {
    write_scenario("scenario.json", "");
    EXPECT_EQ(run("run scenario.json --trace 60"), 0);
    EXPECT_THAT(out, StartsWith(R"({"t": 0, "event": "seen", "who": "tower", "target": "heron"})"));
    EXPECT_THAT(
        out, HasSubstr(R"({"t": 1, "event": "trace", "actors": {"heron": {"at": [25, 15], )"
                       R"("facing": 0, "state": "stand", "health": 75, "storey": 0}, "tower": {)"));
    EXPECT_THAT(out, HasSubstr(R"("flocks": {"gulls": [[5, 5, 0, 0]]}})"));
    const std::string last_line = out.substr(out.rfind('{'));
    EXPECT_THAT(last_line, StartsWith(R"({"t": 1, "event": "end", "hash": ")"));
    run("run scenario.json");
    EXPECT_THAT(out, EndsWith(last_line));
}

TEST_F(CommandLine, AFailedTestShowsWhatWasExpectedAndTheNearestEvents) {
    write_scenario("good.json", R"({"event": "hit", "count": 1}, {"never": {"event": "won"}})");
    EXPECT_EQ(run("test good.json"), 0);
    write_scenario("late.json", R"({"event": "sound", "name": "shot", "between": [0.8, 0.9]})");
    write_scenario("count.json", R"({"event": "hit", "count": 2})");
    write_scenario("never.json", R"({"never": {"to": "attack"}})");
    write_scenario("place.json", R"({"event": "actor", "who": "heron", "t": 1, "at": [25.1, 15]})");
    EXPECT_EQ(run("test ."), 1);
    EXPECT_THAT(out, HasSubstr(R"(FAIL ./late.json
  first, at 0.5 s: {"t": 0.5, "event": "sound", "name": "shot", "who": "tower"}
       0.0 s  tower saw heron
  watch it: nightjar watch ./late.json --at 0.0
  expected {"event": "sound", "name": "shot", "between": [0.8, 0.9]}
  but 0 events matched; the nearest:
    {"t": 0.5, "event": "sound", "name": "shot", "who": "tower"})"));
    EXPECT_THAT(out, EndsWith("\n1 passed, 4 failed\n"));
}

TEST_F(CommandLine, AnEventThatNeverCameShowsHowTheRunEnded) {
    write_scenario("win.json", R"({"event": "won"})");
    EXPECT_EQ(run("test win.json"), 1);
    EXPECT_THAT(out, AllOf(HasSubstr("the run ended with"), HasSubstr(R"("event": "end")")));
}

TEST_F(CommandLine, CoverageNamesTheTransitionsThatWereNeverTaken) {
    write_scenario("good.json", R"({"event": "hit"})");
    EXPECT_EQ(run("test --coverage good.json"), 1);
    EXPECT_THAT(out, HasSubstr("brain turret: 1 of 11 transitions taken\n  never taken: normal -> "
                               "alert if alarm_rings\n"));
    EXPECT_THAT(out, EndsWith("\n1 passed, 0 failed\n"));
}

TEST_F(CommandLine, QueryAnswersEveryLineEvenABadOne) {
    write("in", R"({"sees": {"at": [5, 5], "facing": 90, "fov": 60, "range": 8, "target": [9, 5]}}
        {"sees": {"at": [5, 5], "facing": 90, "fov": 60, "range": 8, "target": [12, 5]}}
        {"cone": {"at": [9, 5], "facing": 90, "fov": 90, "range": 8}}
        nonsense
        {"path": {"from": [1, 1], "to": [4, 5]}}
        {"path": {"from": [1, 1], "to": [10.5, 5]}})");
    EXPECT_EQ(run("query yard.json <in"), 2);
    EXPECT_THAT(out, StartsWith("{\"seen\": true}\n{\"seen\": false}\n"
                                "{\"polygon\": [[9, 5], [9.999, 4.001], [9.999, 5.999]]}\n"
                                "{\"error\": \"stdin:4:9: error"));
    EXPECT_THAT(out, EndsWith("{\"points\": [[1, 1], [4, 5]]}\n{\"points\": null}\n"));
}

TEST_F(CommandLine, ShotWritesAPictureOfTheSizeAndTimeAsked) {
    EXPECT_EQ(run("shot yard.json --out early.png --size 200x100"), 0);
    EXPECT_EQ(run("shot yard.json --out late.png --size 200x100 --at 1"), 0);
    const std::string early = text_of("early.png");
    EXPECT_EQ(early.substr(12, 12), std::string("IHDR\0\0\0\xc8\0\0\0\x64", 12));
    EXPECT_NE(early, text_of("late.png"));
}

TEST_F(CommandLine, ShotWithTheHudShowsATriggersMessage) {
    const auto picture_with = [&](const std::string& message) {
        (void)scratch.write("talk.json", level_json(R"("operatives": [{"id": "a", "at": [5, 5]}],
            "triggers": [{"text": ")" + message + "\"}]"));
        EXPECT_EQ(run("shot talk.json --out talk.png --size 320x180 --at 1 --hud"), 0);
        return text_of("talk.png");
    };
    EXPECT_TRUE(picture_with("Good evening") == picture_with("Good evening"));
    EXPECT_FALSE(picture_with("Good evening") == picture_with("Good night"));
}

TEST_F(CommandLine, WithNoDisplayItSaysSoAndExits) {
    for (const char* arguments : {"", "play yard.json"}) {
        EXPECT_EQ(run(arguments, "timeout 60"), 2);
        EXPECT_THAT(err, HasSubstr("no display"));
    }
}

TEST_F(CommandLine, WithNoSoundDeviceItPlaysOnSilently) {
    constexpr int was_still_running = 124;
    EXPECT_EQ(run("play yard.json", "SDL_VIDEODRIVER=dummy timeout 5"), was_still_running);
    EXPECT_THAT(err, HasSubstr("playing silently"));
}

}  // namespace
}  // namespace nightjar::test

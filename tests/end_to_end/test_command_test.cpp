// What `nightjar test` says of a failure, which tests it distrusts, and `--update`.

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

constexpr const char* sentry_post = R"({"format": 1, "size": [40, 30],
    "operatives": [{"id": "heron", "at": [12, 13]}],
    "enemies": [{"id": "sentry", "type": "guard", "at": [20, 10], "facing": 0}],
    "things": [{"id": "key", "type": "key", "at": [2, 13]}],
    "objectives": [{"id": "near", "type": "reach", "rect": [7, 12, 1, 2]},
                   {"id": "far", "type": "take", "target": "key"}]})";

constexpr const char* run_past =
    R"({"t": 1, "who": "heron", "do": "move", "to": [21, 13], "run": true})";
constexpr const char* fetch_key = R"({"t": 1, "who": "heron", "do": "use", "target": "key"})";

class TestCommand : public ProgramTest {
protected:
    void SetUp() override { write("post.json", sentry_post); }

    static std::string scenario(const std::string& orders, const std::string& expect,
                                int format = 1, double seconds = 20) {
        return fmt::format(
            "{{\"format\": {}, \"level\": \"post.json\", \"seconds\": {}, // Mine.\n"
            "\"orders\": [{}],\n\"expect\": [{}]}}\n",
            format, seconds, orders, expect);
    }

    int test(const std::string& text, const std::string& options = "") {
        write("s.json", text);
        return run("test s.json " + options);
    }

    /// Returns the reason that `--update` gives.
    std::string refusal_to_update(const std::string& text) {
        EXPECT_EQ(test(text, "--update"), 1) << text;
        EXPECT_EQ(text_of("s.json"), text);
        const std::size_t reason = out.find("not updated, because the story has changed");
        return reason == std::string::npos ? out : out.substr(reason);
    }
};

TEST_F(TestCommand, AFailureLeadsWithTheEarliestFaultItsCausesAndHowToWatchIt) {
    write("my run.json", scenario(run_past, R"({"event": "won"}, {"never": {"event": "seen"}})"));
    EXPECT_EQ(run("test 'my run.json'"), 1);
    EXPECT_THAT(out, StartsWith(R"(FAIL my run.json
  first, at 3.0 s: {"t": 3.0167, "event": "seen", "who": "sentry", "target": "heron"}
       1.0 s  line 2: {"t": 1, "who": "heron", "do": "move", "to": [21,13], "run": true}
       1.9 s  heron ran
       1.9 s  sentry heard it and turned
  watch it: nightjar watch 'my run.json' --at 1.0
)"));
    EXPECT_LT(out.find(R"(expected {"never")"), out.find(R"(expected {"event": "won"})"));
}

TEST_F(TestCommand, AMissingEventIsTracedToALossARefusalOrAnOrderNeverGiven) {
    EXPECT_EQ(test(scenario(run_past, R"({"event": "won"})")), 1);
    EXPECT_THAT(out, AllOf(HasSubstr("heron was seen, which lost the mission"),
                           HasSubstr("heron ran\n"), HasSubstr("heron was killed by sentry")));
    EXPECT_EQ(test(scenario(R"({"t": 3, "who": "heron", "do": "stone", "at": [9, 9]})",
                            R"({"event": "won"})")),
              1);
    EXPECT_THAT(out, AllOf(HasSubstr(R"(first, at 3.0 s: {"t": 3, "event": "refused")"),
                           HasSubstr("--at 1.0\n")));
    EXPECT_EQ(test(scenario(R"({"when": {"event": "alarm"}, "who": "heron", "do": "crawl"})",
                            R"({"event": "won"})")),
              1);
    EXPECT_THAT(out, HasSubstr("first, at 0.0 s: the order on line 2 was never given"));
    EXPECT_THAT(err, HasSubstr(R"(s.json:2:1: warning: this order was never given)"));
}

TEST_F(TestCommand, AnOrderWhoseDelayOutlastsTheRunIsNeverGiven) {
    const auto crawling_after = [](std::string_view cue, double delay) {
        return scenario(
            fmt::format(R"({{"when": "{}", "delay": {}, "who": "heron", "do": "crawl"}})", cue,
                        delay),
            R"({"event": "actor", "who": "heron", "t": 1, "health": 100})", 2, 5);
    };
    for (const std::string_view cue : {"ready", "given"}) {
        EXPECT_EQ(test(crawling_after(cue, 5)), 0) << cue;
        EXPECT_THAT(err, HasSubstr("s.json:2:1: warning: this order was never given")) << cue;
        EXPECT_EQ(test(crawling_after(cue, 4.98)), 0) << cue;
        EXPECT_EQ(err, "") << cue;
    }
}

TEST_F(TestCommand, FilesRunInParallelAndAreReportedInOrder) {
    create_directory(scratch.path() / "a");
    write("a/post.json", sentry_post);
    // The first takes the longest.
    write("a/0.json", scenario("", R"({"never": {"event": "seen"}})", 1, 200));
    for (int number = 1; number < 8; ++number) {
        write(fmt::format("a/{}.json", number),
              scenario(number % 2 == 0 ? run_past : fetch_key, R"({"event": "won"})"));
    }
    write("a/8.json", "{");
    EXPECT_EQ(run("test a --jobs 1"), 2);
    const std::string one_at_a_time = out + err;
    EXPECT_THAT(out, AllOf(StartsWith("PASS a/0.json\nPASS a/1.json\nFAIL a/2.json"),
                           HasSubstr("5 passed, 4 failed")));
    EXPECT_EQ(run("test a --jobs 4"), 2);
    EXPECT_EQ(out + err, one_at_a_time);
}

TEST_F(TestCommand, ANeverAfterTheEndOfTheMissionDoesNotPassSilently) {
    const std::string of_an_actor =
        R"({"never": {"event": "actor", "who": "heron", "t": 19, "state": "dead"}})";
    const std::string of_an_event = R"({"never": {"event": "seen"}, "between": [19, 20]})";
    EXPECT_EQ(test(scenario(run_past, of_an_actor)), 1);
    EXPECT_THAT(out, HasSubstr("before its time, so it could not fail"));
    EXPECT_EQ(test(scenario(run_past, of_an_event)), 0);
    EXPECT_THAT(err, HasSubstr("s.json:3:1: warning: this expectation proves nothing"));
    EXPECT_EQ(test(scenario(run_past, of_an_event, 2)), 1);
    EXPECT_EQ(test(scenario("", of_an_actor + "," + of_an_event, 2)), 0);
    EXPECT_EQ(err, "");
}

TEST_F(TestCommand, InFormat2ATestMustExpectSomething) {
    EXPECT_EQ(test(scenario(run_past, "")), 0);
    EXPECT_THAT(out, HasSubstr("(it expects nothing)"));
    EXPECT_EQ(test(scenario(run_past, "", 2)), 1);
    EXPECT_EQ(run("run s.json"), 0);
}

TEST_F(TestCommand, UpdateMovesOnlyTheTimesThatFailAndKeepsTheRestOfTheFile) {
    const auto with_times = [](const char* near, const char* far, double seconds) {
        return scenario(
            fetch_key,
            fmt::format(R"({{"event": "objective", "id": "near", "between": {}}}, /* Then. */
            {{"event": "won", "between": {}}}, {{"never": {{"event": "seen"}}}})",
                        near, far),
            1, seconds);
    };
    EXPECT_EQ(test(with_times("[2, 3.0]", "[4.25, /* Or so. */ 4.75]", 4.5), "--update"), 0);
    EXPECT_THAT(out, AllOf(StartsWith("PASS s.json (updated)\n"),
                           HasSubstr(R"(line 4: {"event": "won"} moves by +)")));
    const std::string updated = text_of("s.json");
    EXPECT_EQ(updated, with_times("[2, 3.0]", "[4.7167, /* Or so. */ 5.2167]", 5.2167));
    EXPECT_EQ(test(updated, "--update"), 0);
    EXPECT_THAT(out, Not(HasSubstr("updated")));
}

TEST_F(TestCommand, UpdateMovesAnArrivalButNotAStateThatHasStoppedHolding) {
    EXPECT_EQ(
        test(scenario(fetch_key, R"({"event": "actor", "who": "heron", "t": 2.6, "at": [7, 13]})"),
             "--update"),
        0);
    EXPECT_THAT(text_of("s.json"), HasSubstr(R"("t": 3, "at": [7, 13])"));
    const std::string stops_there =
        R"({"event": "actor", "who": "heron", "t": 4.5, "at": [7, 13]})";
    EXPECT_THAT(refusal_to_update(scenario(fetch_key, stops_there)), HasSubstr("no longer holds"));
    EXPECT_THAT(refusal_to_update(scenario(run_past, R"({"event": "end", "t": 20})")),
                HasSubstr("whatever its time"));
    for (const char* field : {R"("health": 100)", R"("at": [12, 13])"}) {
        const std::string expectation =
            fmt::format(R"({{"event": "actor", "who": "heron", "t": 6, {}}})", field);
        EXPECT_THAT(refusal_to_update(scenario(run_past, expectation)),
                    HasSubstr("no longer holds"));
    }
}

TEST_F(TestCommand, UpdateRefusesWhenTheStoryHasChanged) {
    EXPECT_THAT(refusal_to_update(scenario(fetch_key, R"({"event": "alarm", "t": 2})")),
                HasSubstr("no longer happens"));
    EXPECT_THAT(
        refusal_to_update(scenario(fetch_key, R"({"event": "objective", "id": "far", "t": 1},
                                                         {"event": "objective", "id": "near", "t": 2})")),
        HasSubstr("now happens in another order"));
    EXPECT_THAT(refusal_to_update(scenario(run_past, R"({"never": {"event": "seen"}})")),
                HasSubstr(R"("target": "heron"} is new)"));
    // As exported from play, the list of milestones is complete.
    EXPECT_THAT(refusal_to_update(scenario(fetch_key, R"(
        {"event": "objective", "id": "far", "between": [1, 1.5]}, {"event": "won", "between": [1, 1.5]},
        {"never": {"event": "seen"}}, {"never": {"event": "alarm"}}, {"never": {"event": "lost"}})")),
                HasSubstr(R"("id": "near"} is new)"));
}

}  // namespace
}  // namespace nightjar::test

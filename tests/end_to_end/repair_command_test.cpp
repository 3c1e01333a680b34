// `nightjar repair`, through a shell.

#include <gmock/gmock.h>

#include "replay/testing/slips.hpp"
#include "replay/testing/verdict.hpp"
#include "support/program.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

constexpr const char* lit_lane = R"({"format": 1, "size": [40, 30],
    "operatives": [{"id": "heron", "at": [8, 16]}],
    "enemies": [{"id": "light", "type": "searchlight", "at": [20, 10], "facing": 180, "stats": {"turn_rate": 45}}],
    "objectives": [{"id": "out", "type": "reach", "rect": [29, 15, 2, 2]}]})";

class RepairCommand : public ProgramTest {
protected:
    void SetUp() override { write("lane.json", lit_lane); }

    /// The light finds him unless the second order comes from 8.1 to 8.7 s, or a sweep of 8 s
    /// later.
    void write_crossing(const std::string& cue, const std::string& expect) const {
        write("s.json",
              fmt::format(R"({{"format": 1, "level": "lane.json", "seconds": 17, "orders": [
            {{"t": 0, "who": "heron", "do": "move", "to": [11, 16]}}, // To the edge.
            {{{}, "who": "heron", "do": "move", "to": [30, 16]}}],
            "expect": [{}]}})",
                          cue, expect));
    }

    static constexpr const char* won_unseen = R"({"event": "won"}, {"never": {"event": "seen"}})";
};

TEST_F(RepairCommand, ItRetimesOrdersAndExpectationsAndKeepsTheRestOfTheFile) {
    write_crossing(R"("t": 4)",
                   R"({"event": "won", "between": [11, 11.5]}, {"never": {"event": "seen"}})");
    const std::string before = text_of("s.json");
    ASSERT_EQ(run("test s.json"), 1);
    create_directory(scratch.path() / "elsewhere");
    ASSERT_EQ(run("repair s.json --out elsewhere/mended.json"), 0) << out << err;
    EXPECT_THAT(out, AllOf(HasSubstr("heron: "), HasSubstr(" s later\n"),
                           HasSubstr(R"({"event": "won"} moves by)")));
    EXPECT_THAT(err, HasSubstr("past 1 of 2 orders"));
    EXPECT_EQ(text_of("s.json"), before);
    EXPECT_THAT(text_of("elsewhere/mended.json"),
                AllOf(HasSubstr("// To the edge."), HasSubstr(R"("../lane.json")")));
    EXPECT_EQ(run("test elsewhere/mended.json"), 0) << out;

    EXPECT_EQ(run("repair s.json --out elsewhere/again.json"), 0);
    EXPECT_EQ(text_of("elsewhere/again.json"), text_of("elsewhere/mended.json"));
}

TEST_F(RepairCommand, OrdersThatWaitAreGivenTimesAndAHashIsRenewed) {
    write_crossing(R"("when": {"event": "alarm"}, "delay": 1)",
                   won_unseen + std::string(R"(, {"event": "end", "hash": "old"})"));
    ASSERT_EQ(run("repair s.json --out mended.json"), 0) << out << err;
    EXPECT_THAT(out, AllOf(HasSubstr("now have times"), HasSubstr("the hash is new")));
    EXPECT_THAT(text_of("mended.json"),
                AllOf(Not(HasSubstr("when")), Not(HasSubstr("delay")), Not(HasSubstr("old"))));
    EXPECT_EQ(run("test mended.json"), 0) << out;
}

TEST_F(RepairCommand, AScenarioThatPassesIsCopiedAsItIs) {
    write_crossing(R"("when": "unseen")",
                   R"({"event": "arrived", "at": [11, 16]}, {"never": {"event": "seen"}})");
    EXPECT_EQ(run("repair s.json --out same.json"), 0) << out;
    EXPECT_EQ(text_of("same.json"), text_of("s.json"));
}

TEST_F(RepairCommand, AMarginMendsARecordingThatPassesByAHair) {
    const auto slips_survived = [this](const std::string& name) {
        int survived = 0;
        for (int pattern = 0; pattern < Slips::patterns; ++pattern) {
            Scenario shaky = scenario_at(scratch.path() / name);
            for (Slips slips(pattern); TimedOrder & timed : shaky.orders) {
                timed.tick = slips.slip(timed.tick);
            }
            survived += judge(Mission(shaky.level), shaky).unmet.empty() ? 1 : 0;
        }
        return survived;
    };
    write_crossing(R"("t": 8.1)", won_unseen);
    ASSERT_EQ(run("test s.json"), 0) << out;
    ASSERT_LT(slips_survived("s.json"), Slips::patterns);
    ASSERT_EQ(run("repair s.json --margin --out wide.json"), 0) << out;
    EXPECT_EQ(slips_survived("wide.json"), Slips::patterns);
    EXPECT_EQ(run("repair wide.json --margin --out same.json"), 0);
    EXPECT_EQ(text_of("same.json"), text_of("wide.json"));
}

TEST_F(RepairCommand, ItNamesTheOrderThatItCannotGetPastAndWritesNothing) {
    write("lane.json", std::string(lit_lane).replace(
                           std::string(lit_lane).find(R"("turn_rate": 45)"), 15, R"("fov": 360)"));
    write_crossing(R"("t": 4)", won_unseen);
    EXPECT_EQ(run("repair s.json --out mended.json --budget 0.3"), 1);
    EXPECT_THAT(out, AllOf(HasSubstr("could not get past the order on line 3"),
                           HasSubstr(R"("who": "light")")));
    write_crossing(R"("t": 4)", R"({"event": "end", "hash": "old"})");
    EXPECT_EQ(run("repair s.json --out mended.json"), 1);
    EXPECT_THAT(out, HasSubstr("only a hash"));
    EXPECT_FALSE(exists(scratch.path() / "mended.json"));
}

TEST_F(RepairCommand, ItNeverShortensARunToEscapeANever) {
    write("s.json", R"({"format": 1, "level": "lane.json", "seconds": 14,
        "orders": [{"t": 9, "who": "heron", "do": "place", "at": [20, 5]}],
        "expect": [{"never": {"event": "seen"}}]})");
    ASSERT_EQ(run("test s.json"), 1);
    ASSERT_EQ(run("repair s.json --out mended.json"), 0);
    EXPECT_GE(scenario_at(scratch.path() / "mended.json").ticks, 14 * 60);
}

TEST_F(RepairCommand, ItNeverWritesOverWhatItReads) {
    write_crossing(R"("t": 4)", won_unseen);
    EXPECT_EQ(run("repair s.json --out s.json"), 2);
    EXPECT_EQ(run("repair s.json --out lane.json"), 2);
    EXPECT_EQ(text_of("lane.json"), lit_lane);
    EXPECT_THAT(err, Not(HasSubstr("orders, in")));
}

}  // namespace
}  // namespace nightjar::test

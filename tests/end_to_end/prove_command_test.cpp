// What `prove` can start from, and what it can be told to do without.

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ProveCommand : public ProgramTest {
protected:
    ProveCommand() {
        write("pass.json", level_json(R"(
            "walls": [{"rect": [16, 0, 8, 14.2]}, {"rect": [16, 15.8, 8, 14.2]}],
            "operatives": [{"id": "heron", "at": [3, 8], "abilities": ["knife"]}],
            "enemies": [{"id": "sentry", "type": "guard", "at": [17.5, 15], "facing": 90}],
            "things": [{"id": "papers", "type": "papers", "at": [4, 26]}],
            "objectives": [{"id": "exit", "type": "reach", "rect": [35, 13, 4, 4]}])",
                                      2));
    }

    void write_plan(const std::string& orders) const {
        write("plan.json",
              R"({"format": 2, "level": "pass.json", "seconds": 5, "orders": [)" + orders + "]}");
    }
};

TEST_F(ProveCommand, KeepsAPlansTimedOrdersAndFindsTimesForItsSteps) {
    write_plan(R"({"t": 1, "who": "heron", "do": "move", "to": [7, 3]},
                  {"when": "unseen", "who": "heron", "do": "use", "target": "papers"},
                  {"when": "unseen", "who": "heron", "do": "knock_out", "target": "sentry"})");
    EXPECT_EQ(run("prove plan.json --out proof.json"), 0) << err;
    EXPECT_THAT(out, testing::ContainsRegex("heron: use papers.*heron: knock_out sentry"));
    EXPECT_THAT(text_of("proof.json"),
                AllOf(HasSubstr(R"("level": "pass.json")"),
                      HasSubstr(R"({"t": 1, "who": "heron", "do": "move", "to": [7,3]})")));
    EXPECT_EQ(run("test proof.json"), 0) << err;
}

TEST_F(ProveCommand, GoesOnFromASave) {
    write_plan(R"({"t": 0, "who": "heron", "do": "move", "to": [12, 27]})");
    ASSERT_EQ(run("run plan.json --save-at 3 --save game.json"), 0) << err;
    EXPECT_EQ(run("prove game.json --out proof.json"), 0) << err;
    EXPECT_THAT(text_of("proof.json"), HasSubstr(R"("start")"));
    EXPECT_EQ(run("test proof.json"), 0) << err;
}

TEST_F(ProveCommand, DoesWithoutWhatItIsToldTo) {
    EXPECT_EQ(run("prove --avoid kills,pistol pass.json"), 0) << err;
    EXPECT_THAT(out, AllOf(HasSubstr("knock_out sentry"), Not(HasSubstr("knife"))));
    EXPECT_EQ(run("prove pass.json --without heron --attempt best.json"), 1);
    EXPECT_THAT(out, HasSubstr("watched by sentry"));
    EXPECT_EQ(run("test best.json"), 0) << err;
}

TEST_F(ProveCommand, RefusesAPlanThatCheatsOrThatItMustNotFollow) {
    write_plan(R"({"t": 0, "who": "heron", "do": "place", "at": [36, 15]})");
    EXPECT_EQ(run("prove plan.json"), 2);
    EXPECT_THAT(err, HasSubstr(R"(plan.json:1:1: error: a proof cannot use "place")"));
    write_plan(R"({"when": "unseen", "who": "heron", "do": "knife", "target": "sentry"})");
    EXPECT_EQ(run("prove plan.json --avoid knife"), 2);
    EXPECT_THAT(err, HasSubstr(R"(heron to "knife" is one that the proof must do without)"));
}

}  // namespace
}  // namespace nightjar::test

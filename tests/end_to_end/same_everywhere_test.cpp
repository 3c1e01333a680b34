// A run's hash does not depend on the maths library, and is compared only within a release.

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class RoughMaths : public ProgramTest, public testing::WithParamInterface<const char*> {};

TEST_P(RoughMaths, ChangesNoEventAndNoHash) {
    const std::string preload = fmt::format("LD_PRELOAD='{}'", NIGHTJAR_ROUGH_MATHS);
    // Awk shows that the library does take the place of the system's.
    const std::string sine = R"(awk 'BEGIN { printf "%.17g", sin(1) }')";
    run("--version", fmt::format("{0} >smooth && {1} {0} >rough &&", sine, preload));
    ASSERT_NE(text_of("smooth"), text_of("rough"));

    const std::string command =
        fmt::format("run '{}/tests/scenarios/{}.json'", NIGHTJAR_SOURCE, GetParam());
    ASSERT_EQ(run(command), 0);
    const std::string usual = out;
    ASSERT_EQ(run(command, preload), 0);
    EXPECT_TRUE(out == usual) << out.substr(out.rfind('{')) << usual.substr(usual.rfind('{'));
}

// Between them these have turrets, guards, cars, flyers, birds, doors, cuts, blasts and crashes.
INSTANTIATE_TEST_SUITE_P(Missions, RoughMaths,
                         testing::Values("missions/06-win-main", "missions/07-win-main",
                                         "missions/08-running-straight-loses", "saves/busy-crash"));

class EndHash : public ProgramTest {
protected:
    int test_expecting(const std::string& expectations) {
        write("s.json", R"({"format": 1, "level": {"format": 1, "size": [9, 9]}, "seconds": 1,
            "expect": [)" + expectations +
                            "]}");
        return run("test s.json");
    }

    static std::string ending_in(const std::string& hash) {
        return fmt::format(R"({{"event": "end", "hash": "{}"}})", hash);
    }
};

TEST_F(EndHash, OfThisReleaseIsCompared) {
    test_expecting("");
    run("run s.json");
    std::string hash = out.substr(out.rfind(": \"") + 3, 16);
    EXPECT_EQ(test_expecting(ending_in(hash)), 0);
    EXPECT_EQ(err, "");
    hash.back() = hash.back() == '0' ? '1' : '0';
    EXPECT_EQ(test_expecting(ending_in(hash)), 1);
    EXPECT_EQ(test_expecting(ending_in("no hash at all")), 1);
}

TEST_F(EndHash, OfAnotherReleaseIsNamedAndTheRestIsJudged) {
    const std::string old = ending_in("8e3f0c5a91b2d467");
    EXPECT_EQ(test_expecting(old + R"(, {"never": {"event": "won"}})"), 0);
    EXPECT_THAT(err, HasSubstr("s.json:2:49: warning: this hash is from another release"));
    EXPECT_EQ(test_expecting(old + R"(, {"event": "won"})"), 1);
    EXPECT_EQ(test_expecting(R"({"never": )" + old + "}"), 0);
    EXPECT_EQ(test_expecting(R"({"event": "end", "hash": "8e3f0c5a91b2d467", "t": 1})"), 0);
    EXPECT_EQ(test_expecting(R"({"event": "end", "hash": "8e3f0c5a91b2d467", "t": 0.5})"), 1);
}

}  // namespace
}  // namespace nightjar::test

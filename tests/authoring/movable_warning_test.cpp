// What `check` says of vehicles, crates and hazards.

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Heron is west of a river that runs from x = 20 to 28, and must get to the far side.
std::vector<std::string> beside_a_river(const std::string& things, bool must_cross = false) {
    const std::string objective =
        R"("objectives": [{"id": "out", "type": "reach", "rect": [35, 5, 4, 4], "text": "Cross"}],)";
    return complaints_about(level_json((must_cross ? objective : "") + R"(
        "operatives": [{"id": "heron", "at": [5, 15]}],
        "walls": [{"rect": [20, 0, 8, 30], "type": "deep_water"}, {"rect": [5, 2, 6, 4]}],
        "things": [)" + things + "]",
                                       2));
}

TEST(MovableWarnings, EachMistakeGetsOneMessageThatNamesItsCauseAndPlace) {
    const std::vector<std::pair<std::string, std::string>> mistakes{
        {R"("type": "dinghy", "at": [15, 15])", "is not afloat"},
        {R"("type": "dinghy", "at": [21, 15], "facing": 90)", "reaches 0.6 m into the bank"},
        {R"("type": "lorry", "at": [8, 8])", "reaches 0.6 m into a wall"},
        {R"("type": "crate", "at": [24, 15])", "is inside a wall"},
        {R"("type": "crate", "at": [15, 15], "stats": {"mass": 0})", R"(needs a "mass")"},
        {R"("type": "hanging_load", "at": [17, 15], "facing": 90)", "hangs at [22, 15]"},
        {R"("type": "log_stack", "at": [15, 15], "stats": {"roll": 0})", "can never be let go"}};
    for (const auto& [keys, cause] : mistakes) {
        EXPECT_THAT(beside_a_river(R"({"id": "it", )" + keys + "}"),
                    ElementsAre(AllOf(HasSubstr(cause), HasSubstr("/things/0"))));
    }
    EXPECT_THAT(
        beside_a_river(
            R"({"id": "a", "type": "crate", "at": [15, 15]}, {"id": "b", "type": "barrel", "at": [15.5, 15]})"),
        ElementsAre(HasSubstr(R"("b" overlaps "a")")));
}

TEST(MovableWarnings, ARiverIsInTheWayOnlyWithoutABoat) {
    EXPECT_THAT(beside_a_river("", true), ElementsAre(HasSubstr("unreachable")));
    EXPECT_THAT(beside_a_river(R"({"id": "boat", "type": "dinghy", "at": [21, 15]})", true),
                IsEmpty());
}

}  // namespace
}  // namespace nightjar::test

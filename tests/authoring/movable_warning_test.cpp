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
        {R"("type": "crate", "at": [24, 15])", "is in deep water"},
        {R"("type": "crate", "at": [8, 4])", "is inside a wall"},
        {R"("type": "dinghy", "at": [24, 15])", "too far from the bank"},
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

TEST(MovableWarnings, WithoutABoatOnlyADiverCrosses) {
    EXPECT_THAT(complaints_about(level_json(R"(
        "operatives": [{"id": "heron", "at": [5, 15]}, {"id": "dipper", "type": "diver", "at": [5, 18]}],
        "walls": [{"rect": [20, 0, 8, 30], "type": "deep_water"}],
        "objectives": [{"id": "out", "type": "reach", "rect": [35, 5, 4, 4], "text": "Cross"}])",
                                            2)),
                ElementsAre(HasSubstr(R"(unreachable for "heron")")));
}

TEST(MovableWarnings, AStartWhereNobodyCanStandIsNamed) {
    EXPECT_THAT(
        complaints_about(level_json(R"(
        "operatives": [{"id": "heron", "at": [5, 15]}, {"id": "dipper", "at": [24, 15]}],
        "walls": [{"rect": [20, 0, 8, 30], "type": "deep_water"}],
        "things": [{"id": "van", "type": "lorry", "at": [5, 15]}])",
                                    2)),
        ElementsAre(HasSubstr(R"("heron" starts inside "van")"),
                    AllOf(HasSubstr("starts in deep water"), HasSubstr(R"("type": "diver")"))));
}

TEST(MovableWarnings, InFormatOneEachNewTypeNamesTheFormatThatItNeeds) {
    for (const char* keys :
         {R"("things": [{"id": "it", "type": "crate", "at": [9, 9]}])",
          R"("operatives": [{"id": "it", "type": "diver", "at": [9, 9]}])",
          R"("flocks": [{"id": "it", "species": "duck", "count": 5, "at": [9, 9]}])"}) {
        EXPECT_THAT(complaints_about(level_json(keys, 1)),
                    ElementsAre(HasSubstr(R"(needs "format": 2)")));
    }
}

}  // namespace
}  // namespace nightjar::test

// What a level's format chooses, and the keys that came with format 2.

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

std::vector<std::string> complaints_in_format(int format, const std::string& keys) {
    return complaints_about(level_json(keys, format));
}

TEST(LevelFormats, EachHasItsOwnDefinitions) {
    const std::string keys = R"("operatives": [{"id": "heron", "at": [2, 2]}])";
    EXPECT_EQ(mission_with(keys, 1).operative_stats(0).pistol_range, 12);
    EXPECT_EQ(mission_with(keys, 2).operative_stats(0).pistol_range, 9);
}

TEST(LevelFormats, WhatNeedsFormatTwoSaysSo) {
    const std::string dog = R"("enemies": [{"id": "rex", "type": "Dog", "at": [2, 2]}])";
    EXPECT_THAT(complaints_in_format(1, dog), ElementsAre(HasSubstr(R"(needs "format": 2)")));
    EXPECT_THAT(complaints_in_format(2, dog), ElementsAre());

    const std::string pair = R"("enemies": [{"id": "a", "type": "guard", "at": [2, 2]},
        {"id": "b", "type": "guard", "at": [9, 2], "partner": "a"}])";
    EXPECT_THAT(complaints_in_format(1, pair), ElementsAre(HasSubstr("warning: nobody misses")));
    EXPECT_THAT(complaints_in_format(2, pair), ElementsAre());

    const std::string trapper =
        R"("operatives": [{"id": "a", "at": [2, 2], "abilities": ["trap"]}])";
    EXPECT_THAT(complaints_in_format(1, trapper), ElementsAre(HasSubstr(R"(needs "format": 2)")));
}

TEST(LevelFormats, APartnerIsAnotherEnemy) {
    const auto with_partner = [](const std::string& id) {
        return complaints_in_format(
            2,
            R"("enemies": [{"id": "a", "type": "guard", "at": [2, 2], "partner": ")" + id + "\"}]");
    };
    EXPECT_THAT(with_partner("a"), ElementsAre(HasSubstr("its own partner")));
    EXPECT_THAT(with_partner("b"), ElementsAre(HasSubstr("/enemies/0/partner")));
    EXPECT_THAT(complaints_in_format(2, R"("enemies": [{"id": "a", "type": "dog", "at": [2, 2]},
                    {"id": "b", "type": "worker", "at": [9, 2], "partner": "a"}])"),
                ElementsAre(HasSubstr("neither would miss")));
}

TEST(LevelFormats, AnOperativeHasAtMostFiveAbilities) {
    const auto with_more = [](const std::string& more) {
        return complaints_in_format(2, R"("operatives": [{"id": "a", "at": [2, 2],
            "abilities": ["knife", "trap", "chat", "cut", "stone")" +
                                           more + "]}]");
    };
    EXPECT_THAT(with_more(""), ElementsAre());
    EXPECT_THAT(with_more(R"(, "rifle")"), ElementsAre(HasSubstr("the limit is 5")));
    EXPECT_THAT(complaints_in_format(
                    2, R"("operatives": [{"id": "a", "at": [2, 2], "abilities": ["drag"]}])"),
                ElementsAre(HasSubstr("everyone can do it")));
}

TEST(LevelFormats, ABrainThatIsLikeAnotherReportsItsOwnFaults) {
    const auto about = [](const std::string& brain) {
        return complaints_in_format(2, R"("brains": {"mine": )" + brain + "}");
    };
    EXPECT_THAT(about(R"({"like": "guard"})"), ElementsAre());
    EXPECT_THAT(about(R"({"like": "gaurd"})"), ElementsAre(HasSubstr(R"(did you mean "guard")")));
    EXPECT_THAT(about(R"({"like": "mine"})"), ElementsAre(HasSubstr("written above it")));
    EXPECT_THAT(about(R"({"format": 2, "like": "guard"})"), ElementsAre(HasSubstr("write 1")));
    EXPECT_THAT(about(R"({"like": "guard", "states": {"atack": {}}})"),
                ElementsAre(HasSubstr(R"(state "atack" is unreachable)")));
    EXPECT_THAT(about(R"({"like": "guard", "transitions": [
                          {"if": {"countdown_done": "alarm"}, "then": "search"}]})"),
                ElementsAre());
}

}  // namespace
}  // namespace nightjar::test

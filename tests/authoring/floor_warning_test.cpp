// What `check` says of platforms, links, windows, roofs and lamps.

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

/// Shrike stands west of a flat roof whose edge is at x = 20.
std::vector<std::string> beside_a_roof(const std::string& keys) {
    return complaints_about(level_json(
        R"("operatives": [{"id": "shrike", "type": "sapper", "at": [5, 15]}],
           "platforms": [{"rect": [20, 10, 8, 10]}], )" +
            keys,
        2));
}

std::string link_json(std::string_view type, float from, float to) {
    return fmt::format(R"("links": [{{"type": "{}", "from": [{}, 15], "to": [{}, 15]}}])", type,
                       from, to);
}

TEST(FloorWarnings, EachMistakeGetsOneMessageThatNamesItsCauseAndPlace) {
    const std::string ladder = link_json("ladder", 19.3F, 20.7F);
    const std::string parapet = R"(, "walls": [{"rect": [20, 10, 0.2, 10], "type": "low"}])";
    EXPECT_THAT(beside_a_roof(ladder + parapet), IsEmpty());
    EXPECT_THAT(beside_a_roof(link_json("stairs", 17.5F, 20.7F)), IsEmpty());
    for (
        const auto& [keys, message, place] : std::vector<std::array<std::string, 3>>{
            {link_json("ladder", 17, 19), "both ends of this link are on storey 0", "/links/0"},
            {link_json("drop", 19, 21), R"(swap "from" and "to")", "/links/0"},
            {link_json("ivy", 15, 21), "6.0 m apart", "/links/0"},
            {link_json("stairs", 17.5F, 20.7F) + parapet, "across these stairs", "/links/0"},
            {link_json("lift", 19, 21), "ladder", "/links/0/type"},
            {link_json("window", 19, 21), "ladder", "/links/0/type"},
            {ladder + R"(, "walls": [{"rect": [20, 10, 0.2, 10]}])", "through a wall", "/links/0"},
            {ladder + R"(, "walls": [{"rect": [18, 14, 2, 2]}])", "no room to stand at [19.3, 15]",
             "/links/0"},
            {R"("walls": [{"line": [[20, 14], [20, 16]], "type": "window"}])", "on one side",
             "/walls/0"},
            {R"("walls": [{"circle": [9, 9, 1], "type": "window"}])", "a window needs", "/walls/0"},
            {R"("walls": [{"rect": [9, 9, 1, 1], "open": true}])", "only with", "/walls/0/open"},
            {R"("walls": [{"rect": [9, 9, 1, 1], "type": "low", "storeys": 2}])", "can be higher",
             "/walls/0/storeys"},
            {link_json("ladder", 9, 11) + R"(, "roofs": [{"rect": [10, 10, 8, 10]}])",
             "stand on a roof", "/links/0"},
            {R"("walls": [{"rect": [9, 9, 6, 1]}], "things": [{"id": "door", "type": "door", "rect": [11, 9, 2, 1]}])",
             "door is on a wall", "/things/0"},
            {R"("walls": [{"rect": [9, 9, 2, 1], "style": "table"}])", R"(add "type": "low")",
             "/walls/0/style"},
            {R"("roofs": [{"rect": [20, 10, 8, 10]}])", "rooms or a walkable top", "/roofs/0"},
            {R"("walls": [{"rect": [9, 9, 2, 2]}], "lamps": [{"at": [10, 10]}])", "lights nothing",
             "/lamps/0/at"},
            {R"("lamps": [{"id": "shrike", "at": [10, 10]}])", "duplicate id", "/lamps/0/id"}}) {
        EXPECT_THAT(beside_a_roof(keys),
                    ElementsAre(AllOf(HasSubstr(message), HasSubstr("(at " + place + ")"))))
            << keys;
    }
}

TEST(FloorWarnings, AnObjectiveIsReachableOnlyByLinksThatTheSquadCanTake) {
    const std::string goal =
        R"("objectives": [{"id": "up", "type": "reach", "rect": [23, 13, 3, 3]}], )";
    EXPECT_THAT(beside_a_roof(goal + link_json("ladder", 19.3F, 20.7F)), IsEmpty());
    for (const std::string& link : {link_json("ivy", 19.3F, 20.7F), link_json("drop", 20.7F, 19)}) {
        EXPECT_THAT(beside_a_roof(goal + link), ElementsAre(HasSubstr("(at /objectives/0")))
            << link;
    }
}

TEST(FloorWarnings, FormatOneRefusesEachNewKeyAndSaysHowToGetIt) {
    for (const char* keys : {R"("time": "day")", R"("platforms": [])", R"("links": [])",
                             R"("roofs": [])", R"("walls": [{"rect": [9, 9, 1, 1], "storeys": 2}])",
                             R"("walls": [{"rect": [9, 9, 1, 0.2], "type": "window"}])",
                             R"("lamps": [{"id": "porch", "at": [9, 9]}])"}) {
        EXPECT_THAT(complaints_about(level_json(keys, 1)),
                    ElementsAre(AllOf(HasSubstr(R"(needs "format": 2)"), HasSubstr("upgrade"))))
            << keys;
        EXPECT_THAT(complaints_about(level_json(keys, 2)), IsEmpty()) << keys;
    }
}

TEST(FloorWarnings, WindowsAreLimitedAndAVastPlatformCostsOnlyTheMap) {
    const std::vector<std::string> windows(501, R"({"rect": [9, 9, 1, 0.2], "type": "window"})");
    EXPECT_THAT(beside_a_roof(fmt::format(R"("walls": [{}])", fmt::join(windows, ", "))),
                ElementsAre(AllOf(HasSubstr("at most 500 windows"), HasSubstr("/walls/500"))));
    const Mission vast = mission_with(
        R"("platforms": [{"polygon": [[-2000, -2000], [2000, -2000], [0, 2000]]}])", 2);
    EXPECT_LT(vast.floors().blocks().at(0).bounds.size().x, 100);
}

TEST(FloorWarnings, ALampsOwnNameNeverTakesAnAuthorsId) {
    const Level level = parse_level(level_json(
        R"("lamps": [{"at": [9, 9]}], "operatives": [{"id": "lamp_1", "at": [5, 5]}])", 2));
    EXPECT_EQ(level.things.at(0).id, "lamp_1_");
}

}  // namespace
}  // namespace nightjar::test

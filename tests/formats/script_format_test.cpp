// Errors in brains and scenarios.

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

TEST(BrainFormat, EachMistakeGetsOneMessageThatNamesIt) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("actions": [{"do": "swep"}])", R"(unknown action "swep"; did you mean "sweep"?)"},
        {R"("enter": ["flee"])", "lasts one tick"},
        {R"("actions": ["shout"])", "60 times a second"},
        {R"("enter": ["play_sound"])", R"(needs the parameter "name")"},
        {R"("actions": [{"do": "fire", "suond": "shot"}])", R"(did you mean "sound"?)"},
        {R"("actions": [{"do": "fire", "sound": "shoot"}])", R"(did you mean "shot"?)"},
        {R"("transitions": [{"if": "sees_operativ"}])", R"(did you mean "sees_operative"?)"},
        {R"("transitions": [{"if": "lost_target", "then": "idel"}])", R"(did you mean "idle"?)"},
        {R"("transitions": [{"if": {"elapsed": "wait_tim"}}])", R"(did you mean "wait_time"?)"},
        {R"("transitions": [{"if": {"not": {"elapsed": -1}}}])", "out of range"},
        {R"("transitions": [{"if": {"lost_target": 1}}])", "takes no parameters"},
        {R"("transitions": [{"if": {"elapsed": 1, "not": "lost_target"}}])",
         "exactly one decision"},
        {R"("enter": [{"do": "start_countdown", "name": "fuse", "seconds": 1}],
            "transitions": [{"if": {"countdown_done": "fues"}}])",
         R"(unknown countdown "fues"; did you mean "fuse"?)"},
        {R"("actions": [{"do": "chase", "sped": 2}])", R"(did you mean "speed"?)"},
        {R"("color": "red")", "expected a colour"},
        {R"(}, "spare": {)", R"(warning: state "spare" is unreachable)"},
    };
    for (const auto& [keys, message] : cases) {
        EXPECT_THAT(complaints_about(R"({"format": 1, "start": "idle", "states": {"idle": {)" +
                                     keys + "}}}"),
                    ElementsAre(HasSubstr(message)));
    }
}

TEST(ScenarioFormat, EachMistakeGetsOneMessageThatNamesIt) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("orders": [{"t": 0, "who": "herron", "do": "crawl"}])", R"(did you mean "heron"?)"},
        {R"("orders": [{"t": 0, "who": "heron", "do": "mvoe", "to": [1, 1]}])",
         R"(did you mean "move"?)"},
        {R"("orders": [{"t": 0, "who": "heron", "do": "move"}])", R"(missing key "to")"},
        {R"("orders": [{"t": -1, "who": "heron", "do": "stand"}])", "(at /orders/0/t)"},
        {R"("orders": [{"t": 0, "who": "heron", "do": "shoot", "target": "nobody"}])",
         "unknown id"},
        {R"("orders": [{"t": 0, "who": "heron", "do": "stone"}])", R"(missing key "at")"},
        {R"("orders": [{"t": 0, "who": "heron", "do": "drop", "run": true}])",
         R"(unknown key "run")"},
        {R"("expect": [{"never": {"event": "did", "order": "knive"}}])",
         R"(did you mean "knife"?)"},
        {R"("orders": [{"t": 2, "who": "heron", "do": "stand"}])",
         "warning: this order comes after"},
        {R"("expect": [{"never": {"event": "state", "to": "atack"}}])",
         R"(did you mean "attack"?)"},
        {R"("expect": [{"never": {"event": "sound", "name": "shoot"}}])",
         R"(did you mean "shot"?)"},
        {R"("expect": [{"never": {"event": "won", "between": [3, 4]}}])",
         "warning: this cannot fail"},
        {R"("expect": [{"event": "wno"}])", R"(did you mean "won"?)"},
        {R"("expect": [{"event": "won", "who": "heron"}])", R"(unknown key "who")"},
        {R"("expect": [{"never": {"event": "hit", "who": "ghost"}}])", R"(unknown id "ghost")"},
        {R"("expect": [{"event": "won", "between": [2, 1]}])", "ends before it begins"},
        {R"("expect": [{"event": "actor", "who": "heron"}])", R"(missing key "t")"},
    };
    const std::string start = R"({"format": 1, "seconds": 1, "level": )" +
                              level_json(R"("operatives": [{"id": "heron", "at": [1, 1]}])") + ", ";
    for (const auto& [keys, message] : cases) {
        EXPECT_THAT(complaints_about(start + keys + "}"), ElementsAre(HasSubstr(message)));
    }
    EXPECT_THAT(complaints_about(R"({"format": 1, "seconds": 1, "level": "gone.json"})"),
                ElementsAre(HasSubstr(R"(no level file "gone.json")")));
}

}  // namespace
}  // namespace nightjar::test

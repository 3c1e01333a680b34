#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

using Mistakes = std::vector<std::pair<std::string, std::string>>;

void expect_one_message_each(const std::string& common_keys, const Mistakes& mistakes) {
    for (const auto& [keys, message] : mistakes) {
        EXPECT_THAT(complaints_about(level_json(common_keys + keys)),
                    ElementsAre(HasSubstr(message)))
            << keys;
    }
}

TEST(SiteFormat, EachMistakeInAThingGetsOneMessageThatNamesIt) {
    const std::string door = R"("things": [{"id": "a", "type": "door", "rect": [5, 5, 2, 0.3], )";
    expect_one_message_each(
        "",
        {
            {R"("things": [{"id": "a", "type": "barel", "at": [1, 1]}])",
             R"(did you mean "barrel"?)"},
            {R"("things": [{"id": "a", "type": "barrel"}])", R"(missing key "at")"},
            {R"("things": [7])", "expected an object"},
            {R"("things": [{"id": "a", "type": "door", "at": [5, 5]}])", R"(give it a "rect")"},
            {R"("things": [{"id": "a", "type": "alarm", "at": [5, 5], "seconds": 5}])",
             R"(inside "stats")"},
            {R"("things": [{"id": "a", "type": "alarm", "at": [5, 5], "zone": [1, 1, 2, 2]}])",
             R"(such as {"rect")"},
            {R"("things": [{"id": "a", "type": "alarm", "at": [5, 5], "zone": {"circle": [90, 1, 1]}}])",
             "wholly outside"},
            {R"("things": [{"id": "a", "type": "barrel", "at": [1, 1], "open": true}])",
             "unknown key"},
            {R"("things": [{"id": "a", "type": "door", "circle": [5, 5, 1]}])", "a door needs"},
            {door + R"("key": "b"}])", "unknown pickup"},
            {door + R"("opens_when": "powered"}])", R"(only with "circuit")"},
            {door + R"("circuit": "yard", "open": true}])", "follows its power"},
            {door +
                 R"("circuit": "yrad"}, {"id": "b", "type": "switch", "at": [1, 1], "circuit": "yard"}])",
             R"(has no switch or generator; did you mean "yard"?)"},
            {R"("things": [{"id": "a", "type": "key", "at": [2, 2]}], "walls": [{"rect": [1, 1, 2, 2]}])",
             "inside a wall"},
            {R"("enemies": [{"id": "a", "type": "guard", "at": [1, 1], "reserve": "siren"}])",
             "unknown alarm"},
            {R"("operatives": [{"id": "a", "at": [1, 1], "abilities": ["knive"]}])",
             R"(did you mean "knife"?)"},
        });
}

TEST(SiteFormat, EachMistakeInAnObjectiveOrTriggerGetsOneMessageThatNamesIt) {
    const std::string cast = R"("operatives": [{"id": "heron", "at": [1, 1]}],
        "things": [{"id": "mast", "type": "mast", "at": [9, 9]}, {"id": "key", "type": "key", "at": [3, 3]}],)";
    const auto objective = [](const std::string& keys) {
        return R"("objectives": [{"id": "a", )" + keys + "}]";
    };
    expect_one_message_each(
        cast,
        {
            {objective(R"("type": "take", "target": "mast")"), "needs a pickup"},
            {objective(R"("type": "take", "target": "kye")"), R"(did you mean "key"?)"},
            {objective(R"("type": "take", "target": [])"), "at least one"},
            {objective(R"("type": "destroy")"), R"(missing key "target")"},
            {objective(R"("type": "destroy", "target": "mast")"), "fails at once"},
            {objective(R"("type": "eliminate", "target": "mast")"), "needs an enemy"},
            {objective(R"("type": "switch", "target": "mast")"), "needs a switch"},
            {objective(R"("type": "rescue", "target": "heron")"), R"("captive": true)"},
            {objective(R"("type": "escort", "target": "heron")"), R"(missing key "rect")"},
            {objective(R"("type": "take", "target": "key", "after": "a")"), "earlier in the list"},
            {objective(R"("type": "take", "target": "key", "optional": true)"), "never won"},
            {R"("triggers": [{"seconds": 3}])", R"(needs "text")"},
            {R"("triggers": [{"gone": "heron", "text": "a"}])", "an enemy or a thing"},
            {R"("hints": [{"circle": [1, 1, 1], "text": "a", "until": "b"}])", "unknown objective"},
        });
}

TEST(SiteFormat, AnObjectiveBehindAFenceIsReachableOnlyWithCutters) {
    const auto complaints_for = [](const std::string& type) {
        return complaints_about(
            level_json(R"("operatives": [{"id": "a", "at": [1, 1], "type": ")" + type + R"("}],
            "walls": [{"line": [[20, 0], [20, 30]], "type": "fence"}],
            "objectives": [{"id": "exit", "type": "reach", "rect": [30, 5, 2, 2]}])"));
    };
    EXPECT_THAT(complaints_for("sapper"), IsEmpty());
    EXPECT_THAT(complaints_for("scout"), ElementsAre(HasSubstr("unreachable")));
}

}  // namespace
}  // namespace nightjar::test

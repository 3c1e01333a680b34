// Patterns of events that can never match, and the `when` of an order.

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::vector<std::string> complaints_with(int format, const std::string& key,
                                         const std::string& item) {
    const std::string level = level_json(R"("operatives": [{"id": "w", "at": [2, 2]}],
        "enemies": [{"id": "g", "type": "guard", "at": [20, 15]}, {"id": "t", "type": "turret", "at": [30, 15]}],
        "things": [{"id": "gate", "type": "gate", "rect": [5, 5, 2, 1]}],
        "triggers": [{"text": "Hello"}])");
    return complaints_about(fmt::format(
        R"({{"format": {}, "level": {}, "seconds": 5, "{}": [{}]}})", format, level, key, item));
}

TEST(Patterns, OneThatCannotMatchOrCannotFailIsAWarningInFormat1AndAnErrorInFormat2) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"never": {"event": "seen", "who": "w"}})",
         R"("who" of "seen" is an enemy, but "w" is an operative)"},
        {R"({"event": "seen", "target": "g", "count": 0})",
         R"("target" of "seen" is an operative)"},
        {R"({"event": "state", "to": "atack", "count": 0})", R"(did you mean "attack"?)"},
        {R"({"event": "sound", "name": "shott"})", R"(did you mean "shot"?)"},
        {R"({"never": {"event": "state", "who": "t", "to": "search"}})",
         R"("search" is not a state of t)"},
        {R"({"never": {"event": "state", "to": "chase"}})",
         "not a state of any enemy in this level"},
        {R"({"never": {"event": "state", "from": "attack", "to": "attack"}})", "reentered"},
        {R"({"never": {"event": "reentered", "state": "serch"}})", R"(did you mean "search"?)"},
        {R"({"never": {"event": "actor", "who": "w", "t": 1, "state": "ded"}})",
         R"(did you mean "dead"?)"},
        {R"({"never": {"event": "did", "order": "move"}})", "is not a task"},
        {R"({"never": {"event": "state", "why": "heras"}})", "unknown condition"},
        {R"({"never": {"event": "state", "because": "hears and hrt"}})", "unknown condition"},
        {R"({"never": {"event": "refused", "why": "no"}})", "unknown reason"},
        {R"({"never": {"event": "lost", "why": "Heron died."}})", "unknown reason"},
        {R"({"never": {"event": "message", "text": "Helo"}})", R"(did you mean "Hello"?)"},
        {R"({"never": {"to": "atack"}})", "unknown state"},
        {R"({"never": {"radius": 3, "health": 5}})", "no event has all of these fields"},
        {R"({"never": {"event": "seen"}, "between": [6, 7]})", "cannot fail"},
        {R"({"event": "seen", "t": 6})", "cannot match"},
        {R"({"never": {"event": "thing", "who": "gate", "to": "off"}})",
         "not something that happens to gate"},
        {R"({"event": "end", "between": [0, 5]})", "cannot fail"},
        {"{}", "cannot fail"},
        {R"({"event": "end"})", "cannot fail"},
    };
    for (const auto& [expectation, message] : cases) {
        EXPECT_THAT(complaints_with(1, "expect", expectation),
                    ElementsAre(AllOf(HasSubstr("warning: "), HasSubstr(message))))
            << expectation;
        EXPECT_THAT(complaints_with(2, "expect", expectation),
                    ElementsAre(AllOf(HasSubstr("error: "), HasSubstr(message))))
            << expectation;
    }
}

TEST(Patterns, ThoseThatCouldMatchAreAccepted) {
    EXPECT_THAT(complaints_with(2, "expect", R"(
        {"never": {"event": "state", "who": "g", "to": "Search", "because": "elapsed 1.5 and not glimpses 0"}},
        {"never": {"event": "actor", "who": "g", "t": 1, "state": "dead"}}, {"never": {"to": "wait"}},
        {"never": {"event": "lost", "why": "Heron was killed by the guard."}}, {"event": "end", "t": 5})"),
                IsEmpty());
}

TEST(Patterns, AWrongCueIsNamed) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("when": "unsen")", R"(did you mean "unseen"?)"},
        {R"("when": 3)", R"(write a time as "t")"},
        {R"("when": "ready", "t": 1)", "not both"},
        {R"("t": 1, "delay": 1)", R"("delay" goes with "when")"},
        {R"("when": "ready", "delay": -1)", "out of range"},
        {R"("when": {"never": {"event": "seen"}})", "only for something that happens"},
        {R"("when": {"event": "end"})", "only for something that happens"},
        {R"("when": {"event": "seen", "who": "w"})", "can never match"},
        {R"("when": {"event": "died", "who": "x"})", "unknown id"},
    };
    for (const auto& [keys, message] : cases) {
        EXPECT_THAT(complaints_with(2, "orders", "{" + keys + R"(, "who": "w", "do": "crawl"})"),
                    ElementsAre(AllOf(HasSubstr("error: "), HasSubstr(message))))
            << keys;
    }
}

}  // namespace
}  // namespace nightjar::test

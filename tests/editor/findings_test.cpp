#include "editor/document/piece_names.hpp"
#include "editor/drawing_board.hpp"
#include "editor/findings/finding.hpp"
#include "editor/findings/rewording.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// The real loader makes each message, so one whose wording changes is noticed here.
TEST(Findings, NameThePieceAndSayWhatToDoInTheEditor) {
    const std::vector<std::pair<std::string, std::string>> slips{
        {R"("walls": [{"rect": [1, 1, 1, 1]}, {"rect": [3, 1, 1, 1]}, {"polygon": [[5, 5], [9, 9], [9, 5], [5, 9]]}])",
         "The 3rd wall has an outline that crosses itself. Drag its corners"},
        {R"("walls": [{"line": [[5, 5], [5, 5]]}])", "The 1st wall has no length"},
        {R"("walls": [{"rect": [90, 5, 2, 2]}])",
         "The 1st wall has a shape that is wholly off the map"},
        {R"("walls": [{"rect": [5, 5, 2, 2], "style": "sandbags"}])",
         "Set its Type to low on the right"},
        {R"("walls": [{"rect": [5, 5, 2, 2], "type": "low", "storeys": 2}])",
         "Press × beside Storeys or Type"},
        {R"("walls": [{"rect": [5, 5, 2, 2], "thickness": 2}])", "Press × beside Thickness"},
        {R"("bushes": [{"circle": [5, 5, -1]}])",
         "The 1st bush has -1 in its Circle. Type a number from"},
        {R"("enemies": [{"id": "sentry_2", "type": "guard", "at": [90, 5]}])",
         "The guard sentry_2 is off the map. Drag it back on"},
        {R"("enemies": [{"id": "a", "type": "gaurd", "at": [5, 5]}])",
         R"(Choose one from the list on the right, perhaps "guard")"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5], "facng": 3}])",
         "Press × beside it on the right, and set Facing"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5], "fov": 30}])",
         "set it under Stats"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5], "facing": "north"}])",
         R"("north" as its Facing, which must be a number)"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [5]}])",
         "The guard a has something in its At that the game cannot read"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5], "leader": "a"}])",
         "The guard a is its own leader"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5], "reserve": "bell"}])",
         "the level has no alarm to choose. Place one"},
        {R"("enemies": [{"type": "guard", "at": [5, 5]}])", "The 1st enemy has no id"},
        {R"("enemies": [{"id": "a", "type": "dog", "at": [5, 5]}, {"id": "a", "type": "dog", "at": [7, 5]}])",
         "The dog a has the same id as another piece"},
        {R"("enemies": [{"id": "a", "type": "turret", "at": [5, 5], "route": [[1, 1]]}])",
         "Press × beside Route"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5], "route": [[5, 5], [50, 5]]}])",
         "The 2nd waypoint of the guard a is off the map"},
        {R"("walls": [{"rect": [10, 0, 9, 9]}], "enemies": [{"id": "a", "type": "guard", "at": [5, 5], "route": [[14, 4]]}])",
         "The 1st waypoint of the guard a cannot be reached"},
        {R"("walls": [{"rect": [1, 1, 9, 9]}], "things": [{"id": "key", "type": "key", "at": [5, 5]}])",
         "The key is inside a wall. Drag it onto open ground"},
        {R"("lamps": [{"at": [5, 5], "circuit": "yard"}])",
         R"(The 1st lamp is on the circuit "yard", which has no switch or generator. Place one, press W)"},
        {R"("things": [{"id": "b", "type": "dinghy", "at": [5, 5]}])",
         "The dinghy b is not afloat"},
        {R"("links": [{"type": "ladder", "from": [5, 5], "to": [6, 5]}])",
         "The 1st link has both ends on storey 0"},
        {R"("objectives": [{"id": "out", "type": "reach", "rect": [5, 5, 2, 2]}])",
         "Place someone from Squad"},
        {R"("operatives": [{"id": "a", "at": [2, 2]}], "objectives": [{"id": "b", "type": "take", "target": "a"}])",
         "The objective b needs a pickup, which a is not"},
        {R"("hints": [{"rect": [5, 5, 2, 2]}])", "The 1st hint has no Text"},
        {R"("units": {"big": {"like": "guard", "stats": {"fov": 999}}})",
         "Your enemy type big has 999 in its Fov"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5], "absent": true}])",
         "The guard a is absent, and nothing brings it on"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5]}], "triggers": [{"do": ["win", {"do": "spawn", "target": "a"}]}])",
         "The 2nd action of the 1st trigger spawns a, who is on the map"},
        {R"("triggers": [{"id": "t", "do": [{"do": "unlock"}]}])",
         "The 1st action of the trigger t has no Target"},
        {R"("triggers": [{"when": "in_area", "do": []}])", "press Draw an area"},
        {R"("triggers": [{"when": "alarm_rings", "do": []}])",
         "can never fire, as the level has no alarm"},
    };
    for (const auto& [keys, words] : slips) {
        const std::vector<Finding> findings = findings_in(level_json(keys, 2), library());
        ASSERT_FALSE(findings.empty()) << keys;
        EXPECT_THAT(
            findings[0].words,
            AllOf(HasSubstr(words), Not(testing::ContainsRegex(R"([][{}]|": |line [0-9])"))));
    }
}

TEST(Findings, PointAtTheWaypointAndTheKeyAtFault) {
    const std::vector<Finding> findings = findings_in(
        level_json(
            R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5], "route": [[5, 5], [50, 5]]}])"),
        library());
    EXPECT_EQ(findings.at(0).piece, (Piece{"enemies", 0}));
    EXPECT_EQ(findings[0].key, "route");
    EXPECT_EQ(findings[0].place, (Vec2{50, 5}));
}

TEST(Findings, KeepAMessageThatHasNoRewordingAndAnAuthorsDollars) {
    EXPECT_EQ(reworded("it is odd; mend it", "the 2nd wall", ""),
              "The 2nd wall: it is odd. Mend it.");
    EXPECT_EQ(reworded(R"("$0" overlaps "$K"; move them apart)", "the crate $0", "at"),
              "The crate $0 overlaps $K. Drag them apart.");
}

TEST(Findings, CountPiecesInEnglish) {
    for (const std::string word : {"1st", "2nd", "3rd", "4th", "11th", "13th", "21st", "112th"}) {
        EXPECT_EQ(ordinal_of(std::stoi(word) - 1), word);
    }
}

}  // namespace
}  // namespace nightjar::test

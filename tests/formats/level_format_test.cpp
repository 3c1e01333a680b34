#include <gmock/gmock.h>

#include "core/hash.hpp"
#include "files/files.hpp"
#include "formats/packs/pack_format.hpp"
#include "formats/saves/save_header.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

std::string repeated(const std::string& text, int count) {
    std::string result;
    for (int index = 0; index < count; ++index) {
        result += text;
    }
    return result;
}

std::string as_utf16(const std::string& ascii, bool big_endian) {
    std::string bytes;
    for (const char letter : ascii) {
        bytes += big_endian ? std::string{'\0', letter} : std::string{letter, '\0'};
    }
    return bytes;
}

TEST(LevelFormat, AnErrorGivesFileLineColumnSuggestionAndPath) {
    EXPECT_THAT(
        complaints_about("{\"format\": 1, \"size\": [9, 9],\n"
                         "\"enemies\": [{\"id\": \"塔\", \"type\": \"turret\", \"at\": [1, 1],\r\n"
                         "  /* é */ \"stats\": {\"fvo\": 50}}]}"),
        ElementsAre(R"(test.json:3:21: error: unknown key "fvo"; did you mean "fov"? )"
                    "(at /enemies/0/stats)"));
}

TEST(LevelFormat, OneRunReportsEveryErrorInOrder) {
    EXPECT_THAT(complaints_about(level_json(R"("walls": [{"rect": [1, 1, -2, 2]}],
                                               "seed": 2.5, "name": 7)")),
                ElementsAre(HasSubstr("(at /walls/0/rect/2)"), HasSubstr("(at /seed)"),
                            HasSubstr("(at /name)")));
}

TEST(LevelFormat, FilesAsPeopleSaveThemLoadLikeCleanOnes) {
    const std::string clean =
        level_json(R"("seed": 3, "walls": [{"rect": [1, 1, 2, 2], "type": "low"}],
        "enemies": [{"id": "a", "type": "turret", "at": [9, 9], "facing": 45}],
        "flocks": [{"id": "b", "count": 3, "at": [2, 2], "roost": true}])");
    const std::string untidy = R"(// A comment, with a "quote
        {"$schema": "x", "FORMAT": 1.0, "Size": ["40", 3e1,], /* another */ "seed": "3",
         "name": null, "walls": [{"RECT": [1, 1, 2, 2], "type": "LOW", "note": [{}], /* c */ },],
         "enemies": [{"id": "a", "type": "Turret", "at": [9, 9], "facing": " 45 ", "arc": NULL}],
         "flocks": [{"id": "b", "count": 3.0, "at": [2, 2], "roost": True, "note": "// text"}],})";
    const std::uint64_t expected = hash_of(starting_state(Mission(parse_level(clean))));
    for (const std::string& bytes :
         {untidy, "\xef\xbb\xbf" + untidy, "\xff\xfe" + as_utf16(untidy, false),
          "\xfe\xff" + as_utf16(untidy, true), as_utf16(untidy, false)}) {
        const Mission mission(parse_level(bytes));
        EXPECT_EQ(hash_of(starting_state(mission)), expected);
        EXPECT_EQ(mission.level.terrain.walls.at(0).type, WallType::low);
    }
}

TEST(LevelFormat, TextStaysText) {
    EXPECT_EQ(parse_level(level_json(R"("name": "夜鹰 /* %s {} */ \"TRUE\",]")")).name,
              R"(夜鹰 /* %s {} */ "TRUE",])");
}

TEST(LevelFormat, EachMistakeGetsOneMessageThatNamesIt) {
    const std::string turret = R"({"id": "a", "type": "turret", "at": [1, 1]})";
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("seed": 1, "SEED": 2)", R"(repeated key "SEED")"},
        {R"("seed": true)", "expected a number, found true"},
        {R"("seed": 1e999)", "too large"},
        {R"("seed": "nan")", "expected a number"},
        {R"("walls": {})", "expected a list of walls"},
        {R"("walls": [null])", "expected an object, found null"},
        {R"("walls": [{}])", "exactly one shape"},
        {R"("walls": [{"rect": [1, 1, 1, 1], "circle": [1, 1, 1]}])", "exactly one shape"},
        {R"("walls": [{"rect": [1e39, 1, 1, 1]}])", "out of range"},
        {R"("walls": [{"rect": [1, 1,5, 1, 1]}])", "not a comma"},
        {R"("walls": [{"circle": [1, 1, 0]}])", "out of range"},
        {R"("walls": [{"circle": [1, 1, 1], "angle": 3}])", R"(only with "rect")"},
        {R"("walls": [{"circle": [1, 1, 1], "type": "fense"}])", R"(did you mean "fence"?)"},
        {R"("walls": [{"line": [[1, 1], [1, 1]]}])", "2 different points"},
        {R"("walls": [{"polygon": [[0, 0], [2, 2], [2, 0], [0, 2]]}])", "crosses itself"},
        {R"("walls": [{"polygon": [[0, 0], [1, 1], [2, 2]]}])", "no area"},
        {R"("enemies": [{"id": "a", "at": [1, 1]}])", R"(missing key "type")"},
        {R"("enemies": [{"id": "a", "type": "turret", "at": [99, 1]}])", "outside the map"},
        {R"("enemies": [{"id": "a", "type": "turret", "at": [1, 1], "brain": "x"}])",
         "unknown brain"},
        {R"("enemies": [)" + turret + "," + turret + "]", "duplicate id"},
        {R"("flocks": [{"id": "a", "count": -1, "at": [1, 1]}])", "out of range"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [1, 1], "range": 3}])",
         R"(inside "stats")"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [1, 1], "leader": "b"}])",
         "unknown enemy"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [1, 1], "leader": "a"}])",
         "its own leader"},
        {R"("enemies": [{"id": "a", "type": "guard", "at": [1, 1]}, )"
         R"({"id": "b", "type": "guard", "at": [2, 1], "leader": "a"}, )"
         R"({"id": "c", "type": "guard", "at": [3, 1], "leader": "b"}])",
         "cannot have a leader"},
        {R"("enemies": [{"id": "a", "type": "turret", "at": [1, 1], "route": [[2, 2]]}])",
         "cannot move"},
        {R"("enemies": [{"id": "a", "type": "turret", "at": [1, 1], "brain": "guard"}])",
         R"(is "fixed")"},
        {R"("units": {"cat": {"like": "guard", "movement": "swim"}})", "expected one of: fixed"},
        {R"("walls": [{"line": [[1, 1], [5, 1]], "style": "wire"}])", R"(add "type": "fence")"},
        {R"("walls": [{"circle": [90, 1, 1]}])", "wholly outside"},
        {R"("objectives": [{"id": "a", "type": "reach", "rect": [1, 1, 1, 1]}])", "no operative"},
        {R"("props": [{"sprite": "../../x", "at": [1, 1]}])", "unknown prop"},
        {R"("name": "a" "seed": 1)", "expected ',' or '}'"},
        {R"("name": “a”)", "curly"},
        {"\"name\": \"caf\xe9\"", "not valid UTF-8"},
        {R"(/* "name": 1)", "never closed"},
        {R"("walls": [,])", "invalid JSON"},
        {std::string("}\0", 2), "zero byte"},
    };
    for (const auto& [keys, message] : cases) {
        EXPECT_THAT(complaints_about(level_json(keys)),
                    ElementsAre(AllOf(HasSubstr("test.json:1:"), HasSubstr(message))))
            << keys;
    }
}

TEST(LevelFormat, AFileThatIsNoLevelAtAllIsRefused) {
    EXPECT_THAT(complaints_about(""), ElementsAre(HasSubstr("empty")));
    EXPECT_THAT(complaints_about("[1]"), ElementsAre(HasSubstr("expected an object")));
    EXPECT_THAT(complaints_about(R"({"size": [9, 9]})"),
                ElementsAre(HasSubstr(R"(missing key "format")")));
    EXPECT_THAT(complaints_about(R"({"format": 3, "new": 1})"),
                ElementsAre(HasSubstr("newer version")));
}

TEST(LevelFormat, LimitsAreRefusedByName) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"({"format": 1, "size": [513, 9]})", "512"},
        {level_json(R"("note": )" + repeated("[", 64) + repeated("]", 64)), "the limit is 64"},
        {level_json(R"("walls": [)" + repeated("{},", 20'001) + "]"),
         "too many walls; the limit is 20000"},
        {level_json(R"("enemies": [)" + repeated("{},", 2'001) + "]"),
         "too many enemies; the limit is 2000"},
        {level_json(R"("note": [)" + repeated("0,", 2'000'000) + "]"),
         "too many keys and values; the limit is 2000000"},
        {level_json(R"("flocks": [{"id": "a", "count": 60000, "at": [1, 1]},
                                  {"id": "b", "count": 40001, "at": [1, 1]}])"),
         "too many birds; the limit is 100000"},
    };
    for (const auto& [json, message] : cases) {
        EXPECT_THAT(complaints_about(json), ElementsAre(HasSubstr(message)));
    }
    EXPECT_THAT(complaints_about(level_json(R"("note": )" + repeated("[", 63) + repeated("]", 63))),
                IsEmpty());

    const Scratch scratch;
    Diagnostics diagnostics;
    EXPECT_FALSE(
        read_file(scratch.write("big.json", std::string((16 << 20) + 1, ' ')), diagnostics));
    EXPECT_THAT(diagnostics.lines(), ElementsAre(HasSubstr("16 MB")));
}

TEST(LevelFormat, CheckWarnsOfThingsInWallsAndOutOfReach) {
    EXPECT_THAT(complaints_about(level_json(R"("walls": [{"rect": [10, 0, 4, 30]}],
        "operatives": [{"id": "heron", "at": [11, 5]}],
        "enemies": [{"id": "tower", "type": "turret", "at": [12, 20]}],
        "objectives": [{"id": "exit", "type": "reach", "rect": [30, 5, 2, 2]}])")),
                ElementsAre(HasSubstr(R"(warning: "heron" starts inside a wall)"),
                            HasSubstr(R"(warning: "tower" is inside a wall)"),
                            HasSubstr(R"(warning: objective "exit" is unreachable)")));
}

TEST(LevelFormat, CheckWarnsOfWaypointsThatEachEnemyCannotReach) {
    const auto route_past_gap = [](const std::string& type, const std::string& gap_ends) {
        return complaints_about(level_json(
            R"("walls": [{"rect": [20, 0, 0.1, 14]}, {"rect": [20, )" + gap_ends + R"(, 0.1, 20]}],
               "enemies": [{"id": "a", "at": [9, 9], "route": [[5, 5], [20.4, 5]], "type": ")" +
            type + "\"}]"));
    };
    const auto warns =
        ElementsAre(AllOf(HasSubstr("waypoint is unreachable"), HasSubstr("/enemies/0/route/1")));
    EXPECT_THAT(route_past_gap("guard", "14"), warns);
    EXPECT_THAT(route_past_gap("guard", "15"), IsEmpty());
    EXPECT_THAT(route_past_gap("patrol_car", "15"), warns);
    EXPECT_THAT(route_past_gap("flyer", "14"), IsEmpty());
}

TEST(LevelFormat, EveryShippedFileAndFormatFixtureChecksClean) {
    for (const char* folder : {"levels", "assets/brains", "tests/fixtures"}) {
        const auto files = files_under(source_path(folder), ".json");
        EXPECT_FALSE(files.empty());
        for (const auto& file : files) {
            if (pack_named_by(file)) {
                Diagnostics diagnostics;
                (void)load_pack(file.parent_path(), diagnostics, ListedLevels::must_exist);
                EXPECT_THAT(diagnostics.lines(), IsEmpty());
            } else if (!is_a_players_file(file)) {
                EXPECT_THAT(complaints_about(contents_of(file)), IsEmpty()) << file;
            }
        }
    }
}

}  // namespace
}  // namespace nightjar::test

#include "authoring/tiled/map_fixture.hpp"
#include "support/program.hpp"

namespace nightjar::test {
namespace {

using ImportCommand = ProgramTest;

TEST_F(ImportCommand, TheExampleImportsWithoutAWarningAndCanBeWon) {
    const std::string farm = source_path("assets/tiled/farm.tmx");
    ASSERT_EQ(run("import '" + farm + "' --out farm.json"), 0);
    EXPECT_EQ(out + err, "farm.json: written\n");
    EXPECT_EQ(run("prove farm.json"), 0) << out;
}

TEST_F(ImportCommand, ItTakesAScale) {
    write("map.tmx", tmx(""));
    ASSERT_EQ(run("import map.tmx --out level.json --metres-per-tile 1.5"), 0);
    EXPECT_THAT(text_of("level.json"), HasSubstr("[30, 15]"));
}

TEST_F(ImportCommand, ItWritesFormatTwoOnlyWhenTheMapOrAFlagAsks) {
    const std::string dog = R"(<objectgroup><object type="dog" x="50" y="50"/></objectgroup>)";
    write("plain.tmx", tmx(dog));
    write("asks.tmx", tmx(R"(<properties><property name="format" value="2"/></properties>)" + dog));
    const auto imported = [&](const std::string& arguments) {
        EXPECT_EQ(run("import --out level.json " + arguments), 0) << err;
        const Level level = parse_level(text_of("level.json"));
        return std::pair(level.format, count_of(level.enemies));
    };
    EXPECT_EQ(imported("plain.tmx"), std::pair(1, 0));
    EXPECT_THAT(err, HasSubstr(R"(needs the map's property "format" to be 2)"));
    EXPECT_EQ(imported("plain.tmx --format 2"), std::pair(2, 1));
    EXPECT_EQ(imported("asks.tmx"), std::pair(2, 1));
    EXPECT_EQ(imported("asks.tmx --format 1"), std::pair(1, 0));
    EXPECT_EQ(run("import asks.tmx --out level.json --format 3"), 2);
}

TEST_F(ImportCommand, AnErrorLeavesTheOldLevelAlone) {
    write("map.tmx", tmx_objects(R"(<object type="guard" x="-500"/>)"));
    write("level.json", "old");
    EXPECT_EQ(run("import map.tmx --out level.json"), 2);
    EXPECT_EQ(text_of("level.json"), "old");
}

TEST_F(ImportCommand, ItNeverWritesOverAnInput) {
    const std::string map = tmj(R"("tilesets": [{"firstgid": 1, "source": "set.json"}])");
    const std::string tileset = R"({"type": "tileset"})";
    write("map.json", map);
    write("set.json", tileset);
    std::filesystem::create_symlink("map.json", scratch.path() / "link.json");
    for (const std::string input : {"map.json", "set.json", "link.json", "absent/../map.json"}) {
        EXPECT_EQ(run("import map.json --out " + input), 2);
        EXPECT_THAT(err, HasSubstr("choose another name"));
    }
    EXPECT_EQ(text_of("map.json"), map);
    EXPECT_EQ(text_of("set.json"), tileset);
}

}  // namespace
}  // namespace nightjar::test

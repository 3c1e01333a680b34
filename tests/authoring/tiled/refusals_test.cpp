#include <sys/stat.h>

#include "authoring/tiled/map_fixture.hpp"

namespace nightjar::test {
namespace {

std::string times(int count, const std::string& text) {
    std::string all;
    for (int index = 0; index < count; ++index) {
        all += text;
    }
    return all;
}

std::string map_using(const std::string& tileset) {
    return tmx(R"(<tileset firstgid="1" source=")" + tileset + R"("/>)");
}

TEST_F(TiledImport, OtherOrientationsAreRefusedByName) {
    for (const std::string name : {"isometric", "staggered", "hexagonal"}) {
        EXPECT_THAT(refusal_of(tmx("", "orientation='" + name + "'")),
                    HasSubstr("this map is \"" + name + "\"; only orthogonal"));
    }
}

TEST_F(TiledImport, WhatIsNotAMapIsRefused) {
    EXPECT_THAT(refusal_of("<tileset/>"), HasSubstr("this is not a Tiled map"));
    EXPECT_THAT(refusal_of(level_json(R"("name": "A")")), HasSubstr("this is not a Tiled map"));
    EXPECT_THAT(refusal_of("<map>\n<layer></map>"), HasSubstr(":2:10: error: invalid XML"));
    EXPECT_THAT(refusal_of("<map>\n<layer\u00a0x='1'/></map>"),
                AllOf(HasSubstr(":2:"), HasSubstr("invisible character U+00A0")));
    EXPECT_THAT(refusal_of(tmj(R"("width": 5)")), HasSubstr(R"(repeated key "width")"));
    EXPECT_THAT(refusal_of(tmx_objects(R"(<object x="1,5"/>)")), HasSubstr(R"("x", found "1,5")"));
}

TEST_F(TiledImport, HugeSizesAreRefused) {
    EXPECT_THAT(refusal_of(R"(<map width="513" height="9" tilewidth="8" tileheight="8"/>)"),
                HasSubstr("the limit is 512 m"));
    EXPECT_THAT(refusal_of(tmx(R"(<layer width="90000" height="90000"><data/></layer>)")),
                HasSubstr("too many cells"));
    EXPECT_THAT(refusal_of(tmx(times(800'000, "<a/>"))), HasSubstr("too many values"));
}

TEST_F(TiledImport, DeepNestingIsRefused) {
    constexpr int depth = 10'000;
    EXPECT_THAT(refusal_of(tmx(times(depth, "<group>") + times(depth, "</group>"))),
                HasSubstr("groups are nested too deeply"));
    EXPECT_THAT(refusal_of(tmx(times(depth, R"(<properties><property type="class">)") +
                               times(depth, "</property></properties>"))),
                HasSubstr("properties are nested too deeply"));
}

TEST_F(TiledImport, AWideTreeOfPropertiesIsRefused) {
    const std::string row = R"(<item type="list">)" + times(200, "<item/>") + "</item>";
    EXPECT_THAT(refusal_of(tmx(R"(<properties><property type="list">)" + times(200, row) +
                               "</property></properties>")),
                HasSubstr("too many members and items"));
}

TEST_F(TiledImport, CyclesAreRefused) {
    write("maps/self.tx", R"(<template><object template="self.tx"/></template>)");
    EXPECT_THAT(refusal_of(tmx_objects(R"(<object template="self.tx"/>)")),
                HasSubstr(R"(the template "self.tx" leads back to itself)"));

    write("maps/a.tx", R"(<template><tileset firstgid="1" source="a.tsx"/><object/></template>)");
    write("maps/a.tsx", R"(<tileset><tile id="0"><objectgroup><object template="a.tx"/>
        </objectgroup></tile></tileset>)");
    EXPECT_THAT(refusal_of(map_using("a.tsx")), HasSubstr(R"("a.tsx" leads back to itself)"));
}

TEST_F(TiledImport, ALargeTemplateCannotBeMultipliedWithoutLimit) {
    write("maps/big.tx", "<template><object name='" + times(100'000, "a") + "'/></template>");
    EXPECT_THAT(refusal_of(tmx_objects(times(1'000, R"(<object template="big.tx"/>)"))),
                HasSubstr("too many bytes of objects"));
}

TEST_F(TiledImport, ALongRouteCannotBeBorrowedWithoutLimit) {
    const std::string route =
        R"(<object name="round"><polyline points=")" + times(10'000, "11,11 ") + R"("/></object>)";
    const std::string walker = tmx_object(R"(type="enemy")", tmx_property("route", "round"));
    EXPECT_THAT(refusal_of(tmx_objects(route + times(100, walker))),
                HasSubstr("too many bytes of routes"));
}

TEST_F(TiledImport, AMapMayNameOnlyRegularFilesOfTiledsKinds) {
    write("maps/notes.txt", "<tileset/>");
    std::filesystem::create_symlink("notes.txt", scratch.path() / "maps/link.tsx");
    ASSERT_EQ(mkfifo((scratch.path() / "maps/pipe.tsx").c_str(), S_IRWXU), 0);
    EXPECT_THAT(refusal_of(map_using("absent.tsx")), HasSubstr(R"(cannot read "absent.tsx")"));
    EXPECT_THAT(refusal_of(map_using("pipe.tsx")), HasSubstr("is not a regular file"));
    EXPECT_THAT(refusal_of(map_using("link.tsx")), HasSubstr("is not a tileset or a template"));
    EXPECT_FALSE(import_file(scratch.path() / "maps/pipe.tsx"));
}

TEST_F(TiledImport, AFloodOfWarningsDoesNotHideAnError) {
    const std::string stray = R"(<object type="guard" x="-500"/>)";
    EXPECT_THAT(refusal_of(tmx_objects(times(2'000, "<object/>") + stray)),
                AllOf(HasSubstr("the rest are not listed"), HasSubstr("error: object 0")));
}

}  // namespace
}  // namespace nightjar::test

#include "authoring/tiled/map_fixture.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

/// Tile 1 is plain. Tile 2 is solid by a property, 3 by a strip along its top, and 4 by a triangle.
constexpr const char* tile_definitions = R"(
    <tile id="1"><properties><property name="collides" value="true"/></properties></tile>
    <tile id="2"><objectgroup><object width="10" height="2"/></objectgroup></tile>
    <tile id="3"><objectgroup><object><polygon points="0,0 10,0 0,5"/></object></objectgroup></tile>
    <tile id="4" type="mud"/>
    <tile id="5" type="lamp"/>
    <tile id="6"><properties><property name="solid" value="false"/></properties></tile>)";

std::string tiled_map(const std::string& layer, const std::string& attributes = "") {
    return tmx(fmt::format(R"(<tileset firstgid="1" tilecount="7">{}</tileset>{})",
                           tile_definitions, layer),
               attributes);
}

std::string csv_layer(const std::string& name, int width, int height, const std::string& cells) {
    return fmt::format(
        R"(<layer name="{}" width="{}" height="{}"><data encoding="csv">{}</data></layer>)", name,
        width, height, cells);
}

/// Each is the cells 1 1 0 and 0 1 0, with the last 1 flipped.
const std::vector<std::pair<std::string, std::string>> packed_cells{
    {"", "AQAAAAEAAAAAAAAAAAAAAAEAAIAAAAAA"},
    {"zlib", "eJxjZGBgYGRAACC7AUQDAALMAIQ="},
    {"gzip", "H4sIAAAAAAACA2NkYGBgZEAAILsBRAMATSTPOhgAAAA="},
    {"zstd", "KLUv/SAYpQAAcAEAAAABAAEAAIAAAAAAAQAbKAI="}};

std::string packed_map(const std::string& compression, const std::string& data, int height = 2) {
    return tiled_map(fmt::format(R"(<layer name="Walls" width="3" height="{}">
        <data encoding="base64" compression="{}">
        {}
        </data></layer>)",
                                 height, compression, data));
}

TEST_F(TiledImport, EveryEncodingGivesTheSameWalls) {
    const auto json_map = [](const std::string& keys) {
        return tmj(R"("tilesets": [{"firstgid": 1}], "layers": [{"type": "tilelayer",
            "name": "Walls", "width": 3, "height": 2, )" +
                   keys + "}]");
    };
    std::vector<std::string> maps{
        tiled_map(csv_layer("Walls", 3, 2, "\n1,1,0,\n0,2147483649,0\n")),
        tiled_map(R"(<layer name="Walls" width="3" height="2"><data><tile gid="1"/><tile gid="1"/>
            <tile/><tile/><tile gid="2147483649"/><tile/></data></layer>)"),
        json_map(R"("data": [1, 1, 0, 0, 2147483649, 0])")};
    for (const auto& [compression, data] : packed_cells) {
        maps.push_back(packed_map(compression, data));
        maps.push_back(json_map(fmt::format(
            R"("encoding": "base64", "compression": "{}", "data": "{}")", compression, data)));
    }
    for (const std::string& map : maps) {
        EXPECT_THAT(list_in(map, "walls"),
                    ElementsAre(R"({"rect": [0, 0, 2, 1]})", R"({"rect": [1, 1, 1, 1]})"))
            << map;
    }
}

TEST_F(TiledImport, DataOfTheWrongLengthIsRefused) {
    for (const auto& [compression, data] : packed_cells) {
        EXPECT_THAT(refusal_of(packed_map(compression, data, 1)),
                    HasSubstr(compression.empty() ? "has 24 bytes" : "unpacks to more"));
        EXPECT_THAT(refusal_of(packed_map(compression, data, 3)), HasSubstr("call for 36"));
        EXPECT_THAT(refusal_of(packed_map(compression, data.substr(0, 20))),
                    HasSubstr(compression.empty() ? "has 15 bytes" : "cut short"));
    }
    EXPECT_THAT(refusal_of(tiled_map(csv_layer("", 2, 1, "1"))), HasSubstr("too few tiles"));
    EXPECT_THAT(refusal_of(tiled_map(csv_layer("", 2, 1, "1,1,1"))), HasSubstr("too many tiles"));
}

TEST_F(TiledImport, FaultyCellsAreRefused) {
    EXPECT_THAT(refusal_of(packed_map("", "AA*A")), HasSubstr("not valid Base64"));
    EXPECT_THAT(refusal_of(packed_map("lzma", "AAAA")), HasSubstr(R"(compression "lzma")"));
    EXPECT_THAT(refusal_of(tiled_map(csv_layer("", 1, 1, "-1"))), HasSubstr("the id of a tile"));
    EXPECT_THAT(refusal_of(tiled_map(csv_layer("", 1, 1, "8"))), HasSubstr("tile 8 is in none"));
}

TEST_F(TiledImport, ARoomIsFourWalls) {
    EXPECT_THAT(
        list_in(tiled_map(csv_layer("", 4, 4, "2,2,2,2, 2,1,1,2, 2,1,1,2, 2,2,2,2")), "walls"),
        ElementsAre(R"({"rect": [0, 0, 4, 1]})", R"({"rect": [0, 1, 1, 2]})",
                    R"({"rect": [3, 1, 1, 2]})", R"({"rect": [0, 3, 4, 1]})"));
    EXPECT_THAT(messages, ElementsAre(HasSubstr("tiles that are left out, 4 in all")));
}

TEST_F(TiledImport, CollisionBoxesMergeAcrossCells) {
    EXPECT_THAT(list_in(tiled_map(csv_layer("", 3, 1, "3,3,3")), "walls"),
                ElementsAre(R"({"rect": [0, 0, 3, 0.2]})"));
}

TEST_F(TiledImport, CollisionShapesFlipWithTheirTile) {
    const std::vector<std::pair<std::uint32_t, std::string>> flips{
        {0x00000000, "[[0, 0], [1, 0], [0, 0.5]]"}, {0x80000000, "[[1, 0], [0, 0], [1, 0.5]]"},
        {0x40000000, "[[0, 1], [1, 1], [0, 0.5]]"}, {0x20000000, "[[0, 0], [0, 1], [0.5, 0]]"},
        {0xa0000000, "[[1, 0], [1, 1], [0.5, 0]]"}, {0x10000000, "[[0, 0], [1, 0], [0, 0.5]]"}};
    for (const auto& [bits, corners] : flips) {
        EXPECT_THAT(list_in(tiled_map(csv_layer("", 1, 1, std::to_string(bits + 4))), "walls"),
                    ElementsAre(HasSubstr(corners)));
    }
}

TEST_F(TiledImport, ATallTileStandsOnTheBottomOfItsCell) {
    const std::string tileset = R"(<tileset firstgid="1" tilewidth="10" tileheight="30">
        <tileoffset x="5" y="0"/>
        <tile id="0"><objectgroup><object width="10" height="10"/></objectgroup></tile></tileset>)";
    EXPECT_THAT(list_in(tmx(tileset + csv_layer("", 1, 4, "0,0,0,1")), "walls"),
                ElementsAre(R"({"rect": [0.5, 1, 1, 1]})"));
}

TEST_F(TiledImport, ATilesOwnClassAndFlagComeBeforeItsLayers) {
    ASSERT_TRUE(import_text(tiled_map(csv_layer("Fences", 5, 1, "1,5,5,6,7"))));
    EXPECT_THAT(list("walls"), ElementsAre(R"({"rect": [0, 0, 1, 1], "type": "fence"})"));
    EXPECT_THAT(list("patches"), ElementsAre(R"({"rect": [1, 0, 2, 1], "surface": "mud"})"));
    EXPECT_THAT(list("lamps"), ElementsAre(R"({"at": [3.5, 0.5]})"));
}

TEST_F(TiledImport, TilesThatCannotBeOfTheirLayersClassAreReportedOnce) {
    ASSERT_TRUE(import_text(tiled_map(csv_layer("Props", 3, 1, "1,1,1"))));
    EXPECT_THAT(messages,
                ElementsAre(HasSubstr(R"(needs the property "sprite")"), HasSubstr("3 in all")));
}

TEST_F(TiledImport, AnInfiniteMapIsCutToWhatIsDrawn) {
    EXPECT_THAT(list_in(tiled_map(R"(<layer name="Walls"><data encoding="csv">
        <chunk x="-2" y="-4" width="2" height="2">0,0,0,1</chunk>
        <chunk x="0" y="-4" width="2" height="2">0,0,1,0</chunk>
        <chunk x="2" y="0" width="2" height="2">1,0,0,0</chunk></data></layer>
        <layer name="Empty" width="9" height="9"><data encoding="csv"/></layer>)",
                                  R"(infinite="1")"),
                        "walls"),
                ElementsAre(R"({"rect": [0, 0, 2, 1]})", R"({"rect": [3, 3, 1, 1]})"));
    EXPECT_THAT(level, HasSubstr(R"("size": [4, 4])"));
    EXPECT_THAT(messages, ElementsAre(HasSubstr("[0, 0] is its tile -1, -3")));
}

TEST_F(TiledImport, EitherMapFormatReadsEitherTilesetFormat) {
    write("sets/a.tsx", R"(<tileset><tile id="1" class="hedge"/></tileset>)");
    write("sets/a.tsj", R"({"type": "tileset", "tiles": [{"id": 1, "type": "hedge"}]})");
    const auto hedge = ElementsAre(R"({"rect": [0, 0, 1, 1], "style": "hedge"})");
    EXPECT_THAT(
        list_in(tmx(R"(<tileset firstgid="1"/><tileset firstgid="5" source="../sets/a.tsj"/>)" +
                    csv_layer("", 1, 1, "6")),
                "walls"),
        hedge);
    EXPECT_THAT(list_in(tmj(R"("tilesets": [{"firstgid": 5, "source": "../sets/a.tsx"}],
        "layers": [{"type": "tilelayer", "width": 1, "height": 1, "data": [6]}])"),
                        "walls"),
                hedge);
}

TEST_F(TiledImport, ATileThatKeepsItsAspectTurnsAboutTheMiddleOfItsCell) {
    const std::string tileset = R"(<tileset firstgid="1" tilewidth="10" tileheight="20"
        tilerendersize="grid" fillmode="preserve-aspect-fit"><tile id="0"><objectgroup>
        <object width="10" height="20"/></objectgroup></tile></tileset>)";
    EXPECT_THAT(list_in(tmx(tileset + csv_layer("", 3, 1, "1,0,2684354561")), "walls"),
                ElementsAre(R"({"rect": [0.25, 0, 0.5, 1]})", R"({"rect": [2, 0.25, 1, 0.5]})"));
    // At its own size it is taller than the cell, and lies down from the cell's bottom left corner.
    const std::string own_size = replaced(tileset, R"("grid")", R"("tile")");
    EXPECT_THAT(list_in(tmx(own_size + csv_layer("", 1, 1, "2684354561")), "walls"),
                ElementsAre(R"({"rect": [0, 0, 2, 1]})"));
}

TEST_F(TiledImport, ASheetThatHasGrownHasTilesBeyondItsCount) {
    const std::string layer = csv_layer("Walls", 1, 1, "3");
    const auto wall = ElementsAre(R"({"rect": [0, 0, 1, 1]})");
    EXPECT_THAT(
        list_in(
            tmx(R"(<tileset firstgid="1" tilecount="2"><image source="t.png"/></tileset>)" + layer),
            "walls"),
        wall);
    EXPECT_THAT(list_in(tmj(R"("tilesets": [{"firstgid": 1, "tilecount": 2, "image": "t.png"}],
        "layers": [{"type": "tilelayer", "name": "Walls", "width": 1, "height": 1, "data": [3]}])"),
                        "walls"),
                wall);
}

}  // namespace
}  // namespace nightjar::test

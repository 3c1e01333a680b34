#include "authoring/tiled/map_fixture.hpp"

namespace nightjar::test {
namespace {

TEST_F(TiledImport, AnEmptyMapIsALevelOfItsSize) {
    ASSERT_TRUE(import_text(tmx("")));
    EXPECT_EQ(level, "{\n  \"format\": 1,\n  \"size\": [20, 10]\n}\n");
}

TEST_F(TiledImport, EachShapeIsTheSameInBothFormats) {
    const auto walls =
        ElementsAre(R"({"rect": [1, 2, 3, 4]})", R"({"circle": [2, 2, 1], "type": "low"})",
                    R"({"polygon": [[5, 5], [7, 5], [5, 6]], "style": "rock"})",
                    R"({"line": [[8, 1], [8, 4]], "type": "fence", "note": "Pen"})");
    EXPECT_THAT(list_in(tmx_objects(R"(
        <object type="wall" x="10" y="20" width="30" height="40"/>
        <object class="Low" x="10" y="10" width="20" height="20"><ellipse/></object>
        <object type="rock" x="50" y="50"><polygon points="0,0 20,0 0,10"/></object>
        <object type="fence" name="Pen" x="80" y="10" rotation="90">
            <polyline points="0,0 30,0"/></object>)"),
                        "walls"),
                walls);
    EXPECT_THAT(list_in(tmj_objects(R"(
        {"type": "wall", "x": 10, "y": 20, "width": 30, "height": 40, "ellipse": false},
        {"class": "Low", "x": 10, "y": 10, "width": 20, "height": 20, "ellipse": true},
        {"type": "rock", "x": 50, "y": 50,
         "polygon": [{"x": 0, "y": 0}, {"x": 20, "y": 0}, {"x": 0, "y": 10}]},
        {"type": "fence", "name": "Pen", "x": 80, "y": 10, "rotation": 90,
         "polyline": [{"x": 0, "y": 0}, {"x": 30, "y": 0}]})"),
                        "walls"),
                walls);
}

TEST_F(TiledImport, ARectangleTurnsAboutItsCorner) {
    // It ends up covering x from 3 to 5 and y from 5 to 9.
    const std::string wall = tmx_object(R"(type="wall" width="40" height="20" rotation="90")");
    EXPECT_THAT(list_in(tmx_objects(wall), "walls"),
                ElementsAre(R"({"rect": [2, 6, 4, 2], "angle": 90})"));
}

TEST_F(TiledImport, AnOvalAndACapsuleBecomePolygons) {
    ASSERT_TRUE(import_text(tmx_objects(R"(
        <object type="wall" x="10" y="10" width="60" height="20"><ellipse/></object>
        <object type="wall" x="10" y="50" width="60" height="20"><capsule/></object>)")));
    const std::vector<Wall> walls = parse_level(level).terrain.walls;
    ASSERT_EQ(walls.size(), 2);
    EXPECT_NEAR(signed_area(walls[0].shape.points), 3 * 3.14, 0.1);
    EXPECT_NEAR(signed_area(walls[1].shape.points), 8 + 3.14, 0.1);
}

TEST_F(TiledImport, ATileObjectHangsFromItsTilesetsAlignment) {
    const auto map = [](const std::string& alignment) {
        return tmx(fmt::format(R"(<tileset firstgid="1" {}><tile id="0" type="wall"/></tileset>
                                  <objectgroup>{}</objectgroup>)",
                               alignment, tmx_object(R"(gid="1" width="20" height="40")")));
    };
    EXPECT_THAT(list_in(map(""), "walls"), ElementsAre(R"({"rect": [5, 1, 2, 4]})"));
    EXPECT_THAT(list_in(map(R"(objectalignment="right")"), "walls"),
                ElementsAre(R"({"rect": [3, 3, 2, 4]})"));
}

TEST_F(TiledImport, GroupsPassOnOffsetsClassesAndProperties) {
    EXPECT_THAT(list_in(tmx(R"(<group name="Fences" offsetx="10">
        <properties><property name="style" value="rails"/></properties>
        <group offsety="20"><objectgroup name="North" offsetx="5">
            <object x="0" y="0" width="10" height="10"/>
        </objectgroup></group></group>)"),
                        "walls"),
                ElementsAre(R"({"rect": [1.5, 2, 1, 1], "type": "fence", "style": "rails"})"));
}

TEST_F(TiledImport, ALayersClassComesBeforeItsName) {
    ASSERT_TRUE(import_text(tmx(R"(<objectgroup name="Walls" class="bush">
        <object width="10" height="10"/></objectgroup>)")));
    EXPECT_THAT(list("bushes"), ElementsAre(R"({"rect": [0, 0, 1, 1]})"));
    EXPECT_THAT(list("walls"), IsEmpty());
}

TEST_F(TiledImport, TheDrawingGivesFacingRouteAndRadius) {
    ASSERT_TRUE(import_text(tmx_objects(R"(
        <object id="1" type="turret" x="50" y="50" rotation="-90"/>
        <object id="2" type="Patrol Car" x="20" y="20"><polyline points="0,0 90,0 0,0"/></object>
        <object id="3" type="lamp" x="0" y="0" width="80" height="80"><ellipse/></object>)")));
    EXPECT_THAT(list("enemies"),
                ElementsAre(R"({"id": "turret_1", "type": "turret", "at": [5, 5], "facing": 270})",
                            R"({"id": "patrol_car_2", "type": "patrol_car", "at": [2, 2], )"
                            R"("route": [[2, 2], [11, 2]]})"));
    EXPECT_THAT(list("lamps"), ElementsAre(R"({"at": [4, 4], "radius": 4})"));
}

TEST_F(TiledImport, HeightAndRoomsAreClassesFromFormatTwo) {
    const std::string objects = R"(<objectgroup>
        <object id="1" type="platform" x="50" y="20" width="60" height="40"/>
        <object id="2" type="ladder" x="43" y="40"><polyline points="0,0 14,0"/></object>
        <object id="3" type="roof" x="130" y="20" width="40" height="40"/>
        <object id="4" type="window" x="130" y="30"><polyline points="0,0 0,14"/></object>
        <object id="5" type="table" x="150" y="30" width="10" height="10"/>
        <object id="6" type="lamp" name="porch" x="20" y="20"/>
        <object id="7" type="drop" x="100" y="40" width="20" height="10"/></objectgroup>)";
    ASSERT_TRUE(
        import_text(tmx("<properties>" + tmx_property("format", "2") + "</properties>" + objects)));
    EXPECT_THAT(list("platforms"), ElementsAre(R"({"rect": [5, 2, 6, 4]})"));
    EXPECT_THAT(list("links"),
                ElementsAre(R"({"type": "ladder", "from": [4.3, 4], "to": [5.7, 4]})"));
    EXPECT_THAT(list("roofs"), ElementsAre(R"({"rect": [13, 2, 4, 4]})"));
    EXPECT_THAT(list("walls"),
                ElementsAre(HasSubstr(R"("type": "window")"), HasSubstr(R"("type": "low")")));
    EXPECT_THAT(list("lamps"), ElementsAre(R"({"id": "porch", "at": [2, 2]})"));
    EXPECT_THAT(messages, ElementsAre(HasSubstr("needs a polyline of two points")));

    ASSERT_TRUE(import_text(tmx(objects)));
    EXPECT_THAT(list("walls"), IsEmpty());
    EXPECT_THAT(list("lamps"), ElementsAre(HasSubstr(R"("note": "porch")")));
    EXPECT_THAT(messages,
                testing::Contains(HasSubstr(R"("platform" needs the map's property "format")")));
}

TEST_F(TiledImport, ARepeatedNameGetsANewIdAndAWarning) {
    ASSERT_TRUE(import_text(tmx_objects(
        tmx_object(R"(id="1" name="Hans")") + tmx_object(R"(id="2" name="Hans")"), "Guards")));
    EXPECT_THAT(list("enemies"), ElementsAre(HasSubstr(R"("Hans")"), HasSubstr(R"("Hans_2")")));
    EXPECT_THAT(messages, ElementsAre(HasSubstr(R"(so its id is "Hans_2")")));
}

TEST_F(TiledImport, WhatIsLeftOutIsListedWithItsPlaceAndReason) {
    ASSERT_TRUE(import_text(tmx(R"(<objectgroup name="Wals">
<object id="1" type="gaurd"/>
<object id="2"/>
<object id="3" type="wall"><point/></object>
<object id="4" type="enemy"/>
<object id="5" type="reach" width="9" height="9" rotation="10"/>
<object id="6" type="wall" width="9" height="9"><text>Hello</text></object>
</objectgroup><imagelayer name="Sky"/>)")));
    EXPECT_THAT(
        messages,
        ElementsAre(HasSubstr(R"(map.tmx:2:1: warning: object 1 is left out: unknown class )"
                              R"("gaurd"; did you mean "guard"?)"),
                    HasSubstr(R"(did you mean "wall" for the layer?)"),
                    HasSubstr("needs a shape, not a point"), HasSubstr(R"(the property "type")"),
                    HasSubstr("needs an upright rectangle"), HasSubstr("no lettering"),
                    HasSubstr(R"(layer "Sky" is left out)")));
    EXPECT_THAT(list("walls"), IsEmpty());
}

TEST_F(TiledImport, AHiddenLayerIsImportedButAnIgnoredOneIsNot) {
    EXPECT_THAT(list_in(tmx(R"(
        <objectgroup name="Collision" visible="0"><object width="10" height="10"/></objectgroup>
        <objectgroup name="Walls"><properties><property name="ignore" value="true"/></properties>
            <object width="20" height="20"/></objectgroup>)"),
                        "walls"),
                ElementsAre(R"({"rect": [0, 0, 1, 1]})"));
    EXPECT_THAT(messages, ElementsAre(HasSubstr("is hidden, but"), HasSubstr("is left out")));
}

TEST_F(TiledImport, AnInstanceOverridesItsTemplateInEitherFormat) {
    write("parts/guard.tx", R"(<template><object type="guard" rotation="90"><properties>
        <property name="fov" value="50"/><property name="range" value="7"/>
        </properties></object></template>)");
    write("parts/guard.tj", R"({"type": "template", "object": {"type": "guard", "rotation": 90,
        "properties": [{"name": "fov", "value": 50}, {"name": "range", "value": 7}]}})");
    for (const std::string extension : {"tx", "tj"}) {
        const std::string instance = tmx_object(
            R"(name="a" template="../parts/guard.)" + extension + '"', tmx_property("fov", "60"));
        EXPECT_THAT(list_in(tmx_objects(instance), "enemies"),
                    ElementsAre(R"({"id": "a", "type": "guard", "at": [5, 5], "facing": 90, )"
                                R"("stats": {"fov": 60, "range": 7}})"));
    }
}

TEST_F(TiledImport, ATemplateNumbersItsTileByItsOwnTileset) {
    write("parts/set.tsx", R"(<tileset><tile id="0" type="crate"/></tileset>)");
    write("parts/box.tx", R"(<template><tileset firstgid="1" source="set.tsx"/>
        <object gid="1" width="10" height="10"/></template>)");
    EXPECT_THAT(list_in(tmx(R"(<tileset firstgid="1"><tile id="0" type="bush"/></tileset>
        <objectgroup><object template="..\parts\box.tx" x="50" y="50"/></objectgroup>)"),
                        "walls"),
                ElementsAre(R"({"rect": [5, 4, 1, 1], "style": "crate"})"));
}

}  // namespace
}  // namespace nightjar::test

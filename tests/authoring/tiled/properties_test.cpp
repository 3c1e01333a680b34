#include "authoring/tiled/map_fixture.hpp"

namespace nightjar::test {
namespace {

TEST_F(TiledImport, PropertiesOfEveryTypeAreTheSameInBothFormats) {
    ASSERT_TRUE(import_text(tmx(R"(<properties><property name="Briefing">Go.
Now.</property><property name="par" type="int" value="90"/></properties><objectgroup>
        <object name="a" type="scout" x="50" y="50"><properties>
            <property name="captive" type="bool" value="false"/>
            <property name="abilities" propertytype="abilities" value="knife,stone"/>
            <property name="stats" type="class"><properties>
                <property name="walk_speed" type="float" value="1.25"/></properties></property>
        </properties></object>
        <object type="lamp"><properties><property name="color" type="color" value="#ff102030"/>
            <property name="circuit" value=""/></properties></object></objectgroup>)")));
    EXPECT_THAT(level, HasSubstr("\"briefing\": \"Go.\\nNow.\",\n  \"par\": 90,"));
    EXPECT_THAT(list("operatives"),
                ElementsAre(R"({"id": "a", "type": "scout", "at": [5, 5], "abilities": ["knife", )"
                            R"("stone"], "captive": false, "stats": {"walk_speed": 1.25}})"));
    EXPECT_THAT(list("lamps"), ElementsAre(R"({"at": [0, 0], "color": "#102030"})"));

    const std::string from_xml = level;
    ASSERT_TRUE(import_text(tmj(R"("properties": [{"name": "Briefing", "value": "Go.\nNow."},
        {"name": "par", "type": "int", "value": 90}],
        "layers": [{"type": "objectgroup", "objects": [
        {"name": "a", "type": "scout", "x": 50, "y": 50, "properties": [
            {"name": "captive", "type": "bool", "value": false},
            {"name": "abilities", "type": "string", "value": "knife,stone"},
            {"name": "stats", "type": "class", "value": {"walk_speed": 1.25}}]},
        {"type": "lamp", "properties": [{"name": "color", "type": "color", "value": "#ff102030"}]}
        ]}])")));
    EXPECT_EQ(level, from_xml);
}

TEST_F(TiledImport, ARouteOnTheGuardsLayerIsNotAGuard) {
    const std::string route =
        R"(<object id="9" name="round" x="10" y="10"><polygon points="0,0 20,0 0,30"/></object>)";
    const std::string first = tmx_object(R"(id="1")", tmx_property("route", "9", "object"));
    const std::string second = tmx_object(
        R"(id="2")", tmx_property("route", "round") + tmx_property("leader", "1", "object"));
    const auto has_route = HasSubstr(R"("route": [[1, 1], [3, 1], [1, 4]])");
    EXPECT_THAT(list_in(tmx_objects(route + first + second, "Guards"), "enemies"),
                ElementsAre(has_route, AllOf(has_route, HasSubstr(R"("leader": "guard_1")"))));
    EXPECT_THAT(messages, IsEmpty());
}

TEST_F(TiledImport, ATriggersConditionAndActionsAreWrittenAsJson) {
    ASSERT_TRUE(import_text(tmj(R"("properties": [{"name": "format", "type": "int", "value": 2}],
        "layers": [{"type": "objectgroup", "objects": [
        {"name": "well", "type": "place", "x": 50, "y": 50, "point": true},
        {"name": "end", "type": "trigger", "point": true, "properties": [
            {"name": "when", "value": "{\"in_area\": \"well\"}"},
            {"name": "do", "value": "[\"win\"]"}]}]}])")));
    EXPECT_THAT(list("places"), ElementsAre(R"({"id": "well", "at": [5, 5]})"));
    EXPECT_THAT(list("triggers"),
                ElementsAre(R"({"id": "end", "when": {"in_area": "well"}, "do": ["win"]})"));
}

TEST_F(TiledImport, ReferencesBecomeIdsAndShapes) {
    ASSERT_TRUE(import_text(tmj_objects(R"(
        {"id": 1, "name": "brass", "type": "key", "x": 10, "y": 10},
        {"id": 2, "type": "door", "x": 50, "y": 50, "width": 20, "height": 5,
         "properties": [{"name": "key", "type": "object", "value": 1}]},
        {"id": 3, "x": 0, "y": 0, "width": 40, "height": 40},
        {"id": 4, "type": "alarm", "x": 90, "y": 10,
         "properties": [{"name": "zone", "type": "object", "value": 3}]},
        {"id": 5, "type": "destroy", "properties": [{"name": "target", "type": "list",
         "value": [{"type": "object", "value": 2}, {"type": "object", "value": 4}]}]})")));
    EXPECT_THAT(list("things"), ElementsAre(HasSubstr("brass"), HasSubstr(R"("key": "brass")"),
                                            HasSubstr(R"("zone": {"rect": [0, 0, 4, 4]})")));
    EXPECT_THAT(list("objectives"), ElementsAre(HasSubstr(R"(["door_2", "alarm_4"])")));
}

TEST_F(TiledImport, ObjectivesAreListedAfterThoseTheyWaitFor) {
    const auto goal = [](const std::string& name, const std::string& after) {
        return tmx_object(R"(type="reach" width="9" height="9" name=")" + name + '"',
                          tmx_property("after", after));
    };
    EXPECT_THAT(
        list_in(tmx_objects(goal("c", "a, b") + goal("b", "a") + goal("a", "")), "objectives"),
        ElementsAre(HasSubstr(R"("id": "a")"), HasSubstr(R"("id": "b")"),
                    HasSubstr(R"("id": "c")")));
    EXPECT_THAT(refusal_of(tmx_objects(goal("a", "b") + goal("b", "a"))),
                HasSubstr("can wait only for one that is earlier"));
}

TEST_F(TiledImport, AMisspeltPropertyGetsASuggestion) {
    ASSERT_TRUE(import_text(tmx_objects(tmx_object(R"(type="guard")", tmx_property("fvo", "9")))));
    EXPECT_THAT(messages, ElementsAre(AllOf(HasSubstr(R"(property "fvo" is left out)"),
                                            HasSubstr(R"(did you mean "fov"?)"))));
}

TEST_F(TiledImport, TheLoadersErrorsPointAtTheObject) {
    const std::string good = tmx_object(R"(id="1" type="guard")");
    const std::string bad =
        tmx_object(R"(id="2" name="Hans" type="guard")", tmx_property("fov", "900", "int"));
    EXPECT_THAT(refusal_of(tmx_objects(good + "\n" + bad)),
                AllOf(HasSubstr(R"(map.tmx:2:1: error: object 2 "Hans": 900 is out of range)"),
                      HasSubstr("(in stats/fov)")));
}

TEST_F(TiledImport, AStatOverridesATemplatesHoweverEachIsSpelt) {
    for (const char* inherited : {"fov", "stats.fov"}) {
        for (const char* own : {"fov", "stats.fov"}) {
            write("maps/guard.tx",
                  "<template>" + tmx_object(R"(type="guard")", tmx_property(inherited, "30")) +
                      "</template>");
            ASSERT_TRUE(import_text(
                tmx_objects(tmx_object(R"(template="guard.tx")", tmx_property(own, "50")))));
            EXPECT_THAT(level, HasSubstr(R"({"fov": 50})"));
        }
    }
}

TEST_F(TiledImport, AReferenceToNothingIsAnError) {
    const std::string guard = tmx_object(R"(type="guard")", tmx_property("route", "7", "object"));
    EXPECT_THAT(refusal_of(tmx_objects(guard)), HasSubstr(R"("route" refers to object 7)"));
}

TEST_F(TiledImport, TheFlagOverridesTheMapsScale) {
    const std::string map =
        tmx("<properties>" + tmx_property("metres_per_tile", "0.5") + "</properties>");
    ASSERT_TRUE(import_text(map));
    EXPECT_THAT(level, HasSubstr("[10, 5]"));
    ASSERT_TRUE(import_text(map, 2));
    EXPECT_THAT(level, HasSubstr("[40, 20]"));
}

TEST_F(TiledImport, AMapMayDefineItsOwnEnemies) {
    const std::string units = R"(<properties><property name="units">{
        "sniper": {"like": "guard"} // A comment.
    }</property></properties>)";
    const std::string sniper = tmx_object(R"(type="enemy")", tmx_property("type", "sniper"));
    EXPECT_THAT(list_in(tmx(units + "<objectgroup>" + sniper + "</objectgroup>"), "enemies"),
                ElementsAre(HasSubstr(R"("type": "sniper")")));
    EXPECT_THAT(level, HasSubstr(R"("units": {"sniper": {"like": "guard"}},)"));
}

}  // namespace
}  // namespace nightjar::test

// Reading packs as people really make them.

#include <gmock/gmock.h>

#include "formats/pack_reading.hpp"
#include "formats/saves/save_format.hpp"
#include "support/photograph.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

TEST_F(PackReading, AFolderAndEachWayOfZippingItAreOnePack) {
    FileContents by_a_mac{{"__MACOSX/owls/._pack.json", "junk"}, {"owls/.DS_Store", "junk"}};
    FileContents by_powershell;
    FileContents from_dot;
    for (const auto& [name, bytes] : small_pack()) {
        by_a_mac["owls/" + name] = bytes;
        from_dot["./" + name] = bytes;
        std::string backslashed = name;
        std::ranges::replace(backslashed, '/', '\\');
        by_powershell[backslashed] = bytes;
    }
    const std::filesystem::path folder = write_folder(scratch, "owls", small_pack());
    (void)write_folder(scratch, "owls", {{".git/config", "junk"}, {"art/owl.xcf", "junk"}});
    for (const std::filesystem::path& path :
         std::vector<std::filesystem::path>{folder, scratch.write("a.zip", zip_of(small_pack())),
                                            scratch.write("b.zip", zip_of(by_a_mac)),
                                            scratch.write("c.ZIP", zip_of(by_powershell)),
                                            scratch.write("d.zip", zip_of(from_dot))}) {
        Diagnostics diagnostics;
        const std::optional<Level> level = load_level(path / "one.json", library(), diagnostics);
        EXPECT_THAT(diagnostics.lines(), testing::IsEmpty());
        EXPECT_TRUE(level && level->source.pack->files == small_pack() &&
                    level->enemies[0].type.stats.health == 77)
            << path;
    }
}

TEST_F(PackReading, ItsTypesAreForItsOwnLevelsAlone) {
    const std::string guarded =
        level_json(R"("enemies": [{"id": "a", "type": "guard", "at": [5, 5]}])", 2);
    const Level inside = level_with(
        {{"one.json", guarded},
         {"units/guard.json", R"({"format": 1, "like": "guard", "stats": {"health": 5}})"}});
    EXPECT_EQ(inside.enemies[0].type.stats.health, 5);
    EXPECT_GT(parse_level(guarded).enemies[0].type.stats.health, 5);
    EXPECT_THAT(complaints_about(small_pack()["one.json"]),
                testing::Contains(HasSubstr(R"(unknown enemy type "owl")")));
}

TEST_F(PackReading, ItAddsEveryKindOfTypeWhateverTheOrderOfTheirNames) {
    const Level level = level_with(
        {{"units/a.json", R"({"format": 1, "like": "b"})"},
         {"units/b.json", R"({"format": 1, "like": "owl"})"},
         {"operatives/spy.json", R"({"format": 1, "title": "Spy", "sprite": "wren", "stats": {}})"},
         {"things/nest.json",
          R"({"format": 1, "kind": "target", "title": "nest", "sprite": "owl/base"})"},
         {"species/kite.json", R"({"format": 1, "sprite": "gull", "call": "hoot", "stats": {}})"},
         {"Sprites/props/straw.SVG", square_svg("#ffff00")},
         {"one.json", level_json(R"("operatives": [{"id": "s", "type": "spy", "at": [1, 1]}],
            "enemies": [{"id": "e", "type": "a", "at": [9, 9]}],
            "things": [{"id": "t", "type": "nest", "at": [5, 5]}],
            "props": [{"sprite": "straw", "at": [7, 7]}],
            "flocks": [{"id": "f", "species": "kite", "count": 1, "at": [5, 5]}])",
                                 2)}});
    EXPECT_EQ(level.enemies[0].type.stats.health, 77);
    EXPECT_EQ(level.operatives[0].type.title, "Spy");
    EXPECT_EQ(level.things[0].type.title, "nest");
    EXPECT_EQ(level.flocks[0].species.call, "hoot");
}

TEST_F(PackReading, AFormat1LevelGetsTheTypesThatFormat1CanPlay) {
    const auto old_level = [](const std::string& type) {
        return level_json(R"("enemies": [{"id": "a", "type": ")" + type + R"(", "at": [5, 5]}])");
    };
    EXPECT_EQ(level_with({{"one.json", old_level("owl")}}).enemies[0].type.stats.health, 77);
    EXPECT_THAT(verdict_with({{"one.json", old_level("hound")},
                              {"units/hound.json", R"({"format": 1, "like": "dog"})"}}),
                HasSubstr(R"("hound" needs "format": 2)"));
}

TEST_F(PackReading, ItsOwnSvgAndPngAreDrawn) {
    const auto owl_in = [](const Level& level) {
        const Mission mission(level);
        return Photograph(mission, starting_state(mission)).at({20.6F, 15.6F});
    };
    const Color svg = owl_in(level_with({}));
    EXPECT_GT(svg.red, 3 * svg.blue + 0.3F);
    FileContents files = small_pack();
    files.erase("sprites/owl/base.svg");
    files["sprites/owl/base.png"] = square_png(rgb(0x0000ff), 200);
    Diagnostics diagnostics;
    const Color png =
        owl_in(load_level(write_folder(scratch, "png", files) / "one.json", library(), diagnostics)
                   .value_or(Level{}));
    EXPECT_GT(png.blue, 3 * png.red + 0.3F);
}

TEST_F(PackReading, WithoutItsPackAnEnemyLooksLikeOneThatMovesAsItDoes) {
    const auto photograph = [&](const std::string& type, const std::string& sprite) {
        Level level = parse_level(level_json(
            fmt::format(R"("enemies": [{{"id": "a", "type": "{}", "at": [20, 15]}}])", type), 2));
        level.enemies[0].type.sprite = sprite;
        const Mission mission(level);
        return Photograph(mission, starting_state(mission));
    };
    for (const char* type : {"guard", "patrol_car", "turret", "flyer"}) {
        EXPECT_EQ(
            photograph(type, "gone").changed_from(photograph(type, type), {{17, 12}, {23, 18}}), 0)
            << type;
    }
}

TEST_F(PackReading, ASaveLoadsWholeWithoutItsPackAndCanBeSavedAgain) {
    const Level level = level_with({});
    const State start = starting_state(Mission(level));
    const SaveHeader header = header_for(SaveKind::quick, "", level, start);
    const std::string text = save_text(header, level, {start});
    EXPECT_THAT(text, testing::Not(HasSubstr(scratch.path().string())));
    Diagnostics diagnostics;
    const SavedGame game =
        read_save(text, "save.json", library(), diagnostics).value_or(SavedGame{});
    ASSERT_NE(game.level.source.pack, nullptr);
    EXPECT_TRUE(game.level.source.pack->is_missing());
    EXPECT_EQ(game.level.source.pack->id(), "Owls by Ann");
    EXPECT_EQ(game.level.enemies[0].type.stats.health, 77);
    EXPECT_TRUE(save_text(header, game.level, game) == text);
}

TEST_F(PackReading, AnAuthorsSlipsAreNamed) {
    const auto manifest = [](const std::string& levels) {
        return FileContents{
            {"pack.json", R"({"format": 1, "name": "A", "levels": )" + levels + "}"}};
    };
    const std::vector<std::pair<FileContents, std::string>> slips{
        {manifest(R"(["one.json", "tow.json"])"),
         R"(pack.json:1:51: error: unknown level file "tow.json"; did you mean "two.json"?)"},
        {manifest(R"(["one"])"), R"(such as "one.json")"},
        {manifest(R"(["one.json", "One.json"])"), "in the list twice"},
        {manifest(R"(["one.json"])"), "two.json: warning: players will not see this level"},
        {{{"pack.json", R"({"format": 1, "name": " ", "levels": ["one.json"]})"}},
         "a pack needs a name"},
        {{{"sprite/van/body.svg", ""}}, R"(not read; did you mean "sprites"?)"},
        {{{"sounds/horn.mp3", ""}},
         "horn.mp3: warning: this is not read, as files in sounds/ must be .wav"},
        {{{"horn.wav", ""}}, "move it into sounds/"},
        {{{"van.json", R"({"format": 1, "like": "guard"})"}}, "move it into units/"},
        {{{"sounds/hoot.wav", "ID3"}}, "hoot.wav: error: this is not a WAV file"},
        {{{"sprites/owl/wreck.png", "\xff\xd8\xff"}}, "wreck.png: error: this is not a PNG"},
        {{{"sprites/owl/wreck.png", square_png({}, 64).substr(0, 60)}}, "damaged or cut short"},
        {{{"sprites/owl/wreck.svg", square_svg("#000")}},
         R"(the same name as "sprites/owl/wreck.png")"},
        {{{"sprites/owl/base.svg", "<svg width='9' height='9'>\n<rect></svg>"}},
         "base.svg:2:9: error: invalid XML"},
        {{{"sprites/owl/base.svg", "<svg/>"}}, "the picture has no size"},
        {{{"units/owl.json", R"({"format": 1, "like": "turret", "sprite": "olw"})"}},
         R"(owl.json:1:43: error: unknown sprite "olw")"},
        {{{"units/a.json", R"({"format": 1, "like": "b"})"},
          {"units/b.json", R"({"format": 1, "like": "a"})"}},
         R"(unknown unit "b")"},
        {{{"units/owl.json", R"({"format": 1, "like": "turret", "hum": "whirr"})"}},
         "The pack's own would be sounds/whirr.wav"},
        {{{"units/owl.json", R"({"format": 1, "like": "guard", "sprite": "imp"})"}},
         "would be sprites/imp/stand.svg or .png"},
        {{{"units/mind.json", R"({"format": 1, "states": {}})"}},
         "this is a brain; move it into brains/"},
        {{{"brains/van.json", R"({"format": 1, "like": "guard", "sprite": "dog"})"}},
         "this is not a brain; move it into units/"},
        {{{"sprites/owl/haed.svg", square_svg("#000")}},
         R"(haed.svg: warning: this is never drawn, as there is no such pose; did you mean "head"?)"},
        {{{"sprites/gaurd/stand.svg", square_svg("#000")}},
         R"(gaurd: warning: these are never drawn, as no type has "sprite": "gaurd")"},
        {{{"sprites/guard/stand.png", square_png({}, 1024)}},
         "stand.png: warning: this figure is drawn 10.2 m across"},
        {{{"levels/three.json", ""}}, "a pack's levels lie beside pack.json"},
        {{{"sprites/a.svg",
           R"(<svg width="99" height="99"><path d="M0 9H900000" stroke="#fff" stroke-width="20"
            style="stroke-dasharray: 0.00001"/></svg>)"}},
         "a.svg: warning: a pack's dashed strokes are drawn solid"},
        {{{"two.json", "{"}}, "owls.zip/two.json:1:"},
    };
    EXPECT_EQ(verdict_with({}), "");
    EXPECT_EQ(
        verdict_with(
            {{"sprites/guard/walk_1.svg", square_svg("#000")},
             {"sprites/owl/nest.svg", square_svg("#000")},
             {"things/nest.json",
              R"({"format": 1, "kind": "power_source", "title": "nest", "sprite": "owl/nest"})"},
             {"sprites/mast/base.svg", square_svg("#000")},
             {"sprites/mast/wreck.svg", square_svg("#000")},
             {"two.json", level_json(R"("units": {"mast": {"like": "turret", "sprite": "mast"}},
                                "enemies": [{"id": "a", "type": "mast", "at": [9, 9]}])",
                                     2)}}),
        "");
    for (const auto& [changes, message] : slips) {
        EXPECT_THAT(verdict_with(changes), HasSubstr(message));
    }
    EXPECT_THAT(verdict_on_zip(zip_of({{"one.json", ""}})), HasSubstr("there is no pack.json"));
    EXPECT_THAT(verdict_on_zip("Rar!"), HasSubstr("owls.zip: error: this is not a zip"));
}

TEST_F(PackReading, AZipInFormat1OpensWhole) {
    const std::filesystem::path zip = source_path("tests/fixtures/format-1/pack.zip");
    EXPECT_EQ(verdict_on(zip), "");
    Diagnostics diagnostics;
    const Level level = load_level(zip / "bridge.json", library(), diagnostics).value_or(Level{});
    ASSERT_NE(level.source.pack, nullptr);
    EXPECT_EQ(level.source.pack->id(), "Night Convoy by Your name");
    EXPECT_THAT(level.source.pack->levels, testing::ElementsAre("depot.json", "bridge.json"));
    EXPECT_THAT(level.source.pack->ending, HasSubstr("the poorer for it"));
    EXPECT_EQ(level.enemies.at(1).type.title, "supply van");
}

TEST_F(PackReading, ALevelThatIsCalledPackJsonMakesNoPack) {
    const std::string plain = level_json(R"("seed": 1)");
    Diagnostics diagnostics;
    for (const std::string& file :
         {scratch.write("pack.json", plain), scratch.write("a.json", plain)}) {
        const std::optional<Level> level = load_level(file, library(), diagnostics);
        EXPECT_TRUE(level && level->source.pack == nullptr) << file;
    }
}

}  // namespace
}  // namespace nightjar::test

// Reading packs: as people really make them, and as a stranger might.

#include <fstream>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "app/packs/pack_check.hpp"
#include "core/random.hpp"
#include "formats/level_format.hpp"
#include "formats/packs/pack_format.hpp"
#include "formats/saves/save_format.hpp"
#include "support/packs.hpp"
#include "support/photograph.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class PackReading : public testing::Test {
protected:
    /// All that `check` would say, with paths from the scratch folder.
    std::string verdict_on(const std::filesystem::path& pack) {
        Diagnostics diagnostics;
        const bool is_accepted =
            check_pack(pack, library(), Scrutiny::loading, diagnostics) != nullptr;
        EXPECT_EQ(is_accepted, diagnostics.error_count() == 0);
        return fmt::format("{}", fmt::join(diagnostics.lines(), "\n"));
    }

    std::string verdict_on_zip(const std::string& bytes) {
        return verdict_on(scratch.write("owls.zip", bytes));
    }

    /// The verdict on the small pack with these files added or replaced.
    std::string verdict_with(FileContents changes) {
        changes.merge(small_pack());
        return verdict_on_zip(zip_of(changes));
    }

    Level level_with(FileContents changes) {
        changes.merge(small_pack());
        Diagnostics diagnostics;
        const std::optional<Level> level = load_level(
            scratch.write("owls.zip", zip_of(changes)) + "/one.json", library(), diagnostics);
        if (!level) {
            throw std::runtime_error(diagnostics.lines().front());
        }
        return *level;
    }

    /// Overwrites a four-byte field in the central directory's record of each file so named.
    static std::string with_field(std::string zip, const std::string& name, int offset,
                                  std::uint32_t value) {
        constexpr std::size_t name_offset = 46;
        for (std::size_t at = zip.find("PK\1\2"); at != std::string::npos;
             at = zip.find("PK\1\2", at + 1)) {
            for (int byte = 0; byte < 4 && zip.compare(at + name_offset, name.size(), name) == 0;
                 ++byte) {
                zip[at + offset + byte] = static_cast<char>(value >> 8 * byte);
            }
        }
        return zip;
    }

    static constexpr int checksum_field = 16;
    static constexpr int size_field = 24;
    static constexpr int mode_field = 38;
    Scratch scratch;
};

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
        {{{"levels/three.json", ""}}, "a pack's levels lie beside pack.json"},
        {{{"sprites/a.svg",
           R"(<svg width="99" height="99"><path d="M0 9H900000" stroke="#fff" stroke-width="20"
            style="stroke-dasharray: 0.00001"/></svg>)"}},
         "a.svg: warning: a pack's dashed strokes are drawn solid"},
        {{{"two.json", "{"}}, "owls.zip/two.json:1:"},
    };
    EXPECT_EQ(verdict_with({}), "");
    for (const auto& [changes, message] : slips) {
        EXPECT_THAT(verdict_with(changes), HasSubstr(message));
    }
    EXPECT_THAT(verdict_on_zip(zip_of({{"one.json", ""}})), HasSubstr("there is no pack.json"));
    EXPECT_THAT(verdict_on_zip("Rar!"), HasSubstr("owls.zip: error: this is not a zip"));
}

TEST_F(PackReading, NothingInItLeadsOutside) {
    const std::string secret = scratch.write("secret.json", level_json(R"("seed": 1)"));
    for (const std::string& path : {secret, std::string("../secret.json")}) {
        EXPECT_THAT(verdict_with({{"pack.json",
                                   R"({"format": 1, "name": "A", "levels": [")" + path + "\"]}"}}),
                    HasSubstr("a level must lie beside pack.json"));
        EXPECT_THAT(verdict_with({{path, ""}}), HasSubstr("secret.json\" leads outside the zip"));
    }
    EXPECT_THAT(
        verdict_on_zip(with_field(zip_of(small_pack()), "two.json", mode_field, 0120777U << 16)),
        HasSubstr("two.json: error: this is a link"));

    const std::filesystem::path folder = write_folder(scratch, "owls", small_pack());
    for (const char* name : {"two.json", "things", "sprites/owl/head.svg"}) {
        std::filesystem::remove(folder / name);
        create_symlink(
            std::string(name) == "things" ? scratch.path() : std::filesystem::path(secret),
            folder / name);
        EXPECT_THAT(verdict_on(folder),
                    testing::ContainsRegex(std::string(name) + "/?: error: this is a link"));
        std::filesystem::remove(folder / name);
    }
}

TEST_F(PackReading, OneOverALimitIsRefusedByName) {
    FileContents many;
    for (int count = count_of(small_pack()); count < 2000; ++count) {
        many[fmt::format("{}.txt", count)];
    }
    EXPECT_EQ(verdict_with(many), "");
    many["last.txt"];
    EXPECT_THAT(verdict_with(many),
                HasSubstr("owls.zip: error: too many files; the limit is 2000"));

    // These sizes are lies, so a refusal that names them came before any unpacking.
    const std::string zip = zip_of(small_pack());
    EXPECT_THAT(verdict_on_zip(with_field(zip, "two.json", size_field, (16 << 20) + 1)),
                HasSubstr("two.json: error: the file is too large; the limit is 16 MB"));
    EXPECT_THAT(verdict_on_zip(with_field(zip, "", size_field, 9 << 20)),
                HasSubstr("owls.zip: error: its files are too large together; the limit is 64 MB"));
    EXPECT_THAT(verdict_on_zip(with_field(zip, "two.json", size_field, 5)),
                HasSubstr("two.json: error: the zip is damaged"));
    EXPECT_THAT(verdict_on_zip(with_field(zip, "two.json", checksum_field, 5)),
                HasSubstr("two.json: error: the zip is damaged"));
    EXPECT_THAT(verdict_with({{std::string(200, 'a') + ".txt", ""}}),
                HasSubstr("the name is too long"));

    std::string huge_png = square_png({}, 1);
    huge_png.replace(16, 4, std::string("\0\1\0\0", 4));
    EXPECT_THAT(
        verdict_with({{"sprites/a.png", huge_png}}),
        HasSubstr("a.png: error: the picture is 65536 by 1; each side must be from 1 to 2048"));
    EXPECT_THAT(verdict_with({{"sprites/a.svg", R"(<svg viewBox="0 0 9 2049"/>)"}}),
                HasSubstr("a.svg: error: the picture is 9 by 2049"));
    // At one sample a second, a small file lasts for hours.
    std::string slow = small_pack()["sounds/hoot.wav"];
    slow.replace(24, 4, std::string("\1\0\0\0", 4));
    EXPECT_THAT(verdict_with({{"sounds/hoot.wav", slow}}),
                HasSubstr("hoot.wav: error: with this one, the pack's sounds are too long"));
}

TEST_F(PackReading, ADamagedZipIsRefusedOrElseReadsAsItWas) {
    FileContents files = small_pack();
    files["sounds/hoot.wav"].resize(200);
    const std::string zip = zip_of(files);
    Random random{21};
    int refusals = 0;
    for (int trial = 0; trial < 200; ++trial) {
        std::string damaged = zip;
        const int at = random.below(count_of(zip));
        damaged[at] = static_cast<char>(damaged[at] ^ (1 + random.below(255)));
        std::ofstream(scratch.path() / "owls.zip", std::ios::binary) << damaged;
        Diagnostics diagnostics;
        const auto pack = load_pack(scratch.path() / "owls.zip", diagnostics);
        refusals += pack ? 0 : 1;
        EXPECT_EQ(pack == nullptr, diagnostics.error_count() > 0);
        // A zip has no checksum of its names, so a file may be renamed, but never changed.
        for (const auto& [name, bytes] : pack ? pack->files : FileContents{}) {
            EXPECT_TRUE(!files.contains(name) || files[name] == bytes) << "byte " << at;
        }
    }
    EXPECT_GT(refusals, 80);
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

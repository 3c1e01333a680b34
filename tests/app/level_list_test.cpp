#include "app/level_list.hpp"

#include <gmock/gmock.h>

#include "sim/story/triggers.hpp"
#include "support/levels.hpp"
#include "support/packs.hpp"
#include "ui/input/prompts.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;

TEST(LevelList, LevelsInAFolderWhoseNameIsNotUtf8KeepTheirOwnProgress) {
    const Scratch scratch;
    create_directory(scratch.path() / "caf\xe9");
    LevelList levels;
    levels.update_own_levels({scratch.write("caf\xe9/a.json", level_json(R"("seed": 1)")),
                              scratch.write("caf\xe9/b.json", level_json(R"("seed": 2)"))},
                             library());
    EXPECT_THAT(levels.entries.at(0).key, testing::EndsWith("/caf<E9>/a.json"));
    EXPECT_THAT(levels.entries.at(1).key, testing::EndsWith("/caf<E9>/b.json"));
}

TEST(LevelList, GroupsLevelsByFolderAndOnlyABrokenRequestStopsTheGame) {
    const Scratch scratch;
    const std::filesystem::path folder = scratch.path() / "levels";
    create_directories(folder / "examples");
    for (const char* name :
         {"levels/01.json", "levels/02.json", "levels/examples/a.json", "01.json"}) {
        (void)scratch.write(name, level_json(R"("seed": 1)"));
    }
    const std::string broken = scratch.write("levels/examples/broken.json", "{");
    Diagnostics diagnostics;
    EXPECT_FALSE(load_level_list(folder, broken, library(), diagnostics));
    EXPECT_EQ(diagnostics.error_count(), 1);

    const LevelList levels =
        load_level_list(folder, scratch.path() / "01.json", library(), diagnostics)
            .value_or(LevelList{});
    ASSERT_THAT(levels.in_group(LevelGroup::classic), ElementsAre(0, 1));
    EXPECT_THAT(levels.in_group(LevelGroup::examples), ElementsAre(2));
    ASSERT_THAT(levels.in_group(LevelGroup::own), ElementsAre(3));
    EXPECT_EQ(levels.requested, 3);
    EXPECT_NE(levels.entries[3].key, levels.entries[0].key) << "they would share progress";
    EXPECT_EQ(levels.find(levels.level(3)), 3);
    EXPECT_EQ(levels.next_after(0), 1);
    EXPECT_EQ(levels.next_after(1), none);
}

TEST(LevelList, APackKeepsItsOwnOrderAndItsProgressWhereverItIs) {
    const Scratch scratch;
    FileContents files = small_pack();
    files["pack.json"] = R"({"format": 1, "name": "Owls", "author": "Ann",
                             "levels": ["two.json", "lost.json", "one.json"]})";
    LevelList levels;
    levels.update_own_levels(
        {write_folder(scratch, "owls", files) / "one.json", scratch.write("b.zip", zip_of(files))},
        library());
    ASSERT_EQ(levels.packs.size(), 2);
    EXPECT_THAT(levels.in_group(LevelGroup::own), testing::IsEmpty());
    for (const ListedPack& pack : levels.packs) {
        ASSERT_EQ(pack.levels.size(), 2);
        EXPECT_EQ(levels.entries[pack.levels[0]].key, "Owls by Ann/two.json");
        EXPECT_EQ(levels.next_after(pack.levels[0]), pack.levels[1]);
        EXPECT_EQ(levels.next_after(pack.levels[1]), none);
        ASSERT_EQ(pack.broken.size(), 1);
        EXPECT_THAT(pack.broken[0].fault, testing::HasSubstr("lost.json: error: the pack has no"));
    }
}

TEST(LevelList, PracticeIsAPackThatComesWithTheGame) {
    Diagnostics diagnostics;
    const LevelList levels = load_level_list(source_path("levels"), source_path("levels/practice"),
                                             library(), diagnostics)
                                 .value_or(LevelList{});
    const ListedPack& practice = levels.packs.at(levels.requested_pack);
    EXPECT_TRUE(practice.is_shipped);
    EXPECT_EQ(levels.level(practice.levels.at(0)).name, "Pump House");
    EXPECT_EQ(practice.levels.size() + 1,
              files_under(source_path("levels/practice"), ".json").size());
}

TEST(LevelList, EveryNameBetweenBracesInAShippedLevelIsAControlOnEachDevice) {
    Diagnostics diagnostics;
    const LevelList levels =
        load_level_list(source_path("levels"), {}, library(), diagnostics).value_or(LevelList{});
    EXPECT_EQ(levels.level(levels.title_scene).terrain.setting, Setting::harbour);
    const Bindings usual;
    for (const ListedLevel& entry : levels.entries) {
        const Level& level = entry.file.level();
        std::string text = level.briefing;
        for (const Hint& hint : level.hints) {
            text += hint.text;
        }
        for (const std::string& message : sim::trigger_texts(level, "say")) {
            text += message;
        }
        for (const bool is_for_gamepad : {false, true}) {
            EXPECT_THAT((Prompts{usual, is_for_gamepad}.fill_in(text)),
                        testing::Not(testing::ContainsRegex("[{}]|unbound")));
        }
    }
}

}  // namespace
}  // namespace nightjar::test

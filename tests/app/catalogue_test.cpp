#include "app/catalogue.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"
#include "ui/input/prompts.hpp"

namespace nightjar::test {
namespace {

using testing::ElementsAre;

TEST(Catalogue, LevelsInAFolderWhoseNameIsNotUtf8KeepTheirOwnProgress) {
    const Scratch scratch;
    create_directory(scratch.path() / "caf\xe9");
    Catalogue catalogue;
    catalogue.take_in({scratch.write("caf\xe9/a.json", level_json(R"("seed": 1)")),
                       scratch.write("caf\xe9/b.json", level_json(R"("seed": 2)"))},
                      library());
    EXPECT_THAT(catalogue.listings.at(0).key, testing::EndsWith("/caf<E9>/a.json"));
    EXPECT_THAT(catalogue.listings.at(1).key, testing::EndsWith("/caf<E9>/b.json"));
}

TEST(Catalogue, ShelvesLevelsByFolderAndOnlyABrokenRequestStopsTheGame) {
    const Scratch scratch;
    const std::filesystem::path folder = scratch.path() / "levels";
    create_directories(folder / "examples");
    for (const char* name :
         {"levels/01.json", "levels/02.json", "levels/examples/a.json", "01.json"}) {
        (void)scratch.write(name, level_json(R"("seed": 1)"));
    }
    const std::string broken = scratch.write("levels/examples/broken.json", "{");
    Diagnostics diagnostics;
    EXPECT_FALSE(load_catalogue(folder, broken, library(), diagnostics));
    EXPECT_EQ(diagnostics.error_count(), 1);

    const Catalogue catalogue =
        load_catalogue(folder, scratch.path() / "01.json", library(), diagnostics)
            .value_or(Catalogue{});
    ASSERT_THAT(catalogue.shelves(), ElementsAre(Shelf::campaign, Shelf::practice, Shelf::own));
    EXPECT_THAT(catalogue.on(Shelf::practice), ElementsAre(2));
    EXPECT_EQ(catalogue.requested, 3);
    EXPECT_NE(catalogue.listings[3].key, catalogue.listings[0].key) << "they would share progress";
    EXPECT_EQ(catalogue.find(catalogue.level(3)), 3);
    EXPECT_EQ(catalogue.next_after(0), 1);
    EXPECT_EQ(catalogue.next_after(1), none);
}

TEST(Catalogue, EveryNameBetweenBracesInAShippedLevelIsAControlOnEachDevice) {
    Diagnostics diagnostics;
    const Catalogue catalogue =
        load_catalogue(source_path("levels"), {}, library(), diagnostics).value_or(Catalogue{});
    EXPECT_EQ(catalogue.level(catalogue.title_scene).terrain.setting, Setting::harbour);
    const Bindings usual;
    for (const Listing& listing : catalogue.listings) {
        const Level& level = listing.file.level();
        std::string text = level.briefing;
        for (const Hint& hint : level.hints) {
            text += hint.text;
        }
        for (const Trigger& trigger : level.triggers) {
            text += trigger.text;
        }
        for (const bool is_for_gamepad : {false, true}) {
            EXPECT_THAT((Prompts{usual, is_for_gamepad}.fill_in(text)),
                        testing::Not(testing::ContainsRegex("[{}]|unbound")));
        }
    }
}

}  // namespace
}  // namespace nightjar::test

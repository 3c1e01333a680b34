// Packs in the window: installing, playing through, saving, and editing while one runs.

#include <gmock/gmock.h>

#include "app/packs/pack_store.hpp"
#include "end_to_end/microphone.hpp"
#include "end_to_end/player.hpp"
#include "support/packs.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class PackPlay : public testing::Test {
protected:
    void drop(const std::string& file) {
        SDL_Event event{};
        event.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(file.c_str());
        SDL_PushEvent(&event);
        player.settle();
    }

    void begin(const std::string& level) {
        player.choose(level);
        player.choose("Begin");
    }

    /// Where the words that begin so were last drawn.
    [[nodiscard]] Rect place_of(const std::string& start) const {
        const std::vector<DrawnText> all = player.game().printed();
        return all.at(find_index(all, [&](const auto& one) { return one.text.starts_with(start); }))
            .rect;
    }

    void win_in_the_barn() {
        player.click_world({6, 5});
        player.wait(6);
    }

    Scratch home;
    UserPaths paths = Player::paths_in(home);
    std::string zip = home.write("download.zip", zip_of(small_pack()));
    Player player{home.write("plain.json", level_json(R"("seed": 1)")), StartAt::title, &home};
};

TEST_F(PackPlay, ADroppedZipIsInstalledAndPlayedToItsEnding) {
    drop(zip);
    std::filesystem::remove(zip);
    ASSERT_EQ(player.game().screen(), "PackScreen");
    EXPECT_THAT(player.words(), AllOf(HasSubstr("Owls"), testing::ContainsRegex("0 (of|OF) 2")));
    begin("Barn");
    win_in_the_barn();
    EXPECT_THAT(player.words(), Not(HasSubstr("Epilogue")));
    player.choose("Next mission");
    player.choose("Begin");
    player.wait(4);
    player.choose("Epilogue");
    EXPECT_THAT(player.words(), AllOf(HasSubstr("Dawn came."), HasSubstr("2 of 2")));
    EXPECT_THAT(contents_of(paths.progress), HasSubstr("Owls by Ann/two.json"));
    player.click_text("Missions");
    EXPECT_EQ(player.game().screen(), "PackScreen");
}

TEST_F(PackPlay, ANewVersionReplacesTheOldAndAFaultyOneIsRefusedByName) {
    drop(zip);
    FileContents files = small_pack();
    files["two.json"] = level_json(R"("name": "Attic")");
    drop(home.write("version 2.zip", zip_of(files)));
    EXPECT_THAT(player.words(), AllOf(HasSubstr("has been updated"), HasSubstr("Attic")));
    files["sprites/owl/base.svg"] = R"(<svg width="9000" height="9"/>)";
    drop(home.write("version 3.zip", zip_of(files)));
    EXPECT_THAT(player.words(),
                HasSubstr("version 3.zip/sprites/owl/base.svg: error: the picture is 9000"));
    ASSERT_EQ(packs_in(paths.packs).size(), 1);
    EXPECT_TRUE(contents_of(packs_in(paths.packs)[0]) ==
                contents_of(home.path() / "version 2.zip"));
}

TEST_F(PackPlay, APacksNameCannotChooseWhereItIsInstalled) {
    FileContents files = small_pack();
    files["pack.json"] = R"({"format": 1, "name": "../../progress", "levels": ["one.json"]})";
    drop(home.write("sly.zip", zip_of(files)));
    EXPECT_EQ(files_under(paths.packs, ".zip").size(), 1);
}

TEST_F(PackPlay, SavesAndReplaysWorkAndSaySoOnceThePackIsRemoved) {
    drop(zip);
    begin("Barn");
    player.wait(0.1);
    Player::press(SDL_SCANCODE_F5);
    win_in_the_barn();
    player.click_text("Missions");
    const std::filesystem::path replay = files_under(paths.replays, ".json").at(0);
    EXPECT_EQ(scenario_at(replay).level.enemies[0].type.sprite, "owl");
    const auto load_the_save = [&] {
        while (player.game().screen() != "TitleScreen") {
            player.click_text("Back");
        }
        player.choose("Continue: Barn");
        player.wait(0.1);
        const std::shared_ptr<const Pack> pack = player.game().scene().mission.level.source.pack;
        return pack ? *pack : throw std::runtime_error("the save has lost its pack");
    };
    EXPECT_FALSE(load_the_save().is_missing());
    EXPECT_THAT(player.words(), Not(HasSubstr("has gone")));

    Player::press(SDL_SCANCODE_ESCAPE);
    player.click_text("Missions");
    player.click_text("Remove");
    player.choose("Remove it");
    EXPECT_THAT(player.words(), Not(HasSubstr("Owls")));
    EXPECT_TRUE(load_the_save().is_missing());
    EXPECT_THAT(player.words(), HasSubstr(R"(The pack "Owls" has gone)"));
    Diagnostics diagnostics;
    EXPECT_FALSE(load_scenario(replay, library(), diagnostics));
    EXPECT_THAT(diagnostics.first_message(), testing::ContainsRegex("the pack .owls-.* has gone"));

    drop(zip);
    Player::press(SDL_SCANCODE_F9);
    player.wait(0.1);
    player.settle();
    EXPECT_FALSE(player.game().scene().mission.level.source.pack->is_missing());
}

TEST_F(PackPlay, APosesFramesAreItsPacksOwnHoweverTheyAreNumbered) {
    FileContents files = small_pack();
    for (const char* name : {"walk", "run_1", "run_09", "run_10"}) {
        files[std::string("sprites/guard/") + name + ".svg"] = square_svg("#00f");
    }
    drop(write_folder(home, "owls", files));
    begin("Barn");
    const Sprites& sprites = player.game().sprites();
    EXPECT_EQ(sprites.frame_of("guard/walk", 0.9F), "guard/walk");
    EXPECT_EQ(sprites.frame_of("guard/run", 0.1F), "guard/run_1");
    EXPECT_EQ(sprites.frame_of("guard/run", 0.5F), "guard/run_09");
    EXPECT_EQ(sprites.frame_of("guard/run", 0.9F), "guard/run_10");
    EXPECT_EQ(sprites.frame_of("guard/work", 0.9F), "guard/work_3");
}

TEST_F(PackPlay, ItsMenuFollowsItsFiles) {
    drop(write_folder(home, "owls", small_pack()));
    (void)write_folder(home, "owls", {{"two.json", level_json(R"("name": "Attic")")}});
    player.wait(0.6);
    EXPECT_THAT(player.words(), HasSubstr("Attic"));
    (void)write_folder(home, "owls", {{"pack.json", "{"}});
    player.wait(0.6);
    EXPECT_THAT(player.words(), HasSubstr("pack.json:1:"));
}

TEST_F(PackPlay, ItsOwnSoundIsInTheMix) {
    FileContents files = small_pack();
    files["one.json"].replace(files["one.json"].find("[20, 15]"), 8, "[7, 8]");
    drop(home.write("near.zip", zip_of(files)));
    begin("Barn");
    Microphone microphone;
    player.wait(0.1);
    // The pack's sound is a copy of this one, which nothing in the level plays.
    EXPECT_GT(find_sound(microphone.take(0.5), "enter_alert").likeness, 0.7);
}

TEST_F(PackPlay, SavingAFileOfAFolderReloadsItAndRestartsOnlyIfPlayWouldDiffer) {
    drop(write_folder(home, "owls", small_pack()));
    begin("Barn");
    const auto restarts_after_saving = [&](const std::string& name, const std::string& bytes) {
        player.wait(1);
        const int tick = player.game().state().tick;
        (void)write_folder(home, "owls", {{name, bytes}});
        player.wait(0.6);
        return player.game().state().tick < tick;
    };
    EXPECT_FALSE(restarts_after_saving("two.json", level_json(R"("seed": 2)")));
    EXPECT_FALSE(restarts_after_saving("sprites/owl/base.svg", R"(<svg width="50" height="70"/>)"));
    EXPECT_THAT(player.words(), HasSubstr("Pictures and sounds reloaded"));
    EXPECT_EQ(player.game().sprites().size_of("owl/base"), (Vec2{0.5F, 0.7F}));
    EXPECT_FALSE(restarts_after_saving("sprites/owl/wreck.png", square_png({}, 64).substr(0, 60)));
    EXPECT_THAT(player.words(), HasSubstr("sprites/owl/wreck.png: this PNG picture is damaged"));
    EXPECT_TRUE(restarts_after_saving("brains/hooter.json", R"({"format": 1, "like": "turret"})"));

    EXPECT_FALSE(restarts_after_saving("units/owl.json", R"({"format": 1, "like": "turet"})"));
    EXPECT_THAT(player.words(), AllOf(HasSubstr("owl.json"), HasSubstr("turet")));
    EXPECT_TRUE(restarts_after_saving(
        "units/owl.json", R"({"format": 1, "like": "turret", "stats": {"health": 9}})"));
    EXPECT_EQ(player.game().state().enemies[0].health, 9);
    EXPECT_THAT(player.words(), Not(HasSubstr("turet")));
}

TEST_F(PackPlay, TheEditorHasThePacksTypesAndFollowsTheirFiles) {
    drop(write_folder(home, "owls", small_pack()));
    begin("Barn");
    Player::press(SDL_SCANCODE_F2);
    player.wait(0.5);
    const Document& document = player.game().editor()->workspace().document;
    const auto types = [&] { return names_of(document.level()->library().units); };
    EXPECT_THAT(types(), testing::Contains("owl"));

    (void)write_folder(home, "owls", {{"units/kite.json", R"({"format": 1, "like": "olw"})"}});
    player.wait(0.5);
    EXPECT_THAT(player.words(), HasSubstr(R"(kite.json:1:23: error: unknown unit "olw")"));
    EXPECT_LT(place_of("Mend this file").high.y, place_of("Run").low.y);
    Player::press(SDL_SCANCODE_P);
    player.wait(0.5);
    ASSERT_EQ(player.game().screen(), "EditorScreen");
    (void)write_folder(home, "owls", {{"units/kite.json", R"({"format": 1, "like": "owl"})"}});
    player.wait(0.5);
    EXPECT_THAT(player.words(), Not(HasSubstr("olw")));
    EXPECT_THAT(types(), testing::Contains("kite"));

    Player::press(SDL_SCANCODE_P);
    player.wait(0.5);
    ASSERT_EQ(player.game().screen(), "PlayScreen");
    EXPECT_EQ(player.game().state().enemies.at(0).health, 77);
}

TEST_F(PackPlay, APlaytestFollowsThePacksFiles) {
    drop(write_folder(home, "owls", small_pack()));
    begin("Barn");
    for (const SDL_Scancode key : {SDL_SCANCODE_F2, SDL_SCANCODE_P}) {
        Player::press(key);
        player.wait(0.5);
    }
    const auto save = [&](const std::string& name, const std::string& bytes) {
        (void)write_folder(home, "owls", {{name, bytes}});
        player.wait(0.6);
    };
    const Vec2 start = player.heron().at;
    save("sprites/owl/base.svg", R"(<svg width="50" height="70"/>)");
    EXPECT_EQ(player.game().sprites().size_of("owl/base"), (Vec2{0.5F, 0.7F}));
    save("units/owl.json", "{");
    EXPECT_THAT(player.words(), HasSubstr("F2 shows it"));
    save("units/owl.json", R"({"format": 1, "like": "turret", "stats": {"health": 9}})");
    EXPECT_EQ(player.game().state().enemies.at(0).health, 9);
    EXPECT_EQ(player.heron().at, start);
}

TEST_F(PackPlay, APrefabOpensWithThePackThatItWasOpenedFrom) {
    drop(write_folder(home, "owls", small_pack()));
    begin("Barn");
    Player::press(SDL_SCANCODE_F2);
    player.wait(0.5);
    create_directories(paths.levels.parent_path() / "prefabs");
    drop(home.write(
        paths.levels.parent_path() / "prefabs/perch.json",
        level_json(R"("name": "Perch", "enemies": [{"id": "a", "type": "owl", "at": [5, 5]}])",
                   2)));
    player.wait(0.5);
    const auto level = player.game().editor()->workspace().document.level();
    ASSERT_THAT(level->json().text(), HasSubstr("Perch"));
    EXPECT_THAT(names_of(level->library().units), testing::Contains("owl"));
}

}  // namespace
}  // namespace nightjar::test

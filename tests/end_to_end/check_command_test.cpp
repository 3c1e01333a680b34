// `check` on each kind of file, and the real program with damaged sprites and sounds.

#include <gmock/gmock.h>

#include "support/program.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

using CheckCommand = ProgramTest;

TEST_F(CheckCommand, EveryKindOfShippedFileIsOk) {
    const std::string files = fmt::format(
        "'{0}'/assets/units/* '{0}'/assets/operatives/* '{0}'/assets/species/* "
        "'{0}'/assets/things/* '{0}'/assets/brains/* '{0}'/assets/tiled/*.tmx "
        "'{0}'/assets/sprites/*/* '{0}'/assets/sounds/* '{0}'/tests/fixtures/format-*/*",
        NIGHTJAR_SOURCE);
    EXPECT_EQ(run("check " + files), 0);
    EXPECT_EQ(err, "");
}

TEST_F(CheckCommand, ASlipGetsAdviceForItsOwnKindOfFile) {
    const auto advice_for = [this](const std::string& file, const char* word, const char* slip) {
        write("copy.json", replaced(contents_of(source_path(file)), word, slip));
        EXPECT_EQ(run("check copy.json"), 2) << file;
        return err;
    };
    EXPECT_THAT(advice_for("assets/units/guard.json", "\"fov", "\"fvo"), HasSubstr("mean \"fov"));
    EXPECT_THAT(advice_for("assets/operatives/scout.json", "\"stone\"", "\"stoen\""),
                HasSubstr("mean \"stone"));
    EXPECT_THAT(advice_for("assets/species/gull.json", "\"mass", "\"mas"),
                HasSubstr("mean \"mass"));
    EXPECT_THAT(advice_for("assets/things/barrel.json", "\"title", "\"titel"),
                HasSubstr("mean \"title"));
    EXPECT_THAT(advice_for("tests/fixtures/format-1/settings.json", "\"captions", "\"captons"),
                HasSubstr("mean \"captions"));
    EXPECT_THAT(advice_for("tests/fixtures/format-1/progress.json", "\"badges", "\"bagdes"),
                HasSubstr("mean \"badges"));
}

TEST_F(CheckCommand, AFileOfTheWrongKindIsNamedForWhatItIs) {
    write("unit.json", contents_of(source_path("assets/units/guard.json")));
    for (const char* command : {"prove", "query", "shot --out a.png", "run", "watch"}) {
        EXPECT_EQ(run(fmt::format("{} unit.json", command)), 2);
        EXPECT_THAT(err, AllOf(HasSubstr("this is a unit, not a "), Not(HasSubstr("unknown key"))));
    }
    write("empty.tmx", "");
    for (const char* command : {"check", "import --out level.json"}) {
        EXPECT_EQ(run(fmt::format("{} empty.tmx", command)), 2);
        EXPECT_THAT(err, HasSubstr("not a Tiled map: the file is empty"));
    }
}

TEST_F(CheckCommand, KnowsASettingsFileByAnyOneKeyAndASaveHoweverItIsLaidOut) {
    write("settings.json", R"({"format": 1, "captions": true})");
    EXPECT_EQ(run("check settings.json"), 0) << err;
    write("save.json", R"({"checksum": "0", "format": 2, "state": {}})");
    EXPECT_EQ(run("check save.json"), 2);
    EXPECT_THAT(err, HasSubstr("damaged"));
}

TEST_F(CheckCommand, NoticesASoundOrAPictureThatIsCutShort) {
    write("cut.wav", contents_of(source_path("assets/sounds/bark.wav")).substr(0, 2000));
    EXPECT_EQ(run("check cut.wav"), 0);
    EXPECT_THAT(err, HasSubstr("cut.wav: warning: the sound is shorter than its header says"));
    write("cut.svg", R"(<svg width="80" height="80"><circle cx="40" c)");
    EXPECT_EQ(run("check cut.svg"), 2);
    EXPECT_THAT(err, HasSubstr("none of this picture can be drawn"));
}

TEST_F(CheckCommand, WarnsOfWhatASpriteWouldBeMisdrawnFor) {
    write("odd.svg", R"svg(<svg width="80cm" height="80cm" viewBox="0 0 80 80">
        <circle r="9" fill="khaki"/>
        <circle r="9" style="fill: #abc; stroke: rgba(0,0,0,0.5)"/>
        <text fill="white">A</text></svg>)svg");
    EXPECT_EQ(run("check odd.svg"), 0);
    EXPECT_THAT(err, AllOf(HasSubstr(R"(odd.svg:1:2: warning: width="80cm" has a unit)"),
                           HasSubstr(R"(:2:10: warning: the colour "khaki")"),
                           HasSubstr(R"(:3:10: warning: the colour "rgba()"), HasSubstr("<text>"),
                           Not(HasSubstr("#abc")), Not(HasSubstr("white"))));
}

/// A copy of the program, with assets of its own.
class DamagedAssets : public ProgramTest {
protected:
    DamagedAssets() {
        copy(program, scratch.path() / "nightjar");
        copy(source_path("assets"), scratch.path() / "assets",
             std::filesystem::copy_options::recursive);
        create_directory_symlink(source_path("levels"), scratch.path() / "levels");
        program = scratch.path() / "nightjar";
        write("level.json", level_with(R"("type": "guard")"));
    }

    static std::string level_with(const std::string& enemy) {
        return fmt::format(R"({{"format": 1, "size": [8, 8],
            "units": {{"odd": {{"like": "guard"}}}},
            "enemies": [{{"id": "a", "at": [4, 4], {}}}]}})",
                           enemy);
    }

    std::string picture() {
        EXPECT_EQ(run("shot level.json --out a.png --size 200x200"), 0) << err;
        return text_of("a.png");
    }
};

TEST_F(DamagedAssets, ABrokenSpriteOrSoundIsReportedAndTheGameGoesOn) {
    write("assets/sprites/guard/stand.svg", "");
    write("assets/sounds/bark.wav", "RIFF, and no more");
    const auto names_both = AllOf(HasSubstr("stand.svg: warning"), HasSubstr("bark.wav: warning"));
    EXPECT_EQ(run("check level.json"), 0);
    EXPECT_THAT(err, names_both);
    EXPECT_EQ(out, "level.json: ok, with warnings\n");
    EXPECT_EQ(run("check assets/sounds/bark.wav"), 2);

    const std::string with_stand_in = picture();
    EXPECT_THAT(err, HasSubstr("stand.svg: warning"));
    write("assets/sprites/guard/stand.svg", R"(<svg width="9" height="9"/>)");
    EXPECT_NE(picture(), with_stand_in) << "nothing was drawn";
}

TEST_F(DamagedAssets, AFileThatAShippedEnemyNeedsMayBeGone) {
    for (const char* file : {"sprites/guard/stand.svg", "sprites/turret/base.svg",
                             "sprites/gull/glide.svg", "sounds/enter_alert.wav"}) {
        ASSERT_TRUE(remove(scratch.path() / "assets" / file));
    }
    write("save.json", contents_of(source_path("tests/released/0.1.0/barracks-save.json")));
    EXPECT_EQ(run("check level.json save.json"), 0);
    EXPECT_THAT(err, AllOf(HasSubstr(R"("guard" has no picture for stand,)"),
                           HasSubstr(R"("turret" has no picture for base,)"),
                           HasSubstr(R"(sound "enter_alert" is missing)")));
    const std::string with_stand_in = picture();
    EXPECT_THAT(err, HasSubstr("guard/stand.svg: warning")) << "he is still drawn as a figure";
    write("assets/sprites/guard/stand.svg", R"(<svg width="9" height="9"/>)");
    EXPECT_NE(picture(), with_stand_in) << "nothing was drawn";

    write("level.json", replaced(text_of("level.json"), R"("like")", R"("hum": "humm", "like")"));
    EXPECT_EQ(run("check level.json"), 2) << "in a level it is a slip";
}

TEST_F(DamagedAssets, AMissingFrameFallsBackToAnother) {
    write("level.json", replaced(level_with(R"("type": "odd")"), R"("like": "guard")",
                                 R"("like": "guard", "sprite": "gull")"));
    EXPECT_EQ(run("check level.json"), 0);
    EXPECT_THAT(err, HasSubstr(R"("gull" has no picture for stand, walk, run, dead)"));
    const std::string as_a_gull = picture();
    write("assets/sprites/gull/glide.svg", R"(<svg width="9" height="9"/>)");
    EXPECT_NE(picture(), as_a_gull) << "nothing was drawn";
}

TEST_F(DamagedAssets, ASizeWithAUnitIsReadFromTheViewBox) {
    const std::string disc = R"(<svg width="80" height="80" viewBox="0 0 80 80">
        <circle cx="40" cy="40" r="40" fill="#ff0000"/></svg>)";
    write("assets/sprites/guard/stand.svg", disc);
    const std::string as_meant = picture();
    write("assets/sprites/guard/stand.svg",
          replaced(disc, R"("80" height="80")", R"("2.5in" height="2.5in")"));
    EXPECT_EQ(picture(), as_meant);
}

}  // namespace
}  // namespace nightjar::test

// What the real program does to the files that it is told to write.

#include <gmock/gmock.h>
#include <sys/stat.h>
#include <unistd.h>

#include "authoring/tiled/map_fixture.hpp"
#include "support/program.hpp"

namespace nightjar::test {
namespace {

using std::filesystem::perms;
using testing::EndsWith;
using testing::StartsWith;

class Writing : public ProgramTest {
protected:
    Writing() {
        write("level", level);
        write("S.JSON", scenario);
        write("scenario", scenario);
    }

    [[nodiscard]] std::filesystem::path path(const std::string& name) const {
        return scratch.path() / name;
    }

    int report_to(const std::string& name) { return run("test scenario --junit " + name); }

    const std::string level = level_json(R"("operatives": [{"id": "heron", "at": [2, 2]}],
        "objectives": [{"id": "exit", "type": "reach", "rect": [4, 1, 2, 2]}])");
    const std::string scenario =
        R"({"format": 1, "level": "level", "seconds": 1, "expect": [{"never": {"event": "won"}}]})";
};

TEST_F(Writing, NoCommandOverwritesAnInputByAnyName) {
    create_symlink("level", path("soft"));
    create_hard_link(path("level"), path("hard"));
    for (const char* command :
         {"shot level --size 32x32 --out", "shot scenario --size 32x32 --out",
          "test scenario --junit", "test S.JSON --against scenario --junit", "prove level --out",
          "prove level --heat-map", "run scenario --save-at 0 --save"}) {
        for (const char* name : {"level", "soft", "hard", "gone/../level"}) {
            EXPECT_EQ(run(fmt::format("{} {}", command, name)), 2) << command << name;
            EXPECT_THAT(err, HasSubstr("one of this command's inputs"));
            ASSERT_EQ(text_of("level"), level) << command << name;
        }
    }
}

TEST_F(Writing, ALoadedSaveAndALaterFrameAreInputsToo) {
    ASSERT_EQ(run("run scenario --save game --save-at 0"), 0);
    const std::string save = text_of("game");
    EXPECT_EQ(run("run scenario --load game --save link --save-at 1", "ln -s game link &&"), 2);
    EXPECT_EQ(text_of("game"), save);
    write("frame-0002", level);
    EXPECT_EQ(run("shot frame-0002 --out frame --frames 2 --size 32x32"), 2);
    EXPECT_EQ(text_of("frame-0002"), level);
}

TEST_F(Writing, AForgottenOutputNameDoesNotCostTheFirstFile) {
    for (const char* command : {"test --junit", "shot --size 32x32 --out", "prove --heat-map"}) {
        EXPECT_EQ(run(fmt::format("{} S.JSON level", command)), 2);
        EXPECT_THAT(err, HasSubstr("not of a JSON file"));
        ASSERT_EQ(text_of("S.JSON"), scenario);
    }
}

TEST_F(Writing, StreamsAreAppendedTo) {
    EXPECT_EQ(report_to("/dev/stdout"), 0);
    EXPECT_THAT(out, AllOf(StartsWith("PASS scenario\n"), EndsWith("</testsuites>\n")));
    for (const char* redirection : {"/dev/fd/3 3>>log", "/dev/stdout >>log; :"}) {
        write("log", "earlier\n");
        report_to(redirection);
        EXPECT_THAT(text_of("log"), AllOf(StartsWith("earlier\n"), EndsWith("</testsuites>\n")));
    }
    run("test scenario --junit pipe; wait", "mkfifo pipe && { timeout 60 cat pipe >heard & } &&");
    EXPECT_THAT(text_of("heard"), EndsWith("</testsuites>\n"));
    EXPECT_EQ(report_to("/dev/full"), 2);
    EXPECT_THAT(err, HasSubstr("the disk is full"));
}

TEST_F(Writing, AFileSentToStandardOutputHasItToItself) {
    const std::string map = source_path("assets/tiled/farm.tmx");
    ASSERT_EQ(run(fmt::format("import '{}' --out /dev/stdout", map)), 0);
    write("farm.json", out);
    ASSERT_EQ(run("prove level --out /dev/stdout"), 0);
    write("proof.json", out);
    run(fmt::format("import '{}' --out /dev/stdout 2>err | cat >piped.json; :", map));
    EXPECT_EQ(run("check farm.json proof.json piped.json"), 0) << err;
}

TEST_F(Writing, AFileReplacedByRootKeepsItsOwner) {
    constexpr uid_t owner = 4321;
    write("report", "old");
    if (chown(path("report").c_str(), owner, owner) != 0) {
        GTEST_SKIP() << "only root can give a file away";
    }
    EXPECT_EQ(report_to("report"), 0);
    struct stat status{};
    ASSERT_EQ(stat(path("report").c_str(), &status), 0);
    EXPECT_EQ(std::pair(status.st_uid, status.st_gid), std::pair(owner, owner));
}

TEST_F(Writing, ModesAreKeptAndAReadOnlyFileIsRefused) {
    for (const int mode : {0600, 0666, 0444}) {
        const std::string name = fmt::format("report-{:o}", mode);
        write(name, "old");
        permissions(path(name), static_cast<perms>(mode));
        EXPECT_EQ(report_to(name), mode == 0444 ? 2 : 0);
        EXPECT_EQ(text_of(name) == "old", mode == 0444);
        EXPECT_EQ(status(path(name)).permissions(), static_cast<perms>(mode));
    }
    EXPECT_THAT(err, HasSubstr("read-only"));
}

TEST_F(Writing, LinksAreKept) {
    write("report", "old");
    create_hard_link(path("report"), path("hard"));
    EXPECT_EQ(report_to("hard"), 0);
    EXPECT_THAT(text_of("report"), StartsWith("<?xml"));
    EXPECT_THAT(files_under(scratch.path(), ".new"), IsEmpty());

    create_symlink("unborn", path("soft"));
    for (int time = 0; time < 2; ++time) {
        EXPECT_EQ(report_to("soft"), 0);
        EXPECT_TRUE(is_symlink(path("soft")));
        EXPECT_THAT(text_of("unborn"), StartsWith("<?xml"));
    }
}

TEST_F(Writing, AFailedWriteLeavesALinkedFileWhole) {
    write("picture", "old");
    create_hard_link(path("picture"), path("hard"));
    EXPECT_EQ(run("shot level --size 200x200 --out hard", "ulimit -f 2;"), 2);
    EXPECT_EQ(text_of("picture"), "old");
}

TEST_F(Writing, AProofLoadsWhateverItsLevelIsCalled) {
    for (const std::string name : {"caf\xe9.json", "back\\slash.json"}) {
        write(name, level);
        EXPECT_EQ(run("prove '" + name + "' --out proof.json"), 0);
        EXPECT_EQ(run("test proof.json"), 0) << err;
    }
}

TEST_F(Writing, NamesAndNumbersAreTakenAsTyped) {
    for (const std::string folder : {"[wip]", "[a,b]", "{}", "-dash"}) {
        create_directory(path(folder));
        write(folder + "/one.json", R"({"format": 1, "level": "../level", "seconds": 1})");
    }
    EXPECT_EQ(run("test '[wip]' '[a,b]' '{}'"), 0) << err;
    EXPECT_THAT(out, EndsWith("3 passed, 0 failed\n"));
    EXPECT_EQ(run("test -- -dash '[wip]'"), 0) << err;
    EXPECT_EQ(run("test scenario --covrage"), 2);
    EXPECT_THAT(err, HasSubstr("not expected: --covrage"));

    EXPECT_EQ(run("shot level --out f.png --frames 010 --size 032x020"), 0);
    EXPECT_EQ(text_of("f-0010.png").substr(16, 8), std::string("\0\0\0\x20\0\0\0\x14", 8));
}

TEST_F(Writing, ReportsHoldOnlyText) {
    write("a\xef\xbf\xbf\xe9\x1b.json", scenario);
    EXPECT_EQ(run("test a*.json --junit report"), 0);
    EXPECT_THAT(out, StartsWith("PASS a<U+FFFF><E9><U+001B>.json\n"));
    EXPECT_THAT(text_of("report"), HasSubstr(R"("a&lt;U+FFFF>&lt;E9>&lt;U+001B>.json")"));
}

TEST_F(Writing, NothingThatIsPrintedCanCommandATerminal) {
    const std::string odd = level_json(R"("walls": [{"rect": [10, 0, 1, 30]}],
        "operatives": [{"id": "h\u001b[2J\u009b", "at": [2, 2]}],
        "enemies": [{"id": "t\u001b", "type": "turret", "at": [2, 6]}],
        "objectives": [{"id": "o\u001b", "type": "reach", "rect": [30, 1, 2, 2]}])");
    write("odd\x1b", odd);
    write("play",
          R"({"format": 1, "seconds": 1, "expect": [{"event": "won"}], "level": )" + odd + "}");
    write("map\x1b.tmx", tmx(""));
    for (const char* command :
         {"prove odd* --budget 1", "check odd*", "run play", "test play", "new odd*", "new 'n\x1b'",
          "import map* --out 'i\x1b'", "check 'gone\x1b'", "'\x1b'"}) {
        run(command);
        EXPECT_THAT(out + err, testing::AnyOf(HasSubstr("<U+001B>"), HasSubstr("\\u001b")))
            << command;
        EXPECT_EQ((out + err).find_first_of("\x1b\x9b"), std::string::npos) << command;
    }
}

}  // namespace
}  // namespace nightjar::test

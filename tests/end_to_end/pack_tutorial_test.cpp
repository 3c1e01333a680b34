// Follows docs/pack-tutorial.md as it is written, and plays what it builds.

#include <sstream>

#include <gmock/gmock.h>

#include "support/program.hpp"

namespace nightjar::test {
namespace {

class PackTutorial : public ProgramTest {
protected:
    /// Runs each block of shell, and writes each other block to the file that is named above it.
    void follow(const std::string& page) {
        std::istringstream lines(page);
        std::string file;
        for (std::string line; std::getline(lines, line);) {
            if (!line.starts_with("```")) {
                file = line.starts_with('`') ? line.substr(1, line.size() - 2) : file;
                continue;
            }
            const bool is_shell = line == "```sh";
            std::string block;
            while (std::getline(lines, line) && line != "```") {
                block += line + '\n';
            }
            write(is_shell ? "step.sh" : file, block);
            if (is_shell) {
                ASSERT_EQ(run("", "sh -e step.sh"), 0) << block << err;
                EXPECT_EQ(err, "") << block;
            }
        }
    }
};

TEST_F(PackTutorial, BuildsAZipWhoseLevelsCanBeWonAndWhoseConvoyRuns) {
    create_directory_symlink(program.parent_path(), scratch.path() / "build");
    create_directory_symlink(source_path("assets"), scratch.path() / "assets");
    follow(contents_of(source_path("docs/pack-tutorial.md")));
    remove_all(scratch.path() / "convoy");
    write("depot.json", R"({"format": 2, "level": "night-convoy.zip/depot.json", "seconds": 90,
        "orders": [{"when": "unseen", "who": "heron", "do": "use", "target": "timetable"},
                   {"when": "ready", "who": "heron", "do": "move", "to": [2, 2]}],
        "expect": [{"event": "won"}, {"event": "seen", "count": 0}]})");
    const std::string bridge =
        R"({"format": 2, "level": "night-convoy.zip/bridge.json", "seconds": 90,
        "orders": [{"t": 0, "who": "heron", "do": "use", "target": "toll_book"})";
    write("win.json",
          bridge + R"(, {"when": "ready", "delay": 3, "who": "heron", "do": "move", "to": [25, 2]}],
        "expect": [{"event": "sound", "name": "klaxon"}, {"event": "won"}, {"event": "seen", "count": 0}]})");
    write("late.json", bridge + R"(], "expect": [
        {"event": "duty", "who": "second_van", "to": "active"},
        {"event": "lost", "why": "The convoy has closed the bridge."}]})");
    write("seen.json",
          bridge + R"(, {"when": "ready", "who": "heron", "do": "move", "to": [22, 15]}],
        "expect": [{"event": "state", "who": "first_van", "to": "hooting"},
                   {"event": "sound", "who": "first_van", "name": "klaxon"}]})");
    EXPECT_EQ(run("test depot.json win.json late.json seen.json"), 0) << out << err;
}

}  // namespace
}  // namespace nightjar::test

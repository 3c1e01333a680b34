// Saving a level while it is being played, in each of the ways that editors do.

#include <fstream>

#include <gmock/gmock.h>

#include "end_to_end/player.hpp"

namespace nightjar::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Reload : public testing::Test {
protected:
    Reload() { Player::press(SDL_SCANCODE_RETURN); }

    /// Every version is the same size.
    static std::string version(int digit) {
        return R"({"format": 1, "size": [120, 90], "operatives": [{"id": "heron", "at": [6)" +
               std::to_string(digit) + ", 45]}]}";
    }

    void write_in_place(const std::string& text) const { std::ofstream(path) << text; }

    void expect_version_within_a_second(int digit) {
        player.wait(1);
        EXPECT_FLOAT_EQ(player.heron().at.x, static_cast<float>(60 + digit));
        EXPECT_THAT(player.words(), Not(HasSubstr("not reloaded")));
    }

    Scratch scratch;
    std::filesystem::path path = scratch.write("level.json", version(0));
    Player player{path};
};

TEST_F(Reload, FollowsASaveByRenamingAndKeepsTheCamera) {
    Player::scroll(2);
    Player::key(SDL_SCANCODE_LEFT, true);
    player.wait(0.5);
    Player::key(SDL_SCANCODE_LEFT, false);
    player.wait(2);
    const Camera before = player.game().camera();
    ASSERT_GT(distance(before.centre(), player.heron().at), 3);

    std::filesystem::rename(scratch.write("level.json~", version(1)), path);
    expect_version_within_a_second(1);
    EXPECT_LT(distance(player.game().camera().centre(), before.centre()), 0.01);
    EXPECT_FLOAT_EQ(player.game().camera().zoom(), before.zoom());
}

TEST_F(Reload, FollowsASaveThatChangesNeitherSizeNorTime) {
    const auto time = std::filesystem::last_write_time(path);
    write_in_place(version(2));
    std::filesystem::last_write_time(path, time);
    expect_version_within_a_second(2);
}

TEST_F(Reload, FollowsASaveThatDeletesOrEmptiesTheFileFirstWithoutComplaining) {
    // The game looks in its first frame, and then four times a second.
    std::filesystem::remove(path);
    player.wait(0.1);
    EXPECT_THAT(player.words(), Not(HasSubstr("not reloaded")));
    write_in_place(version(3));
    expect_version_within_a_second(3);

    write_in_place("");
    player.wait(0.25);
    EXPECT_THAT(player.words(), Not(HasSubstr("not reloaded")));
    write_in_place(version(4));
    expect_version_within_a_second(4);
}

TEST_F(Reload, AFileThatStaysMissingIsReportedUntilItIsBack) {
    std::filesystem::remove(path);
    player.wait(1);
    EXPECT_THAT(player.words(), HasSubstr("cannot read the file"));
    write_in_place(version(0));
    expect_version_within_a_second(0);
}

TEST_F(Reload, ABrokenFileShowsItsErrorsAndTheirLinesOverTheLastGoodLevel) {
    write_in_place("{\"format\": 1,\n  \"size\": [120m, 90],\n  name: \"Yard\"}");
    player.wait(1);
    EXPECT_THAT(player.words(),
                AllOf(HasSubstr("level.json:2:12: error"), HasSubstr("\n\"size\": [120m, 90],\n")));
    // Syntax stops at the first slip, but other errors are all shown.
    write_in_place("{\"format\": 1,\n  \"size\": [-1, 90],\n  \"name\": 7}");
    player.wait(1);
    EXPECT_THAT(player.words(),
                AllOf(HasSubstr("\n\"size\": [-1, 90],\n"), HasSubstr("\n\"name\": 7}\n")));
    EXPECT_FLOAT_EQ(player.heron().at.x, 60);
    write_in_place(version(5));
    expect_version_within_a_second(5);
}

}  // namespace
}  // namespace nightjar::test

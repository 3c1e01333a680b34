#include <gmock/gmock.h>

#include "support/program.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;
using testing::Not;

using UpgradeCommand = ProgramTest;

std::string commented_yard(int format) {
    return fmt::format(
        "\xEF\xBB\xBF// My yard\r\n{{\"format\": {}, /* small */ \"size\": [40, 30],\r\n{}}}\r\n",
        format,
        R"("operatives": [{"id": "heron", "at": [2, 2], "stats": {"rounds": 3}}],
        "brains": {"idle": {"start": "sit", "states": {"sit": {}}}},
        "enemies": [{"id": "gate", "type": "guard", "at": [30, 20]},
                    {"id": "dozer", "type": "guard", "brain": "idle", "at": [30, 25]},],)");
}

TEST_F(UpgradeCommand, ItChangesOnlyTheNumberAndSaysWhoPlaysDifferently) {
    write("old.json", commented_yard(1));
    ASSERT_EQ(run("upgrade old.json --out new.json"), 0) << err;
    EXPECT_EQ(text_of("new.json"), commented_yard(2));
    EXPECT_THAT(
        out,
        HasSubstr("heron:\n  New orders: knock_out, tie, push.\n  pistol_range goes from 12 to 9"));
    EXPECT_THAT(out, Not(HasSubstr("rounds goes"))) << "the level sets its own";
    EXPECT_THAT(out, HasSubstr("gate:\n  Fires within half a second"));
    EXPECT_THAT(out, HasSubstr("dozer:\n  The level's own brain \"idle\" gains no new reactions"));
}

TEST_F(UpgradeCommand, ANewLevelIsInFormatTwoAlready) {
    ASSERT_EQ(run("new yard.json"), 0);
    ASSERT_EQ(run("upgrade yard.json --out copy.json"), 0);
    EXPECT_THAT(out, HasSubstr("in format 2 already"));
    EXPECT_EQ(text_of("copy.json"), text_of("yard.json"));
}

TEST_F(UpgradeCommand, BadInputWritesNothing) {
    write("old.json", commented_yard(1));
    write("broken.json", R"({"format": 1, "size": [40, 30], "enemys": []})");
    write("future.json", commented_yard(3));
    write("scenario.json", R"({"format": 1, "level": "old.json", "seconds": 1})");
    for (const std::string name : {"broken", "future", "scenario", "absent"}) {
        EXPECT_EQ(run("upgrade " + name + ".json --out new.json"), 2);
        EXPECT_THAT(err, HasSubstr(name + ".json"));
    }
    EXPECT_FALSE(exists(scratch.path() / "new.json"));
    EXPECT_EQ(run("upgrade old.json --out old.json"), 2);
    EXPECT_EQ(text_of("old.json"), commented_yard(1));
}

TEST_F(UpgradeCommand, EveryShippedLevelUpgradesToOneThatLoads) {
    for (const auto& file : shipped_levels()) {
        ASSERT_EQ(run("upgrade '" + file.string() + "' --out new.json"), 0) << err;
        EXPECT_EQ(parse_level(text_of("new.json")).format, 2) << file;
    }
}

}  // namespace
}  // namespace nightjar::test

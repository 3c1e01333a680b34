#include "app/own_levels.hpp"

#include <gmock/gmock.h>

#include "support/levels.hpp"

namespace nightjar::test {
namespace {

TEST(OwnLevels, AreThoseInTheFolderAndThoseRememberedThatStillExistEachOnce) {
    const Scratch folder;
    const Scratch elsewhere;
    const std::filesystem::path known = elsewhere.path() / "known.json";
    const std::string near = folder.write("near.json", "{}");
    const std::string far = elsewhere.write("far \"away\".json", "{}");
    const std::string gone = elsewhere.write("gone.json", "{}");
    for (const std::string& level : {near, far, gone, far}) {
        remember_level(known, level);
    }
    std::filesystem::remove(gone);
    EXPECT_THAT(own_level_files(folder.path(), known), testing::ElementsAre(near, far));
}

TEST(OwnLevels, AListInFormatOneIsKeptWhole) {
    const Scratch home;
    const std::string known = home.write(
        "known.json", contents_of(source_path("tests/fixtures/format-1/known-levels.json")));
    remember_level(known, home.write("new.json", "{}"));
    EXPECT_THAT(contents_of(known), testing::ContainsRegex("new.json.*far/yard.json.*gone.json"));
}

TEST(OwnLevels, AListThatCannotBeUnderstoodIsLeftAlone) {
    const Scratch home;
    const std::string known = home.write("known.json", R"({"format": 99})");
    remember_level(known, home.write("new.json", "{}"));
    EXPECT_EQ(contents_of(known), R"({"format": 99})");
}

}  // namespace
}  // namespace nightjar::test

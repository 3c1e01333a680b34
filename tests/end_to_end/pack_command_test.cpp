// Packs on the command line.

#include <gmock/gmock.h>

#include "support/packs.hpp"
#include "support/program.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class PackCommand : public ProgramTest {
protected:
    PackCommand() { (void)write_folder(scratch, "owls", small_pack()); }

    static std::string hooting(const std::string& level) {
        return R"({"format": 2, "seconds": 1, "expect": [{"event": "sound", "name": "hoot"}],
                   "level": )" +
               level + "}";
    }
};

TEST_F(PackCommand, ItZipsWhatPlayersNeedAndAlwaysTheSameWay) {
    write("owls/test.json", hooting(R"("one.json")"));
    write("owls/LICENCE.txt", "Free to all.");
    ASSERT_EQ(run("pack owls --out owls.zip"), 0) << err;
    FileContents shared = small_pack();
    shared["LICENCE.txt"] = "Free to all.";
    EXPECT_TRUE(text_of("owls.zip") == zip_of(shared));
    ASSERT_EQ(run("pack owls/pack.json --out again.zip", "TZ=Asia/Tokyo"), 0) << err;
    EXPECT_TRUE(text_of("again.zip") == text_of("owls.zip"));
    EXPECT_EQ(run("check owls.zip owls/units/owl.json owls/sprites/owl/wreck.png"), 0);
    EXPECT_EQ(out, "owls.zip: ok\nowls/units/owl.json: ok\nowls/sprites/owl/wreck.png: ok\n");
}

TEST_F(PackCommand, ItWritesNothingForAFaultyPackOrOverAnInput) {
    EXPECT_EQ(run("pack owls --out owls/one.json"), 2);
    EXPECT_EQ(text_of("owls/one.json"), small_pack()["one.json"]);
    write("owls/two.json", level_json(R"("sede": 1)"));
    EXPECT_EQ(run("pack owls --out owls.zip"), 2);
    EXPECT_THAT(err, HasSubstr(R"(owls/two.json:1:33: error: unknown key "sede")"));
    EXPECT_FALSE(exists(scratch.path() / "owls.zip"));
}

TEST_F(PackCommand, EveryCommandReadsALevelWithItsPack) {
    write("owls.zip", zip_of(small_pack()));
    write("folder.json", hooting(R"("owls/one.json")"));
    write("zip.json", hooting(R"("owls.zip/one.json")"));
    write("owls/inside.json", hooting(small_pack()["one.json"]));
    write("named.json", hooting(small_pack()["one.json"] + R"(, "pack": "owls.zip")"));
    for (const char* command :
         {"test folder.json zip.json owls/inside.json named.json", "query owls/one.json </dev/null",
          "shot owls.zip/one.json --out a.png --size 64x64", "upgrade owls/one.json --out b.json",
          "prove owls.zip/one.json --out proof.json", "test proof.json"}) {
        EXPECT_EQ(run(command), 0) << command << '\n' << out << err;
    }
    EXPECT_EQ(run("check one.json", "env --chdir=owls"), 0);
    EXPECT_EQ(run("schema level --pack owls.zip"), 0);
    EXPECT_THAT(out, HasSubstr(R"("owl")"));
    EXPECT_EQ(run("edit owls.zip/one.json"), 2);
    EXPECT_THAT(err, HasSubstr("unzip the pack"));
    EXPECT_EQ(run("prove owls"), 2);
    EXPECT_THAT(err, HasSubstr("this is a pack; name one of its levels, such as owls/one.json"));
}

TEST_F(PackCommand, ASaveAndAScenarioSayThatTheirPackHasGone) {
    write("owls.zip", zip_of(small_pack()));
    write("run.json", hooting(R"("owls.zip/one.json")"));
    ASSERT_EQ(run("run run.json --save save.json --save-at 0.5"), 0) << err;
    const std::string ending = out.substr(out.rfind('{'));
    EXPECT_EQ(run("run run.json --load save.json"), 0);
    EXPECT_EQ(err, "");

    std::filesystem::remove(scratch.path() / "owls.zip");
    EXPECT_EQ(run("run run.json --load save.json"), 0) << err;
    EXPECT_THAT(err, HasSubstr(R"(the pack "Owls" has gone)"));
    EXPECT_THAT(out, testing::EndsWith(ending));
    EXPECT_EQ(run("run run.json"), 2);
    EXPECT_THAT(err, HasSubstr(R"(the pack "owls.zip" has gone)"));
}

}  // namespace
}  // namespace nightjar::test

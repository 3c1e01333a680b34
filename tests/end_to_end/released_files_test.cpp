// Replays, exported tests and saves that were played with an earlier release.

#include <gmock/gmock.h>

#include "end_to_end/player.hpp"
#include "support/program.hpp"
#include "support/saves.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

class FirstRelease : public ProgramTest {
protected:
    static std::string file(const std::string& name) {
        return source_path("tests/released/0.1.0/" + name + ".json");
    }
};

TEST_F(FirstRelease, ItsExportedTestsPass) {
    EXPECT_EQ(
        run(fmt::format("test '{}' '{}'", file("fence-line-test"), file("signal-station-test"))), 0)
        << out;
    EXPECT_EQ(err, "");
}

TEST_F(FirstRelease, ItsReplaysTellTheSameStoryAndSayThatTheirHashesAreOld) {
    for (const auto& [name, event] :
         {std::pair("fence-line-replay", R"("event": "won")"),
          {"signal-station-replay", R"("event": "died", "who": "picket")"},
          {"barracks-replay-from-a-save", R"("event": "hit", "who": "heron")"}}) {
        EXPECT_EQ(run(fmt::format("test '{}'", file(name))), 0) << out;
        EXPECT_THAT(err, HasSubstr("from another release"));
        EXPECT_THAT(out, HasSubstr("nothing in it can be checked"));
        run(fmt::format("run '{}'", file(name)));
        EXPECT_THAT(out, HasSubstr(event));
    }
}

TEST_F(FirstRelease, TheViewerSaysThatItsReplaysAreOld) {
    const Scratch home;
    Player player(home.write("title.json", level_json(R"("seed": 1)")), StartAt::title, &home);
    Diagnostics warnings;
    player.watch(load_scenario(file("signal-station-replay"), library(), warnings).value());
    EXPECT_THAT(player.words(), HasSubstr("Another release recorded this"));
}

TEST_F(FirstRelease, ItsSavesPlayOnToAWin) {
    for (const auto& [save, orders] :
         {std::pair("fence-line-quicksave", file("fence-line-replay")),
          {"barracks-save", source_path("tests/scenarios/missions/04-win-main.json")}}) {
        EXPECT_EQ(run(fmt::format("run '{}' --load '{}'", orders, file(save))), 0) << err;
        EXPECT_THAT(out, HasSubstr(R"("event": "won")"));
    }
}

TEST_F(FirstRelease, ItsSavesCanStillBeRewound) {
    for (const char* name : {"fence-line-checkpoint", "signal-station-quicksave"}) {
        const Scratch home;
        create_directory(Player::paths_in(home).saves);
        const std::string text = contents_of(file(name));
        (void)home.write("saves/old.json", text);
        Player player(home.write("title.json", level_json(R"("seed": 1)")), StartAt::title, &home);
        const SavedGame saved = parse_save(text);
        player.choose("Continue: " + saved.level.name);
        EXPECT_EQ(player.game().state().tick, saved.state.tick);
        EXPECT_LT(distance(player.heron().at, saved.state.operatives[0].at), 0.01F);
        // The first press takes back any order that was saved with it.
        Player::press(SDL_SCANCODE_R);
        Player::key(SDL_SCANCODE_R, true);
        player.wait(0.5);
        EXPECT_LT(player.game().state().tick, saved.state.tick) << name;
    }
}

}  // namespace
}  // namespace nightjar::test

#include <fstream>

#include <gmock/gmock.h>

#include "core/ticks.hpp"
#include "end_to_end/player.hpp"
#include "files/files.hpp"
#include "platform/thumbnail.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;

constexpr const char* meadow = R"({"format": 1, "name": "Meadow", "size": [36, 20],
    "operatives": [{"id": "heron", "at": [12, 10]}],
    "triggers": [{"area": {"circle": [20, 4, 1]}, "checkpoint": true}]})";

class SavePlay : public testing::Test {
protected:
    SavePlay() {
        Player::press(SDL_SCANCODE_RETURN);
        player.wait(0.1);
    }

    void walk_to(Vec2 place) {
        player.click_world(place);
        player.wait(5);
    }

    void tap(SDL_Scancode key) {
        Player::press(key);
        player.wait(0.05);
    }

    [[nodiscard]] bool heron_is_at(Vec2 place) const {
        return distance(player.heron().at, place) < 0.2F;
    }

    Scratch scratch;
    Player player{scratch.write("meadow.json", meadow)};
};

TEST_F(SavePlay, AQuicksaveMadeInAPauseKeepsItsOrdersAndOutlivesAnEdit) {
    tap(SDL_SCANCODE_SPACE);
    player.click_world({18, 10});
    tap(SDL_SCANCODE_F5);
    (void)scratch.write("meadow.json", R"({"format": 1, "name": "Other", "size": [9, 9]})");
    player.wait(1);
    ASSERT_TRUE(player.game().state().operatives.empty());
    EXPECT_TRUE(player.game().status().paused) << "a reload must not end a pause";
    tap(SDL_SCANCODE_F9);
    ASSERT_EQ(player.game().screen(), "QuickloadScreen") << "it is now of another mission";
    tap(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(player.game().status().paused);
    tap(SDL_SCANCODE_SPACE);
    player.wait(4);
    EXPECT_TRUE(heron_is_at({18, 10}));
}

TEST_F(SavePlay, AQuickloadWaitsForSavesThatAreWrittenInParallel) {
    walk_to({15, 10});
    tap(SDL_SCANCODE_F5);
    walk_to({18, 10});
    for (const SDL_Scancode key : {SDL_SCANCODE_F5, SDL_SCANCODE_F5, SDL_SCANCODE_F9}) {
        Player::press(key);
    }
    player.settle();
    EXPECT_TRUE(player.game().status().paused);
    EXPECT_TRUE(heron_is_at({18, 10}));
    EXPECT_EQ(files_under(player.saves(), ".json").size(), 3U);
}

TEST_F(SavePlay, ADamagedQuicksaveIsNamedAndTheOneBeforeIsOffered) {
    walk_to({15, 10});
    tap(SDL_SCANCODE_F5);
    walk_to({18, 10});
    tap(SDL_SCANCODE_F5);
    const std::filesystem::path newest = files_under(player.saves(), ".json").back();
    std::filesystem::resize_file(newest, 900);

    tap(SDL_SCANCODE_F9);
    ASSERT_EQ(player.game().screen(), "QuickloadScreen");
    EXPECT_THAT(player.words(), HasSubstr(newest.filename().string()));
    player.click_text("Load the one before");
    EXPECT_TRUE(heron_is_at({15, 10}));
}

TEST_F(SavePlay, ALoadKeepsTheZoomEvenIfTheLevelMustBeBuiltAgain) {
    tap(SDL_SCANCODE_F5);
    (void)scratch.write("meadow.json", std::string(meadow) + '\n');
    player.wait(1);
    Player::scroll(3);
    player.wait(0.5);
    const float zoom = player.game().camera().zoom();
    ASSERT_GT(zoom, Camera::usual_zoom);
    tap(SDL_SCANCODE_F9);
    player.settle();
    ASSERT_THAT(player.words(), HasSubstr("Game loaded"));
    EXPECT_EQ(player.game().camera().zoom(), zoom);
}

TEST_F(SavePlay, ASaveThatFailsTellsThePlayerAndTheReminderRunsOn) {
    std::ofstream(player.saves()) << "a file where the folder should be";
    player.wait(70);
    tap(SDL_SCANCODE_F5);
    EXPECT_EQ(player.game().status().message.value_or(Message{}).color, palette::danger);
    EXPECT_GT(player.game().status().unsaved_ticks, to_ticks(70));

    std::filesystem::remove(player.saves());
    tap(SDL_SCANCODE_F5);
    EXPECT_LT(player.game().status().unsaved_ticks, to_ticks(1));
}

TEST_F(SavePlay, ANamedSaveAndACheckpointAreListedLoadedAndDeleted) {
    walk_to({20, 4});
    walk_to({15, 10});
    tap(SDL_SCANCODE_ESCAPE);
    player.click_text("Save game");
    Player::type("../夜 鷹");
    Player::press(SDL_SCANCODE_SPACE);
    Player::press(SDL_SCANCODE_BACKSPACE);
    Player::type("hawk");
    player.click_control({0, 0});
    walk_to({10, 10});

    tap(SDL_SCANCODE_ESCAPE);
    player.click_text("Load game");
    const std::vector<Row> cards = player.game().page().rows;
    ASSERT_EQ(cards.size(), 2);
    EXPECT_EQ(cards[0].label, "../夜 hawk");
    EXPECT_EQ(cards[1].label, "Checkpoint");
    player.click_control({0, 0});
    EXPECT_TRUE(heron_is_at({15, 10}));
    EXPECT_TRUE(player.game().status().paused);

    tap(SDL_SCANCODE_ESCAPE);
    player.click_text("Load game");
    tap(SDL_SCANCODE_DELETE);
    tap(SDL_SCANCODE_RETURN);
    EXPECT_EQ(files_under(player.saves(), ".json").size(), 2) << "the first answer keeps it";
    player.click_control({0, 1});
    player.click_text("Delete it");
    EXPECT_EQ(files_under(player.saves(), ".json").size(), 1);
    EXPECT_EQ(player.game().page().rows.at(0).label, "Checkpoint");
}

TEST_F(SavePlay, EachSaveHasAPictureOfItsOwnMoment) {
    tap(SDL_SCANCODE_F5);
    walk_to({20, 4});
    const std::vector<SaveInfo> saves = SaveStore(player.saves(), library()).list();
    ASSERT_EQ(saves.size(), 2);
    EXPECT_NE(saves[0].thumbnail, saves[1].thumbnail);
    for (const SaveInfo& save : saves) {
        const SurfacePtr picture = decode_thumbnail(save.thumbnail);
        ASSERT_TRUE(picture);
        const std::span bytes(static_cast<const Uint8*>(picture->pixels),
                              static_cast<std::size_t>(picture->pitch) * picture->h);
        EXPECT_GT(std::set(bytes.begin(), bytes.end()).size(), 100) << "it is blank";
    }
    tap(SDL_SCANCODE_ESCAPE);
    player.click_text("Load game");
    EXPECT_NE(player.game().page().rows.at(1).picture(), nullptr);
}

TEST_F(SavePlay, LeavingAfterAMinuteUnsavedAsksFirstAndTheTitleOffersToContinue) {
    walk_to({15, 10});
    tap(SDL_SCANCODE_F5);
    player.wait(61);
    tap(SDL_SCANCODE_BACKSPACE);
    player.click_text("Back");
    EXPECT_GT(player.game().state().tick, to_ticks(61));
    tap(SDL_SCANCODE_ESCAPE);
    player.click_text("Quit");
    EXPECT_FALSE(player.game().has_quit());
    player.click_text("Back");
    player.click_text("Title");
    player.click_text("Go to the title screen");
    player.click_text("Continue: Meadow");
    EXPECT_EQ(player.game().screen(), "PlayScreen");
    EXPECT_TRUE(heron_is_at({15, 10}));
}

}  // namespace
}  // namespace nightjar::test

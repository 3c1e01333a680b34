// The editor, through the same events that a mouse and a keyboard send.

#include "editor/author.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST_F(Author, BuildsSavesAndWinsALevel) {
    press_with_ctrl(SDL_SCANCODE_A);
    press(SDL_SCANCODE_DELETE);
    choose("Wall");
    drag({20, 6}, {20, 25});
    choose("Guard");
    drag({24, 20}, {30, 20});
    choose_item("Heron");
    click({16, 10});
    choose_item("Exit");
    drag({22, 2}, {26, 6});
    press_with_ctrl(SDL_SCANCODE_S);
    choose("Save here");

    const std::string saved = contents_of(home.path() / "levels/my-level.json");
    EXPECT_THAT(complaints_about(saved), testing::IsEmpty());
    EXPECT_THAT(saved, HasSubstr(R"("line": [[20, 6], [20, 25]])"));
    EXPECT_THAT(saved, HasSubstr(R"("at": [24, 20], "facing": 90)"));

    press_with_ctrl(SDL_SCANCODE_W);
    choose("Your levels");
    player.choose("My level");
    press(SDL_SCANCODE_RETURN);
    ASSERT_EQ(player.game().screen(), "PlayScreen");
    player.click_world({24, 4});
    player.wait(10);
    EXPECT_EQ(player.game().screen(), "WonScreen");
}

TEST_F(Author, PlaysFromTheCursorAndComesBackToAnUnchangedLevel) {
    const std::string before = text();
    Player::point_at(pixel_of({35, 22}));
    press(SDL_SCANCODE_P);
    ASSERT_EQ(player.game().screen(), "PlayScreen");
    EXPECT_LT(distance(player.heron().at, {35, 22}), 0.2F);
    press(SDL_SCANCODE_F2);
    ASSERT_EQ(player.game().screen(), "EditorScreen");
    EXPECT_EQ(text(), before);
}

TEST_F(Author, SeesAFindingUntilTheEditIsUndoneAndThenAProof) {
    choose("Wall");
    drag({31, -1}, {31, 27});
    wait_for_studies();
    EXPECT_THAT(editor().workspace().analysis.findings(), testing::SizeIs(1));
    press_with_ctrl(SDL_SCANCODE_Z);
    press(SDL_SCANCODE_F7);
    wait_for_studies();
    EXPECT_THAT(editor().workspace().analysis.findings(), testing::IsEmpty());
    const ProverReport* verdict = editor().workspace().analysis.verdict();
    EXPECT_TRUE(verdict != nullptr && verdict->proof);
}

TEST_F(Author, TypesInAFieldWithoutSettingOffShortcuts) {
    choose("name");
    press_with_ctrl(SDL_SCANCODE_A);
    press(SDL_SCANCODE_P);
    Player::type("Пост \"7\" %s");
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(player.game().screen(), "EditorScreen");
    EXPECT_EQ(parse_level(text()).name, "Пост \"7\" %s");
}

TEST_F(Author, GetsTheNumberThatWasTypedOrElseTheOldOneButNeverAPartOfIt) {
    const auto width_after_typing = [&](const std::string& typed) {
        choose("size 1");
        press_with_ctrl(SDL_SCANCODE_A);
        for (const char letter : typed) {
            Player::type({letter});
            player.wait(0.05);
        }
        press(SDL_SCANCODE_RETURN);
        return editor().workspace().document.level()->map().size().x;
    };
    EXPECT_EQ(width_after_typing("50,5"), 50.5F);
    for (const char* slip : {"60x", "60,000", "999999"}) {
        EXPECT_EQ(width_after_typing(slip), 50.5F) << slip;
    }
}

TEST_F(Author, KeepsTheOldIdIfTheNewOneIsRefused) {
    const std::string before = text();
    click({21, 12});
    choose("id");
    press_with_ctrl(SDL_SCANCODE_A);
    Player::type("hero");
    pause();
    EXPECT_THAT(text(), HasSubstr("\"hero\""));
    Player::type("n");
    press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(text(), before);
}

TEST_F(Author, TakesBackOneCornerOfALineBeingDrawn) {
    choose("Fence");
    for (const Vec2 corner : {Vec2{2, 12}, {8, 12}, {8, 16}}) {
        click(corner);
    }
    press_with_ctrl(SDL_SCANCODE_Z);
    click({12, 16});
    press(SDL_SCANCODE_RETURN);
    EXPECT_THAT(text(), HasSubstr("[[2, 12], [8, 12], [12, 16]]"));
}

TEST_F(Author, IsAskedBeforeEditsAreThrownAway) {
    choose("Bush");
    click({10, 14});
    press_with_ctrl(SDL_SCANCODE_W);
    choose("Keep editing");
    EXPECT_THAT(text(), HasSubstr("bushes"));
    press_with_ctrl(SDL_SCANCODE_W);
    choose("Discard them");
    choose("Back");
    choose("Level editor");
    EXPECT_THAT(text(), Not(HasSubstr("bushes")));
    EXPECT_EQ(editor().files().question, FileController::Question::nothing);
}

}  // namespace
}  // namespace nightjar::test

// The game among the desktop's other parts: the screensaver, input methods and odd devices.

#include <gmock/gmock.h>

#include "end_to_end/gamepad.hpp"
#include "end_to_end/microphone.hpp"

namespace nightjar::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class OnTheDesktop : public testing::Test {
protected:
    void compose(const std::string& text) {
        SDL_Event event{};
        event.type = SDL_TEXTEDITING;
        SDL_strlcpy(event.edit.text, text.c_str(), sizeof(event.edit.text));
        SDL_PushEvent(&event);
        player.wait(0.1);
    }

    /// The input method must have been told of the place where its text is shown.
    void expect_composition(const std::string& text) {
        ASSERT_THAT(player.words(), HasSubstr(text + "\n"));
        const Rect shown = std::ranges::find(player.game().printed(), text, &DrawnText::text)->rect;
        const SDL_Rect told = player.input_method_area();
        EXPECT_NEAR(told.x, shown.low.x, 4);
        EXPECT_NEAR(told.y, shown.low.y, 4);
    }

    void send_sound_event(SDL_EventType type) {
        SDL_Event event{};
        event.type = type;
        SDL_PushEvent(&event);
        player.wait(0.1);
    }

    Scratch home;
    Player player{
        home.write("level.json", level_json(R"("operatives": [{"id": "heron", "at": [5, 5]}])")),
        StartAt::briefing, &home};
};

TEST_F(OnTheDesktop, TheScreensaverIsHeldOffOnlyWhileSomeoneIsPlaying) {
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    Gamepad gamepad(player);
    gamepad.press(SDL_CONTROLLER_BUTTON_A);
    player.wait(30);
    EXPECT_FALSE(SDL_IsScreenSaverEnabled());
    player.wait(31);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
    gamepad.press(SDL_CONTROLLER_BUTTON_START);
    player.wait(4);
    EXPECT_TRUE(SDL_IsScreenSaverEnabled());
}

TEST_F(OnTheDesktop, FullscreenHoldsThePointer) {
    for (const bool is_held : {true, false}) {
        Player::press(SDL_SCANCODE_F11);
        player.settle();
        EXPECT_EQ((SDL_GetWindowFlags(player.window()) & SDL_WINDOW_MOUSE_GRABBED) != 0, is_held);
    }
}

TEST_F(OnTheDesktop, ACompositionIsShownInTheNameOfASave) {
    Player::press(SDL_SCANCODE_RETURN);
    Player::press(SDL_SCANCODE_ESCAPE);
    player.choose("Save game");
    compose("cun dang");
    expect_composition("cun dang");
    Player::press(SDL_SCANCODE_RETURN);
    Player::type("存档");
    EXPECT_THAT(player.words(), testing::AllOf(HasSubstr("存档\n"), Not(HasSubstr("cun dang"))));
    EXPECT_EQ(player.game().screen(), "SaveScreen");
}

TEST_F(OnTheDesktop, ACompositionIsShownInTheEditorsFields) {
    Player::press(SDL_SCANCODE_F2);
    player.wait(0.4);
    player.click_text("name");
    player.wait(0.4);
    compose("guan qia");
    expect_composition("guan qia");
    compose("");
    EXPECT_THAT(player.words(), Not(HasSubstr("guan qia")));
}

TEST_F(OnTheDesktop, AGamepadWithNoMappingIsNamedInAMenuAndInPlay) {
    for (int screen = 0; screen < 2; ++screen) {
        const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 2, 4, 0);
        player.wait(0.1);
        EXPECT_THAT(player.words(), HasSubstr("are not known"));
        SDL_JoystickDetachVirtual(device);
        player.wait(15);
        EXPECT_THAT(player.words(), Not(HasSubstr("are not known")));
        Player::press(SDL_SCANCODE_RETURN);
    }
}

TEST_F(OnTheDesktop, ALostSoundDeviceIsOpenedAgainWhenItIsBack) {
    Player::press(SDL_SCANCODE_RETURN);
    SDL_setenv("SDL_AUDIODRIVER", "absent", 1);
    send_sound_event(SDL_AUDIODEVICEREMOVED);
    EXPECT_THAT(player.words(), HasSubstr("The sound device was lost"));
    player.wait(3);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    player.wait(2.1);
    ASSERT_THAT(player.words(), HasSubstr("Sound is back"));
    EXPECT_GT(std::ranges::max(Microphone().take(0.5)), 0.001F) << "the background is silent";
}

TEST_F(OnTheDesktop, TheGamesFoldersAreOpenToTheirOwnerAlone) {
    for (const SDL_Scancode key : {SDL_SCANCODE_RETURN, SDL_SCANCODE_C}) {
        Player::press(key);
    }
    player.wait(2.5);
    for (const SDL_Scancode key :
         {SDL_SCANCODE_F5, SDL_SCANCODE_F6, SDL_SCANCODE_ESCAPE, SDL_SCANCODE_F9}) {
        Player::press(key);
    }
    player.settle();
    const UserPaths paths = Player::paths_in(home);
    for (const std::filesystem::path& folder : {paths.saves, paths.replays, paths.tests}) {
        EXPECT_EQ(status(folder).permissions(), std::filesystem::perms::owner_all) << folder;
    }
}

}  // namespace
}  // namespace nightjar::test

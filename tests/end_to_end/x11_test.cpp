// The game's window on a real X server of the test's own.

#include <csignal>
#include <cstdio>

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "end_to_end/player.hpp"

namespace nightjar::test {
namespace {

std::string first_line_from(std::FILE* pipe) {
    std::array<char, 256> line{};
    const std::string text =
        std::fgets(line.data(), line.size(), pipe) == nullptr ? "" : line.data();
    return text.substr(0, text.find('\n'));
}

std::string answer_to(const std::string& command) {
    const Owned<std::FILE, pclose> pipe(popen(command.c_str(), "r"));
    return first_line_from(pipe.get());
}

/// Xvfb, on a display that it picks itself, with a keyboard layout.
class XServer {
public:
    explicit XServer(const std::string& layout)
        : pipe_(popen("echo $$; exec Xvfb -displayfd 1 -noreset -nolisten tcp 2>/dev/null", "r")),
          process_(std::stoi(first_line_from(pipe_.get()))) {
        const std::string display = first_line_from(pipe_.get());
        if (display.empty()) {
            throw std::runtime_error("Xvfb did not start; is xvfb installed?");
        }
        SDL_setenv("DISPLAY", (":" + display).c_str(), 1);
        // No input method, session bus or OpenGL of the user's is to be involved.
        SDL_setenv("XMODIFIERS", "@im=none", 1);
        SDL_setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
        SDL_setenv("SDL_RENDER_DRIVER", "software", 1);
        SDL_setenv("SDL_FRAMEBUFFER_ACCELERATION", "0", 1);
        answer_to("setxkbmap " + layout);
    }

    ~XServer() { kill(process_, SIGTERM); }
    XServer(const XServer&) = delete;
    XServer& operator=(const XServer&) = delete;

private:
    Owned<std::FILE, pclose> pipe_;
    int process_;
};

struct Desktop {
    explicit Desktop(const std::string& layout) : server(layout) {
        // With no window manager, the keyboard goes to a window only when it is asked to.
        SDL_SetWindowInputFocus(player.window());
        for (int tries = 0; tries < 1000 && SDL_GetKeyboardFocus() == nullptr; ++tries) {
            player.settle();
        }
        EXPECT_NE(SDL_GetKeyboardFocus(), nullptr);
    }

    XServer server;
    Scratch home;
    Player player{home.write("level.json", level_json(R"("name": "A")")), StartAt::title, &home,
                  Cutscenes::skipped, "x11"};
};

TEST(X11, TheWindowDoesNotAskToBypassTheCompositor) {
    const Desktop desktop("us");
    // The name shows that the window was found.
    EXPECT_EQ(answer_to("xprop -name Nightjar | grep -o -e ^WM_NAME -e BYPASS_COMPOSITOR | xargs"),
              "WM_NAME");
}

TEST(X11, DeadKeysAreShownByTheirAccents) {
    const Desktop desktop("de");
    EXPECT_EQ(label_of(Input::key(SDL_SCANCODE_GRAVE)), "^");
    EXPECT_EQ(label_of(Input::key(SDL_SCANCODE_EQUALS)), "´");
    EXPECT_EQ(label_of(Input::key(SDL_SCANCODE_Y)), "Z");
}

struct ZoomKeys {
    const char* layout;
    SDL_Scancode plus;
    bool needs_shift;
    SDL_Scancode minus;
};

TEST(X11, TheEditorZoomsByWhicheverKeysTypePlusAndMinus) {
    for (const ZoomKeys keys : {ZoomKeys{"us", SDL_SCANCODE_EQUALS, false, SDL_SCANCODE_MINUS},
                                {"de", SDL_SCANCODE_RIGHTBRACKET, false, SDL_SCANCODE_SLASH},
                                {"fr", SDL_SCANCODE_EQUALS, true, SDL_SCANCODE_6},
                                {"ch", SDL_SCANCODE_1, true, SDL_SCANCODE_SLASH}}) {
        Desktop desktop(keys.layout);
        Player& player = desktop.player;
        player.click_text("Level editor");
        const auto zoom_after = [&](SDL_Scancode key, bool with_shift) {
            Player::key(SDL_SCANCODE_LSHIFT, with_shift);
            Player::press(key);
            Player::key(SDL_SCANCODE_LSHIFT, false);
            player.wait(0.2);
            return player.game().editor()->camera().pixels_per_metre();
        };
        const float usual = zoom_after(SDL_SCANCODE_HOME, false);
        EXPECT_FLOAT_EQ(zoom_after(keys.plus, keys.needs_shift), 1.25F * usual) << keys.layout;
        EXPECT_FLOAT_EQ(zoom_after(keys.minus, false), usual) << keys.layout;
    }
}

}  // namespace
}  // namespace nightjar::test

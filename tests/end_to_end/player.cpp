#include "end_to_end/player.hpp"

#include <gtest/gtest.h>

#include "core/ticks.hpp"
#include "support/levels.hpp"

namespace nightjar::test {
namespace {

LevelFile open_level(const std::filesystem::path& path) {
    Diagnostics diagnostics;
    LevelFile file(path, library(), diagnostics);
    if (diagnostics.error_count() > 0) {
        throw std::runtime_error(diagnostics.lines().front());
    }
    return file;
}

}  // namespace

Player::DummyDrivers::DummyDrivers() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

Player::Player(const std::filesystem::path& level, Screen first_screen)
    : speakers_(source_path("assets/sounds")),
      game_(window_, speakers_, {open_level(level)}, first_screen) {}

void Player::key(SDL_Scancode code, bool down) {
    SDL_Event event{};
    event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.keysym.scancode = code;
    SDL_PushEvent(&event);
}

void Player::press(SDL_Scancode code) {
    key(code, true);
    key(code, false);
}

void Player::click(Vec2 pixel, int clicks) {
    for (int count = 1; count <= clicks; ++count) {
        for (const Uint32 type : {SDL_MOUSEBUTTONDOWN, SDL_MOUSEBUTTONUP}) {
            SDL_Event event{};
            event.type = type;
            event.button.button = SDL_BUTTON_LEFT;
            event.button.clicks = static_cast<Uint8>(count);
            event.button.x = static_cast<int>(std::lround(pixel.x));
            event.button.y = static_cast<int>(std::lround(pixel.y));
            SDL_PushEvent(&event);
        }
    }
}

void Player::scroll(int notches) {
    SDL_Event event{};
    event.type = SDL_MOUSEWHEEL;
    event.wheel.y = notches;
    SDL_PushEvent(&event);
}

void Player::click_world(Vec2 place, int clicks) const {
    EXPECT_TRUE(game_.camera().shows(place, 0)) << "a player could not click off the screen";
    click(game_.camera().to_screen(place), clicks);
}

void Player::click_button(Command command) {
    game_.take_input();
    game_.draw();
    const auto button = std::ranges::find(game_.hotspots(), command, &Hotspot::command);
    ASSERT_NE(button, game_.hotspots().end());
    click(button->rect.centre());
    game_.take_input();
}

void Player::wait(double seconds) {
    for (int frame = 0; frame < to_ticks(seconds); ++frame) {
        game_.take_input();
        game_.update(to_seconds(1));
    }
}

void Player::resize(int width, int height) {
    SDL_SetWindowSize(SDL_RenderGetWindow(window_.renderer()), width, height);
}

}  // namespace nightjar::test

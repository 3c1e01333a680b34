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

void push_button(Uint32 type, Uint8 button, Vec2 pixel, int clicks = 1) {
    SDL_Event event{};
    event.type = type;
    event.button.button = button;
    event.button.clicks = static_cast<Uint8>(clicks);
    event.button.x = static_cast<int>(std::lround(pixel.x));
    event.button.y = static_cast<int>(std::lround(pixel.y));
    SDL_PushEvent(&event);
}

}  // namespace

Player::DummyDrivers::DummyDrivers() {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
}

Player::Player(const std::filesystem::path& level, Screen first_screen)
    : speakers_(source_path("assets/sounds")),
      game_(window_, speakers_, {saves(), library()}, {open_level(level)}, first_screen) {}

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
        push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, pixel, count);
        push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, pixel, count);
    }
}

void Player::right_click(Vec2 pixel) {
    push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_RIGHT, pixel);
    push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_RIGHT, pixel);
}

void Player::point_at(Vec2 pixel) {
    SDL_Event event{};
    event.type = SDL_MOUSEMOTION;
    event.motion.x = static_cast<int>(std::lround(pixel.x));
    event.motion.y = static_cast<int>(std::lround(pixel.y));
    SDL_PushEvent(&event);
}

void Player::drag(Vec2 from, Vec2 to) {
    push_button(SDL_MOUSEBUTTONDOWN, SDL_BUTTON_LEFT, from);
    point_at(to);
    push_button(SDL_MOUSEBUTTONUP, SDL_BUTTON_LEFT, to);
}

void Player::type(const std::string& text) {
    SDL_Event event{};
    event.type = SDL_TEXTINPUT;
    SDL_strlcpy(event.text.text, text.c_str(), sizeof(event.text.text));
    SDL_PushEvent(&event);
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

void Player::click_button(Command command, int number) {
    game_.take_input();
    game_.draw();
    const auto button = std::ranges::find_if(game_.hotspots(), [&](const Hotspot& one) {
        return one.command == command && one.number == number;
    });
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

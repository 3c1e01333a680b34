#pragma once

#include <filesystem>

#include "app/game.hpp"

namespace nightjar::test {

/// Plays the real game through SDL's event queue, with SDL's dummy screen and speakers.
class Player {
public:
    explicit Player(const std::filesystem::path& level, Screen first_screen = Screen::briefing);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Operative& heron() const { return game_.state().operatives[0]; }

    static void key(SDL_Scancode code, bool down);
    static void press(SDL_Scancode code);
    static void click(Vec2 pixel, int clicks = 1);
    static void scroll(int notches);
    void click_world(Vec2 place, int clicks = 1) const;
    /// Draws a frame, finds the button on it, and clicks that.
    void click_button(Command command);

    /// Runs frames of a sixtieth of a second. Drawing is slow without a screen, so it is left out.
    void wait(double seconds);
    void draw() { game_.draw(); }
    void resize(int width, int height);

private:
    struct DummyDrivers {
        DummyDrivers();
    };

    DummyDrivers drivers_;
    Window window_{960, 540};
    Speakers speakers_;
    Game game_;
};

}  // namespace nightjar::test

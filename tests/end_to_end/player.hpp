#pragma once

#include <filesystem>

#include "app/game.hpp"
#include "support/levels.hpp"

namespace nightjar::test {

/// Plays the real game through SDL's event queue, with SDL's dummy screen and speakers.
class Player {
public:
    explicit Player(const std::filesystem::path& level, Screen first_screen = Screen::briefing);

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Operative& heron() const { return game_.state().operatives[0]; }

    /// Where this player's saves go, in place of the real user's folder.
    [[nodiscard]] std::filesystem::path saves() const { return home_.path() / "saves"; }

    static void key(SDL_Scancode code, bool down);
    static void press(SDL_Scancode code);
    static void click(Vec2 pixel, int clicks = 1);
    static void right_click(Vec2 pixel);
    static void point_at(Vec2 pixel);
    static void drag(Vec2 from, Vec2 to);
    static void type(const std::string& text);
    static void scroll(int notches);
    void click_world(Vec2 place, int clicks = 1) const;
    /// Draws a frame, finds the button on it, and clicks that.
    void click_button(Command command, int number = 0);

    /// Runs frames of a sixtieth of a second. Drawing is slow without a screen, so it is left out.
    void wait(double seconds);
    void draw() { game_.draw(); }
    void resize(int width, int height);

private:
    struct DummyDrivers {
        DummyDrivers();
    };

    DummyDrivers drivers_;
    Scratch home_;
    Window window_{960, 540};
    Speakers speakers_;
    Game game_;
};

}  // namespace nightjar::test

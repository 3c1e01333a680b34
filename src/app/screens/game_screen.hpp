#pragma once

#include <optional>

#include "app/screens/screens.hpp"

namespace nightjar::app {

constexpr ui::Input left_button = ui::Input::mouse(SDL_BUTTON_LEFT);
constexpr ui::Input escape_key = ui::Input::key(SDL_SCANCODE_ESCAPE);

/// A screen that has hotspots and obeys the player's bindings. A press goes to the first of
/// `click`, `press` and `act` that wants it.
class GameScreen : public ui::Screen {
public:
    explicit GameScreen(AppContext& context) : context_(context) {}

    ui::NextScreen handle(const ui::InputChange& change) override;

protected:
    virtual ui::NextScreen click(const ui::Hotspot& hotspot) = 0;
    /// Gives nothing if the screen has no use of its own for the input.
    virtual std::optional<ui::NextScreen> press(ui::Input /*input*/) { return std::nullopt; }
    /// Unless overridden, does the actions that work on every screen, such as help and quickload.
    virtual ui::NextScreen act(ui::Action action, int clicks);
    virtual void release(ui::Input /*input*/) {}

    /// Only while a mission is open.
    [[nodiscard]] Gameplay& play() const { return *context_.play; }

    AppContext& context_;

private:
    ui::NextScreen edit_this_level();
};

}  // namespace nightjar::app

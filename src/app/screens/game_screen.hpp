#pragma once

#include <optional>

#include "app/screens/screens.hpp"

namespace nightjar {

constexpr Input left_button = Input::mouse(SDL_BUTTON_LEFT);
constexpr Input escape_key = Input::key(SDL_SCANCODE_ESCAPE);

/// A screen that has hotspots and obeys the player's bindings. A press goes to the first of
/// `click`, `press` and `act` that wants it.
class GameScreen : public Screen {
public:
    explicit GameScreen(AppContext& context) : context_(context) {}

    NextScreen handle(const InputChange& change) override;

protected:
    virtual NextScreen click(const Hotspot& hotspot) = 0;
    /// Gives nothing if the screen has no use of its own for the input.
    virtual std::optional<NextScreen> press(Input /*input*/) { return std::nullopt; }
    /// Unless overridden, does the actions that work on every screen, such as help and quickload.
    virtual NextScreen act(Action action, int clicks);
    virtual void release(Input /*input*/) {}

    /// Only while a mission is open.
    [[nodiscard]] Gameplay& play() const { return *context_.play; }

    AppContext& context_;

private:
    NextScreen edit_this_level();
    NextScreen export_test();
};

}  // namespace nightjar

#pragma once

#include <compare>
#include <optional>
#include <string>
#include <string_view>

#include <SDL.h>

namespace nightjar::ui {

/// Something that can be pressed. Keys go by their place on the keyboard, not by what is printed
/// on them, and each way that a stick leans is an input of its own.
struct Input {
    enum class Kind { nothing, key, mouse, button, axis_down, axis_up };

    Kind kind = Kind::nothing;
    int code = 0;

    static constexpr Input key(SDL_Scancode key) { return {Kind::key, key}; }
    static constexpr Input mouse(int button) { return {Kind::mouse, button}; }
    static constexpr Input button(SDL_GameControllerButton button) {
        return {Kind::button, button};
    }

    /// A stick leans left or up for a negative `sign`. A trigger is only ever positive.
    static constexpr Input axis(SDL_GameControllerAxis axis, int sign) {
        return {sign < 0 ? Kind::axis_down : Kind::axis_up, axis};
    }

    [[nodiscard]] constexpr bool is_nothing() const { return kind == Kind::nothing; }
    [[nodiscard]] constexpr bool is_on_gamepad() const {
        return kind == Kind::button || kind == Kind::axis_down || kind == Kind::axis_up;
    }

    auto operator<=>(const Input&) const = default;
};

/// An input going down, being held long enough to repeat, or coming up.
struct InputChange {
    enum class Kind { press, repeat, release };

    Input input;
    Kind kind = Kind::press;
    /// 2 for the second half of a double-click.
    int clicks = 1;
};

/// What the settings file calls an input, which is the same on every keyboard layout.
std::string input_name(Input input);
std::optional<Input> input_named(std::string_view name, bool is_on_gamepad);

/// What the player sees: for a key, what is printed on their own keyboard.
std::string label_of(Input input);

}  // namespace nightjar::ui

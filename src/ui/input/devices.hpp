#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "platform/window.hpp"
#include "ui/input/bindings.hpp"

namespace nightjar::ui {

/// Follows the keyboard, the mouse and any gamepads. Goes by events, because SDL's own record
/// misses those that a test pushes.
class Devices {
public:
    /// The window and the bindings must outlive this.
    Devices(const platform::Window& window, const Bindings& bindings)
        : window_(window), bindings_(bindings) {}

    std::vector<InputChange> take(const SDL_Event& event);

    /// The last input pressed, each time that it has been held long enough to repeat in a menu.
    std::optional<Input> repeat(double seconds);

    /// Call when a page opens: a key that was down before is not meant for that page.
    void stop_repeating() { repeating_ = {}; }

    /// Forgets all that is held. Call when releases may go unseen, as when another window takes the
    /// focus.
    void release_all();

    [[nodiscard]] bool is_held(Input input) const { return held_.contains(input); }
    [[nodiscard]] bool is_held(Action action) const;
    [[nodiscard]] bool is_anything_held() const { return !held_.empty(); }

    /// Which way these actions are being pushed. The result is at most 1 long.
    [[nodiscard]] Vec2 direction(const DirectionActions& actions) const;

    /// Where the mouse is, in pixels. Nothing while it is outside the window, or ignored.
    [[nodiscard]] std::optional<Vec2> mouse() const { return mouse_; }
    /// Ignores the mouse until it next moves or clicks.
    void ignore_mouse() { mouse_.reset(); }

    [[nodiscard]] bool is_using_gamepad() const { return is_using_gamepad_; }
    /// What to press for each action on the device in use.
    [[nodiscard]] KeyLabels key_labels() const;

private:
    InputChange set_held(Input input, bool is_down, int clicks = 1);
    std::vector<InputChange> move_axis(const SDL_ControllerAxisEvent& motion);
    void unplug(SDL_JoystickID gamepad);
    [[nodiscard]] float strength_of(Action action) const;

    const platform::Window& window_;
    const Bindings& bindings_;
    platform::Subsystem gamepad_support_{SDL_INIT_GAMECONTROLLER};
    std::map<SDL_JoystickID, platform::Owned<SDL_GameController, SDL_GameControllerClose>>
        gamepads_;
    std::set<Input> held_;
    /// How far each stick and trigger is pushed, from 0 to 1.
    std::map<Input, float> axis_values_;
    std::optional<Vec2> mouse_;
    bool is_using_gamepad_ = false;
    Input repeating_;
    double seconds_to_repeat_ = 0;
};

}  // namespace nightjar::ui

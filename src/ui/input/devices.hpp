#pragma once

#include <map>
#include <optional>
#include <set>
#include <vector>

#include "platform/window.hpp"
#include "ui/input/bindings.hpp"

namespace nightjar {

/// An input going down or coming up.
struct Change {
    Input input;
    bool is_press = true;
    /// 2 for the second half of a double-click.
    int clicks = 1;
};

/// Follows the keyboard, the mouse and any gamepads. It goes by events, because SDL's own record
/// misses those that a test pushes.
class Devices {
public:
    /// Both must outlive it.
    Devices(const Window& window, const Bindings& bindings)
        : window_(window), bindings_(bindings) {}

    std::vector<Change> take(const SDL_Event& event);

    /// The last input pressed, each time that it has been held long enough to repeat in a menu.
    std::optional<Input> repeat(double seconds);

    /// A key that was down before a page opened is not meant for that page.
    void stop_repeating() { repeating_ = {}; }

    /// For when releases may go unseen, as when another window takes the focus.
    void release_all();

    [[nodiscard]] bool is_held(Input input) const { return held_.contains(input); }
    [[nodiscard]] bool is_held(Action action) const;
    [[nodiscard]] bool is_anything_held() const { return !held_.empty(); }

    /// Which way these actions are being pushed. The result is at most 1 long.
    [[nodiscard]] Vec2 direction(const DirectionActions& actions) const;

    /// In pixels. Nothing once the mouse has left the window, or has been put aside.
    [[nodiscard]] std::optional<Vec2> mouse() const { return mouse_; }
    /// Until it next moves or clicks.
    void put_mouse_aside() { mouse_.reset(); }

    [[nodiscard]] bool is_using_gamepad() const { return is_using_gamepad_; }

private:
    void set_held(Change change, std::vector<Change>& changes);
    void lean(const SDL_ControllerAxisEvent& motion, std::vector<Change>& changes);
    void unplug(SDL_JoystickID gamepad);
    [[nodiscard]] float strength_of(Action action) const;

    const Window& window_;
    const Bindings& bindings_;
    Subsystem gamepad_support_{SDL_INIT_GAMECONTROLLER};
    std::map<SDL_JoystickID, Owned<SDL_GameController, SDL_GameControllerClose>> gamepads_;
    std::set<Input> held_;
    /// How far each stick and trigger is pushed, from 0 to 1.
    std::map<Input, float> leans_;
    std::optional<Vec2> mouse_;
    bool is_using_gamepad_ = false;
    Input repeating_;
    double seconds_to_repeat_ = 0;
};

}  // namespace nightjar

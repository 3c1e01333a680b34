#pragma once

#include "end_to_end/player.hpp"

namespace nightjar::test {

/// One of SDL's virtual gamepads, which is plugged in for as long as it lives.
class Gamepad {
public:
    explicit Gamepad(Player& player);
    ~Gamepad();
    Gamepad(const Gamepad&) = delete;
    Gamepad& operator=(const Gamepad&) = delete;

    void press(SDL_GameControllerButton button);
    /// Each part of the direction is from -1 to 1.
    void lean_left_stick(Vec2 direction) { lean(SDL_CONTROLLER_AXIS_LEFTX, direction); }
    void lean_right_stick(Vec2 direction) { lean(SDL_CONTROLLER_AXIS_RIGHTX, direction); }
    void hold_trigger(SDL_GameControllerAxis trigger, bool is_held);

    /// Moves the focus to a label with the D-pad, and presses A.
    void choose(const std::string& label);

private:
    void lean(SDL_GameControllerAxis across, Vec2 direction);

    Player& player_;
    int device_;
    SDL_Joystick* joystick_;
};

}  // namespace nightjar::test

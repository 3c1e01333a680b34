#include "end_to_end/gamepad.hpp"

namespace nightjar::test {

Gamepad::Gamepad(Player& player)
    : player_(player),
      device_(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0)),
      joystick_(checked(SDL_JoystickOpen(device_), "plug in a virtual gamepad")) {
    hold_trigger(SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
    hold_trigger(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
}

Gamepad::~Gamepad() {
    SDL_JoystickClose(joystick_);
    SDL_JoystickDetachVirtual(device_);
}

void Gamepad::press(SDL_GameControllerButton button) {
    for (const int state : {SDL_PRESSED, SDL_RELEASED}) {
        SDL_JoystickSetVirtualButton(joystick_, button, static_cast<Uint8>(state));
        player_.settle();
    }
}

void Gamepad::lean(SDL_GameControllerAxis across, Vec2 direction) {
    const Vec2 raw = direction * SDL_JOYSTICK_AXIS_MAX;
    SDL_JoystickSetVirtualAxis(joystick_, across, static_cast<Sint16>(raw.x));
    SDL_JoystickSetVirtualAxis(joystick_, across + 1, static_cast<Sint16>(raw.y));
    player_.settle();
}

void Gamepad::hold_trigger(SDL_GameControllerAxis trigger, bool is_held) {
    SDL_JoystickSetVirtualAxis(joystick_, trigger,
                               is_held ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
    player_.settle();
}

void Gamepad::choose(const std::string& label) {
    player_.move_focus_to(label, [this] { press(SDL_CONTROLLER_BUTTON_DPAD_DOWN); });
    press(SDL_CONTROLLER_BUTTON_A);
}

}  // namespace nightjar::test

#include "ui/input/devices.hpp"

#include <algorithm>

namespace nightjar {
namespace {

/// A stick counts as pressed beyond the first, and until it is back within the second.
constexpr float pressing_lean = 0.55F;
constexpr float releasing_lean = 0.35F;
/// A worn stick does not come back to the very middle.
constexpr float dead_zone = 0.22F;
constexpr double seconds_before_repeat = 0.4;
constexpr double seconds_between_repeats = 0.09;

}  // namespace

std::vector<Change> Devices::take(const SDL_Event& event) {
    std::vector<Change> changes;
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat == 0 && event.key.keysym.scancode != SDL_SCANCODE_UNKNOWN) {
                set_held({Input::key(event.key.keysym.scancode), event.type == SDL_KEYDOWN},
                         changes);
            }
            break;
        case SDL_MOUSEMOTION:
            mouse_ = window_.to_pixels(event.motion.x, event.motion.y);
            is_using_gamepad_ = false;
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            mouse_ = window_.to_pixels(event.button.x, event.button.y);
            set_held({Input::mouse(event.button.button), event.type == SDL_MOUSEBUTTONDOWN,
                      event.button.clicks},
                     changes);
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
                put_mouse_aside();
            }
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            set_held({{Input::Kind::button, event.cbutton.button},
                      event.type == SDL_CONTROLLERBUTTONDOWN},
                     changes);
            break;
        case SDL_CONTROLLERAXISMOTION:
            lean(event.caxis, changes);
            break;
        case SDL_CONTROLLERDEVICEADDED:
            if (SDL_GameController* gamepad = SDL_GameControllerOpen(event.cdevice.which)) {
                gamepads_[SDL_JoystickGetDeviceInstanceID(event.cdevice.which)].reset(gamepad);
            }
            break;
        case SDL_CONTROLLERDEVICEREMOVED:
            unplug(event.cdevice.which);
            break;
        default:
            break;
    }
    return changes;
}

void Devices::set_held(Change change, std::vector<Change>& changes) {
    changes.push_back(change);
    if (!change.is_press) {
        held_.erase(change.input);
        return;
    }
    held_.insert(change.input);
    repeating_ = change.input;
    seconds_to_repeat_ = seconds_before_repeat;
    is_using_gamepad_ = change.input.is_on_gamepad();
    if (is_using_gamepad_) {
        put_mouse_aside();
    }
}

void Devices::lean(const SDL_ControllerAxisEvent& motion, std::vector<Change>& changes) {
    for (const int sign : {-1, 1}) {
        const Input input = Input::axis(static_cast<SDL_GameControllerAxis>(motion.axis), sign);
        const float share = static_cast<float>(sign * motion.value) / SDL_JOYSTICK_AXIS_MAX;
        leans_[input] = std::clamp(share, 0.0F, 1.0F);
        if (is_held(input) ? share < releasing_lean : share > pressing_lean) {
            set_held({input, !is_held(input)}, changes);
        }
    }
}

void Devices::unplug(SDL_JoystickID gamepad) {
    gamepads_.erase(gamepad);
    std::erase_if(held_, [](Input input) { return input.is_on_gamepad(); });
    leans_.clear();
    is_using_gamepad_ = false;
}

std::optional<Input> Devices::repeat(double seconds) {
    seconds_to_repeat_ -= seconds;
    if (!is_held(repeating_) || seconds_to_repeat_ > 0) {
        return std::nullopt;
    }
    seconds_to_repeat_ = seconds_between_repeats;
    return repeating_;
}

void Devices::release_all() {
    held_.clear();
    leans_.clear();
}

bool Devices::is_held(Action action) const {
    return std::ranges::any_of(bindings_.of(action), [this](Input one) { return is_held(one); });
}

float Devices::strength_of(Action action) const {
    float strength = 0;
    for (const Input input : bindings_.of(action)) {
        if (const auto found = leans_.find(input); found != leans_.end()) {
            strength = std::max(strength, found->second);
        } else if (is_held(input)) {
            strength = 1;
        }
    }
    return strength;
}

Vec2 Devices::direction(const DirectionActions& actions) const {
    const auto [up, left, down, right] = actions;
    const Vec2 sum{strength_of(right) - strength_of(left), strength_of(down) - strength_of(up)};
    return length(sum) < dead_zone ? Vec2{} : limited(sum, 1);
}

}  // namespace nightjar

#include "ui/input/devices.hpp"

#include <algorithm>

#include "ui/input/prompts.hpp"

namespace nightjar::ui {
namespace {

/// A stick counts as pressed beyond one threshold, and until it is back within the other.
constexpr float press_threshold = 0.55F;
constexpr float release_threshold = 0.35F;
/// A worn stick does not come back to the very middle.
constexpr float dead_zone = 0.22F;
constexpr double seconds_before_repeat = 0.4;
constexpr double seconds_between_repeats = 0.09;

}  // namespace

std::vector<InputChange> Devices::take(const SDL_Event& event) {
    switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.repeat == 0 && event.key.keysym.scancode != SDL_SCANCODE_UNKNOWN) {
                return {set_held(Input::key(event.key.keysym.scancode), event.type == SDL_KEYDOWN)};
            }
            break;
        case SDL_MOUSEMOTION:
            mouse_ = window_.to_pixels(event.motion.x, event.motion.y);
            is_using_gamepad_ = false;
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            mouse_ = window_.to_pixels(event.button.x, event.button.y);
            return {set_held(Input::mouse(event.button.button), event.type == SDL_MOUSEBUTTONDOWN,
                             event.button.clicks)};
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) {
                ignore_mouse();
            }
            break;
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            return {set_held({Input::Kind::button, event.cbutton.button},
                             event.type == SDL_CONTROLLERBUTTONDOWN)};
        case SDL_CONTROLLERAXISMOTION:
            return move_axis(event.caxis);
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
    return {};
}

InputChange Devices::set_held(Input input, bool is_down, int clicks) {
    if (!is_down) {
        held_.erase(input);
        return {input, InputChange::Kind::release, clicks};
    }
    held_.insert(input);
    repeating_ = input;
    seconds_to_repeat_ = seconds_before_repeat;
    is_using_gamepad_ = input.is_on_gamepad();
    if (is_using_gamepad_) {
        ignore_mouse();
    }
    return {input, InputChange::Kind::press, clicks};
}

std::vector<InputChange> Devices::move_axis(const SDL_ControllerAxisEvent& motion) {
    std::vector<InputChange> changes;
    for (const int sign : {-1, 1}) {
        const Input input = Input::axis(static_cast<SDL_GameControllerAxis>(motion.axis), sign);
        const float share = static_cast<float>(sign * motion.value) / SDL_JOYSTICK_AXIS_MAX;
        axis_values_[input] = std::clamp(share, 0.0F, 1.0F);
        if (is_held(input) ? share < release_threshold : share > press_threshold) {
            changes.push_back(set_held(input, !is_held(input)));
        }
    }
    return changes;
}

void Devices::unplug(SDL_JoystickID gamepad) {
    gamepads_.erase(gamepad);
    std::erase_if(held_, [](Input input) { return input.is_on_gamepad(); });
    axis_values_.clear();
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
    axis_values_.clear();
}

bool Devices::is_held(Action action) const {
    return std::ranges::any_of(bindings_.of(action), [this](Input one) { return is_held(one); });
}

float Devices::strength_of(Action action) const {
    float strength = 0;
    for (const Input input : bindings_.of(action)) {
        if (const auto found = axis_values_.find(input); found != axis_values_.end()) {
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

KeyLabels Devices::key_labels() const {
    return Prompts{bindings_, is_using_gamepad_}.all();
}

}  // namespace nightjar::ui

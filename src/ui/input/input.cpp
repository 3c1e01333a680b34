#include "ui/input/input.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include <fmt/format.h>

#include "core/index.hpp"
#include "core/text.hpp"
#include "platform/keyboard.hpp"

namespace nightjar::ui {
namespace {

constexpr std::array<std::string_view, 5> mouse_names{"Click", "Middle-click", "Right-click",
                                                      "Mouse 4", "Mouse 5"};

/// In the order of `SDL_GameControllerButton`.
constexpr auto button_names =
    std::to_array<std::string_view>({"A", "B", "X", "Y", "Back", "Guide", "Start", "L3", "R3", "LB",
                                     "RB", "Pad up", "Pad down", "Pad left", "Pad right"});

/// In the order of `SDL_GameControllerAxis`.
constexpr std::array<std::string_view, 4> axis_down_names{"L stick left", "L stick up",
                                                          "R stick left", "R stick up"};
constexpr std::array<std::string_view, 6> axis_up_names{
    "L stick right", "L stick down", "R stick right", "R stick down", "LT", "RT"};

std::string listed_name(std::span<const std::string_view> names, int index, const char* noun) {
    return index < count_of(names) ? std::string(names[index])
                                   : fmt::format("{} {}", noun, index + 1);
}

std::string key_name(SDL_Scancode code) {
    // SDL gives some keys no name, and a few the name of another.
    const char* name = SDL_GetScancodeName(code);
    return SDL_GetScancodeFromName(name) == code ? name
                                                 : fmt::format("Key {}", static_cast<int>(code));
}

std::vector<Input> all_inputs() {
    constexpr int most_mouse_buttons = 32;
    std::vector<Input> inputs;
    const auto add = [&](Input::Kind kind, int first, int end) {
        for (int code = first; code < end; ++code) {
            inputs.push_back({kind, code});
        }
    };
    add(Input::Kind::key, 1, SDL_NUM_SCANCODES);
    add(Input::Kind::mouse, 1, most_mouse_buttons);
    add(Input::Kind::button, 0, SDL_CONTROLLER_BUTTON_MAX);
    add(Input::Kind::axis_down, 0, count_of(axis_down_names));
    add(Input::Kind::axis_up, 0, count_of(axis_up_names));
    return inputs;
}

}  // namespace

std::string input_name(Input input) {
    switch (input.kind) {
        case Input::Kind::key:
            return key_name(static_cast<SDL_Scancode>(input.code));
        case Input::Kind::mouse:
            return listed_name(mouse_names, input.code - 1, "Mouse");
        case Input::Kind::button:
            return listed_name(button_names, input.code, "Button");
        case Input::Kind::axis_down:
            return listed_name(axis_down_names, input.code, "Axis");
        case Input::Kind::axis_up:
            return listed_name(axis_up_names, input.code, "Axis");
        case Input::Kind::nothing:
            break;
    }
    return {};
}

std::optional<Input> input_named(std::string_view name, bool is_on_gamepad) {
    for (const Input input : all_inputs()) {
        if (input.is_on_gamepad() == is_on_gamepad && same_word(input_name(input), name)) {
            return input;
        }
    }
    return std::nullopt;
}

std::string label_of(Input input) {
    const auto scancode = static_cast<SDL_Scancode>(input.code);
    if (input.kind != Input::Kind::key) {
        return input_name(input);
    }
    if (scancode == SDL_SCANCODE_ESCAPE || scancode == SDL_SCANCODE_RETURN) {
        return scancode == SDL_SCANCODE_ESCAPE ? "Esc" : "Enter";
    }
    // SDL has no name for a dead key, and with no window open does not know the layout.
    std::string printed = SDL_GetKeyName(SDL_GetKeyFromScancode(scancode));
    printed = printed.empty() ? platform::character_on_key(scancode) : printed;
    return printed.empty() ? input_name(input) : printed;
}

}  // namespace nightjar::ui

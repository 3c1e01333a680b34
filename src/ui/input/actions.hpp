#pragma once

#include <array>
#include <span>
#include <string_view>

#include "ui/input/action.hpp"
#include "ui/input/input.hpp"

namespace nightjar {

/// Each action has two slots for the keyboard and the mouse, and then one for the gamepad.
constexpr int slot_count = 3;
constexpr int gamepad_slot = 2;
using Slots = std::array<Input, slot_count>;

struct BindableAction {
    Action action;
    /// The action's name in the settings file, and between braces in a level's text.
    std::string_view name;
    std::string_view label;
    Slots defaults;
    /// The heading that this row is the first under, if any.
    std::string_view group = {};
};

/// Every action, in the order that the settings page lists them.
std::span<const BindableAction> bindable_actions();

const BindableAction& row_of(Action action);

}  // namespace nightjar

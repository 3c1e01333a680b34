#pragma once

#include <array>
#include <map>
#include <optional>
#include <span>
#include <string_view>

#include "ui/input/action.hpp"
#include "ui/input/input.hpp"

namespace nightjar::ui {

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
    /// A gamepad has too few buttons. Unless the action is given one, it is done by this other
    /// action's button, while the one for running is held.
    std::optional<Action> shift_of = {};
};

/// Every action, in the order that the settings page lists them.
std::span<const BindableAction> bindable_actions();

const BindableAction& row_of(Action action);

/// Which inputs do what. No input does two things.
class Bindings {
public:
    /// The default bindings.
    Bindings();

    [[nodiscard]] const Slots& of(Action action) const { return slots_.at(action); }
    [[nodiscard]] std::optional<Action> action_of(Input input) const;
    /// The same, for while the button for running is held.
    [[nodiscard]] std::optional<Action> shifted_action_of(Input input) const;

    /// Puts an input in a slot, taking it from whichever action had it.
    void bind(Action action, int slot, Input input);

    /// Like `bind`, but the action that loses the input gets what was in the slot. Returns that
    /// action, if there was one.
    std::optional<Action> swap_in(Action action, int slot, Input input);

    bool operator==(const Bindings&) const = default;

private:
    /// Null if the input is not bound.
    Input* slot_holding(Input input);

    std::map<Action, Slots> slots_;
};

}  // namespace nightjar::ui

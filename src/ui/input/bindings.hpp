#pragma once

#include <map>
#include <optional>

#include "ui/input/actions.hpp"

namespace nightjar {

/// Which inputs do what. No input does two things.
class Bindings {
public:
    /// The default bindings.
    Bindings();

    [[nodiscard]] const Slots& of(Action action) const { return slots_.at(action); }
    [[nodiscard]] std::optional<Action> action_of(Input input) const;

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

}  // namespace nightjar

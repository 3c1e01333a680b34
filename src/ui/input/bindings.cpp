#include "ui/input/bindings.hpp"

#include <algorithm>

namespace nightjar {

Bindings::Bindings() {
    for (const BindableAction& row : bindable_actions()) {
        slots_[row.action] = row.defaults;
    }
}

std::optional<Action> Bindings::action_of(Input input) const {
    for (const BindableAction& row : bindable_actions()) {
        if (!input.is_nothing() && std::ranges::count(of(row.action), input) > 0) {
            return row.action;
        }
    }
    return std::nullopt;
}

Input* Bindings::slot_holding(Input input) {
    const std::optional<Action> owner = action_of(input);
    return owner ? std::ranges::find(slots_.at(*owner), input) : nullptr;
}

void Bindings::bind(Action action, int slot, Input input) {
    if (Input* old_place = slot_holding(input)) {
        *old_place = {};
    }
    slots_.at(action)[slot] = input;
}

std::optional<Action> Bindings::swap_in(Action action, int slot, Input input) {
    const std::optional<Action> owner = action_of(input);
    Input& place = slots_.at(action)[slot];
    if (Input* old_place = slot_holding(input)) {
        *old_place = place;
    }
    place = input;
    return owner == action ? std::nullopt : owner;
}

}  // namespace nightjar

#pragma once

// The tasks that an operative has a key and a button for.

#include <vector>

#include "sim/world.hpp"
#include "ui/input/action.hpp"

namespace nightjar::ui {

struct Tool {
    Action action;
    /// The task that the action gives now.
    level::OrderKind task;
};

/// An operative's tools, in the order of their buttons.
std::vector<Tool> tools_of(const sim::Mission& mission, const sim::State& state, int operative,
                           bool is_planning);

/// Whether the key for crawling gets an operative out of a vehicle instead. In a plan, that goes by
/// where the plan leaves them.
bool offers_leaving(const sim::Mission& mission, const sim::State& state, int operative,
                    bool is_planning);

/// A gamepad has too few buttons, so the pistol's steps through the pistol and each tool that has
/// no button of its own. These are those tools, in order.
std::vector<Tool> tools_on_pistol_key(std::vector<Tool> tools, const KeyLabels& keys);

}  // namespace nightjar::ui

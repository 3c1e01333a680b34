#pragma once

// Telling the player what to press, in the words of the device that they are holding.

#include "ui/input/bindings.hpp"

namespace nightjar::ui {

struct Prompts {
    const Bindings& bindings;
    bool is_for_gamepad = false;
    /// Without a mouse, a key is named in place of a mouse button.
    bool has_mouse = true;

    /// What to press for an action. Empty if the device cannot do it.
    [[nodiscard]] std::string of(Action action) const;
    /// The same, but a tool with no key of its own is reached by the pistol's.
    [[nodiscard]] std::string of_tool(Action action) const;

    /// For actions that go together: `W A S D`, or `Left stick`.
    [[nodiscard]] std::string of_group(std::span<const Action> actions) const;

    [[nodiscard]] KeyLabels all() const;

    /// Replaces `{crawl}` and its like in a level's text. Other braces are left as they are.
    [[nodiscard]] std::string fill_in(std::string text) const;
};

}  // namespace nightjar::ui

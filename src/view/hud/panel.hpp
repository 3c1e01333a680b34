#pragma once

#include <optional>
#include <string>
#include <vector>

#include "view/hud/command.hpp"
#include "view/kit/kit.hpp"

namespace nightjar {

/// A menu, briefing or result: a column of text and choices over the dimmed world.
struct Panel {
    struct Row {
        std::string name;
        std::string value;
    };

    struct Choice {
        std::string label;
        Command command;
        int number = 0;
        /// A smaller second line. May be empty.
        std::string detail = {};
    };

    bool has_logo = false;
    std::string title = {};
    Color title_color = {};
    std::string body = {};
    std::vector<Row> rows = {};
    /// The text in a box that the player is typing into.
    std::optional<std::string> entry = {};
    std::vector<Choice> choices = {};
};

/// Returns a hotspot for each choice, in order.
Hotspots draw_panel(Kit& kit, const Panel& panel, int focus);

}  // namespace nightjar

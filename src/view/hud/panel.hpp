#pragma once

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
    };

    bool has_logo = false;
    std::string title = {};
    Color title_color = {};
    std::string body = {};
    std::vector<Row> rows = {};
    std::vector<Choice> choices = {};
};

/// Returns a hotspot for each choice, in order.
Hotspots draw_panel(Kit& kit, const Panel& panel, int focus);

}  // namespace nightjar

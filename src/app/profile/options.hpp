#pragma once

// The settings as the menu offers them.

#include <functional>
#include <string>
#include <vector>

#include "app/profile/settings.hpp"
#include "ui/menus/page.hpp"

namespace nightjar::app {

enum class SettingsTab { display, sound, difficulty, access, controls };

struct Option {
    SettingsTab tab;
    std::string label;
    std::string help;
    ui::Control::Look look;
    /// A label for each value. Any beyond `choosable` can be shown but not chosen.
    std::vector<std::string> values;
    int choosable = 0;
    std::function<int(const Settings&)> get;
    std::function<void(Settings&, int)> set;
};

const std::vector<Option>& options();

/// Easy, Normal, Hard or Custom.
std::string label_of(const sim::Difficulty& difficulty);

}  // namespace nightjar::app

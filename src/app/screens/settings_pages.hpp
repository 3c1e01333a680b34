#pragma once

#include "app/profile/settings.hpp"
#include "app/screens/menu.hpp"

namespace nightjar {

/// `remark` says what the last rebinding did to another action. It may be empty.
Page settings_page(const Settings& settings, int tab, const std::string& remark);

/// A slot that is waiting for its new input.
struct Rebinding {
    Action action = Action::point;
    int slot = 0;
    /// It gives up by itself, since any way of saying "cancel" might be the input that is wanted.
    double seconds_left = 6;
};

Page rebinding_page(const Rebinding& rebinding);

}  // namespace nightjar

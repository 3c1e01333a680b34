#pragma once

// The words and choices of the screens for saving and loading.

#include "timeline/save_store.hpp"
#include "view/hud/panel.hpp"

namespace nightjar {

/// What those screens show.
struct SaveDesk {
    /// As of when the screen was opened, newest first.
    std::vector<SaveInfo> saves;
    int page = 0;
    /// The name being typed.
    std::string name;
    /// What has just gone wrong. May be empty.
    std::string fault;
    /// The save that one more press of Delete removes.
    int doomed = none;
};

/// Minutes and seconds of play.
std::string clock_text(int ticks);

Panel save_panel(const SaveDesk& desk);
Panel load_panel(const SaveDesk& desk);

/// Names the damaged saves in the desk, and offers the whole one that follows them, if any.
Panel offer_panel(const SaveDesk& desk);

}  // namespace nightjar

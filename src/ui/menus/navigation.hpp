#pragma once

// Moving about a page without a mouse.

#include <optional>

#include "ui/input/input.hpp"
#include "ui/menus/page_view.hpp"

namespace nightjar::ui {

/// Menu keys cannot be rebound, so that no choice of keys can lock a player out of the menus.
enum class MenuKey {
    up,
    down,
    left,
    right,
    accept,
    back,
    previous_tab,
    next_tab,
    page_up,
    page_down
};

/// Letters and the space bar count only `with_letters`.
std::optional<MenuKey> menu_key_of(Input input, bool with_letters);

/// Whether holding the input down should act again and again.
bool repeats_in_menus(Input input);

/// In the units of a 1280x720 screen.
constexpr float scroll_step = 60;
constexpr float scroll_page = 240;

/// On a page with tabs, they are line 0.
constexpr int first_line_below_tabs = 1;

/// Where the player is on a page.
struct MenuCursor {
    /// Moves the focus or the scroll, or else returns what the key chooses.
    std::optional<Command> navigate(const Page& page, MenuKey key);
    /// Brings the focus back on to a page that may have shrunk.
    void keep_on(const Page& page);
    void open_tab(int index);

    int tab = 0;
    Focus focus = {};
    Scroll scroll = {};
};

}  // namespace nightjar::ui

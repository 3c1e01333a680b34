#pragma once

// Moving about a page without a mouse.

#include <optional>

#include "ui/input/input.hpp"
#include "ui/menus/page_view.hpp"

namespace nightjar {

enum class Screen {
    loading,
    title,
    editing,
    briefing,
    playing,
    won,
    lost,
    /// A replay, on its own or over a debrief.
    watching,
    // These open over another screen, and go back to it.
    missions,
    menu,
    why,
    epilogue,
    help,
    settings,
    rebinding,
    save,
    load,
    offer,
    question,
};

/// Those with the title's scenery behind them, and no mission.
constexpr bool is_front(Screen screen) {
    return screen == Screen::title || screen == Screen::missions;
}

constexpr bool is_a_page(Screen screen) {
    return screen != Screen::loading && screen != Screen::playing && screen != Screen::watching &&
           screen != Screen::editing;
}

/// An open screen, and where the player is in it.
struct Menu {
    Screen screen = Screen::title;
    int tab = 0;
    Focus focus = {};
    Scroll scroll = {};
};

/// These cannot be rebound, so that no choice of keys can lock a player out of the menus.
enum class MenuKey { up, down, left, right, accept, back, last_tab, next_tab, page_up, page_down };

constexpr bool is_repeatable(MenuKey key) {
    return key <= MenuKey::right || key >= MenuKey::page_up;
}

/// With `spares_text`, letters and the space bar are not menu keys.
std::optional<MenuKey> menu_key_of(Input input, bool spares_text);

/// Moves the focus or the scroll, or else returns what the key chooses.
std::optional<Choice> navigate(Menu& menu, const Page& page, MenuKey key);

/// For when the page may have shrunk.
void keep_focus_on(const Page& page, Menu& menu);

void turn_to_tab(Menu& menu, int tab);

/// In the units of a 1280x720 screen.
constexpr float scroll_step = 60;
constexpr float scroll_page = 240;

inline Control link(std::string label, Screen screen) {
    return {std::move(label), MenuCommand::open, static_cast<int>(screen)};
}

inline Control back_button() {
    return {"Back", MenuCommand::back};
}

std::vector<Control> tabs_of(const std::vector<std::string>& labels, int open);

}  // namespace nightjar

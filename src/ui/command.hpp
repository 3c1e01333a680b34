#pragma once

// What the parts of the HUD and of menus ask for when they are clicked or chosen.

#include <functional>
#include <variant>
#include <vector>

#include "core/geometry.hpp"
#include "core/index.hpp"
#include "ui/input/action.hpp"
#include "ui/screen.hpp"

namespace nightjar::ui {

/// Does what the action's key would do.
struct PressAction {
    Action action;
};

/// Looks at the place that was clicked on the minimap.
struct PanToMinimap {};

/// Looks at the next objective.
struct PanToObjective {};

/// Looks at whoever the second view is pinned on.
struct PanToPinned {};

/// Goes to the moment under the mouse on the scrubber, for as long as the button is held.
struct Seek {};

/// Does what Esc does in a menu.
struct GoBack {};

struct OpenTab {
    int tab = 0;
};

struct ScrollPages {
    /// Negative is up.
    int pages = 0;
};

/// Changes a toggle, a chooser or a slider.
struct SetValue {
    std::function<void(int)> set;
    int value = 0;
    /// Whether the value goes on following the mouse while its button is held.
    bool is_draggable = false;
};

/// Any other button of a menu: it does the screen's own work, and says where to go next.
using Callback = std::function<NextScreen()>;

using Command = std::variant<PressAction, PanToMinimap, PanToObjective, PanToPinned, Seek, GoBack,
                             OpenTab, ScrollPages, SetValue, Callback>;

/// A control on a page: which line of controls it is in, and where along that line.
struct Focus {
    int line = 0;
    int column = 0;

    bool operator==(const Focus&) const = default;
};

constexpr Focus nowhere{none, none};

/// A part of the screen that takes clicks.
struct Hotspot {
    Rect rect;
    Command command;
    Focus focus = nowhere;
};

using Hotspots = std::vector<Hotspot>;

/// The topmost hotspot at a pixel, or null.
inline const Hotspot* hotspot_at(const Hotspots& hotspots, Vec2 pixel) {
    for (int index = count_of(hotspots) - 1; index >= 0; --index) {
        if (contains(hotspots[index].rect, pixel)) {
            return &hotspots[index];
        }
    }
    return nullptr;
}

}  // namespace nightjar::ui

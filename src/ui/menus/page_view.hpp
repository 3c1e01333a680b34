#pragma once

#include "render/render_context.hpp"
#include "ui/menus/page.hpp"

namespace nightjar::ui {

/// How far a page's rows have been scrolled, in the units of a 1280x720 screen.
struct Scroll {
    float offset = 0;
    /// The next frame scrolls as far as it must to show the focused row.
    bool seeks_focus = true;
};

/// The names of the keys that work a page. The names are empty for a player using the mouse.
struct PageKeys {
    std::string accept = {};
    std::string turn_tab = {};
};

/// The part of the screen beside a column of this width.
Rect space_beside(const render::RenderContext& gfx, float page_width);

/// Returns what can be clicked, and keeps `scroll` within its limits.
Hotspots draw_page(render::RenderContext& gfx, const Page& page, Focus focus, Scroll& scroll,
                   const PageKeys& keys);

/// The loading screen, with a bar that is `progress` full.
void draw_loading(render::RenderContext& gfx, const std::string& title, const std::string& step,
                  float progress);

}  // namespace nightjar::ui

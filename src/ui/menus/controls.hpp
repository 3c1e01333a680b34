#pragma once

#include "render/render_context.hpp"
#include "ui/menus/page.hpp"

namespace nightjar::ui {

/// Draws a page's controls a line at a time, in the order of `lines_of`, and gathers their
/// hotspots.
class ControlPainter {
public:
    /// `accept` names the key that works the focused button, and may be empty.
    ControlPainter(render::RenderContext& gfx, Focus focus, std::string accept)
        : gfx_(gfx), focus_(focus), accept_(std::move(accept)) {}

    /// Draws controls side by side, in equal shares of the rectangle.
    void draw_all(std::span<const Control> controls, Rect rect);
    void draw_tabs(std::span<const Control> tabs, Rect rect);
    void draw(const Control& control, int column, Rect rect);
    /// Makes a control that the caller draws clickable. A click chooses `value`.
    void add_hotspot(const Control& control, int column, Rect rect, int value = 0);
    void end_line() { ++line_; }

    [[nodiscard]] bool line_has_focus() const { return focus_.line == line_; }
    [[nodiscard]] bool has_focus(int column) const { return focus_ == Focus{line_, column}; }
    [[nodiscard]] Hotspots& hotspots() { return hotspots_; }

private:
    void draw_button(const Control& control, int column, Rect rect);
    void draw_toggle(const Control& control, int column, Rect rect);
    void draw_chooser(const Control& control, int column, Rect rect);
    void draw_slider(const Control& control, int column, Rect rect);

    render::RenderContext& gfx_;
    Focus focus_;
    std::string accept_;
    int line_ = 0;
    Hotspots hotspots_;
};

}  // namespace nightjar::ui

#pragma once

// Tools turn the mouse into edits. They know nothing of SDL or of panels.

#include "core/angle.hpp"
#include "editor/document/document.hpp"

namespace nightjar::editor {

/// Rounds lengths and angles to the grid or, with no grid, to centimetres and whole degrees.
struct Snap {
    /// The spacing of the grid in metres, or 0 for none.
    float grid = 0.5F;

    [[nodiscard]] float step() const { return grid > 0 ? grid : 0.01F; }
    [[nodiscard]] float length(float metres) const { return std::round(metres / step()) * step(); }
    /// A snapped length of at least one step.
    [[nodiscard]] float extent(float metres) const { return std::max(length(metres), step()); }
    [[nodiscard]] Vec2 point(Vec2 place) const { return {length(place.x), length(place.y)}; }

    [[nodiscard]] float heading(float degrees) const {
        const float notch = grid > 0 ? 5 : 1;
        return wrap_heading(std::round(degrees / notch) * notch);
    }
};

/// The mouse over the map, in one frame.
struct Pointer {
    Vec2 at;
    /// Metres per UI unit, so that pieces are as easy to hit at any zoom.
    float unit = 0.05F;
    Snap snap = {};
    bool is_pressed = false;
    bool is_held = false;
    bool is_right_click = false;
    /// Whether Shift is down, which adds to the selection.
    bool adds = false;

    [[nodiscard]] Vec2 snapped() const { return snap.point(at); }

    [[nodiscard]] bool is_near(Vec2 place) const {
        constexpr float pick_radius = 7;
        return distance(at, place) <= pick_radius * unit;
    }
};

/// What a tool wants drawn over the map.
struct ToolOverlay {
    std::optional<Piece> hovered = {};
    std::optional<Rect> box = {};
    /// What a click would place, or the line being drawn.
    Geometries outlines = {};
    /// Handles that are the tool's own.
    std::vector<Vec2> corners = {};
    /// A size or an angle, to show beside the mouse.
    std::string measure = {};
};

class Tool {
public:
    virtual ~Tool() = default;

    /// Called in each frame that the mouse is over the map, or is held after a press on it.
    virtual ToolOverlay update(Document& document, const Pointer& pointer) = 0;

    /// Keeps what has been drawn so far, as Enter does.
    virtual void finish(Document& document) {
        document.commit();
        reset();
    }

    /// Undoes the last click of a series. Returns false if there is none.
    virtual bool undo_click(Document& /*document*/) { return false; }
    /// Whether a drag or a series of clicks is in progress.
    [[nodiscard]] virtual bool is_busy() const = 0;
    /// Abandons the drag or series of clicks. The caller drops the draft.
    virtual void reset() = 0;

    /// Instructions for the status bar.
    [[nodiscard]] virtual std::string instructions(const Document& document) const = 0;

    /// Whether the editor should switch back to the select tool.
    [[nodiscard]] virtual bool is_done() const { return false; }
};

}  // namespace nightjar::editor

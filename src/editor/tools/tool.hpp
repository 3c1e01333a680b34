#pragma once

// Tools turn the mouse into edits. They know nothing of SDL or of panels.

#include "editor/document/document.hpp"
#include "editor/tools/handles.hpp"

namespace nightjar {

/// The mouse over the map, in one frame.
struct Pointer {
    Vec2 at;
    /// Metres in one unit of the interface, so that things are as easy to hit at any zoom.
    float unit = 0.05F;
    Snap snap = {};
    bool is_pressed = false;
    bool is_held = false;
    bool is_right_click = false;
    /// Shift is down.
    bool adds = false;

    [[nodiscard]] Vec2 snapped() const { return snap.point(at); }

    [[nodiscard]] bool is_near(Vec2 place) const {
        constexpr float grasp = 7;
        return distance(at, place) <= grasp * unit;
    }
};

/// What a tool wants drawn over the map.
struct ToolMarks {
    std::optional<Piece> hovered = {};
    std::optional<Rect> box = {};
    /// What a click would place, or the line being drawn.
    std::optional<Figure> ghost = {};
    /// A size or an angle, to show beside the mouse.
    std::string measure = {};
};

class Tool {
public:
    virtual ~Tool() = default;

    /// Called in each frame that the mouse is over the map, or is held after a press on it.
    virtual ToolMarks update(Document& document, const Pointer& pointer) = 0;

    /// Keeps what has been drawn so far, as Enter does.
    virtual void finish(Document& document) = 0;

    /// Takes back the last click of a row. Returns false if there is none.
    virtual bool step_back(Document& /*document*/) { return false; }
    /// In the middle of a drag, or of a row of clicks.
    [[nodiscard]] virtual bool is_busy() const = 0;
    /// Forgets that. The caller drops the draft.
    virtual void reset() = 0;

    /// A line on how to use it.
    [[nodiscard]] virtual std::string advice(const Document& document) const = 0;

    /// It wants to hand back to the tool that selects.
    [[nodiscard]] virtual bool is_done() const { return false; }
};

}  // namespace nightjar

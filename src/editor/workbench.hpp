#pragma once

#include "editor/preview/preview.hpp"
#include "editor/preview/studies.hpp"
#include "editor/tools/tool.hpp"
#include "editor/viewport.hpp"

namespace nightjar {

/// An open level and all that goes with it, which the panels and the map share.
struct Workbench {
    Workbench(Kit& kit, const Library& library, EditableJson json);

    /// Whatever the last tool was drawing is kept.
    void take_up(std::unique_ptr<Tool> next);
    void put_tool_down();

    /// Null if another kind is in hand.
    template <class Kind>
    [[nodiscard]] const Kind* tool_as() const {
        return dynamic_cast<const Kind*>(tool.get());
    }

    /// Selects a piece, and looks at it or at a place near it.
    void go_to(Piece piece, std::optional<Vec2> place = {});

    [[nodiscard]] Snap snap() const { return {is_snapping ? grid : 0}; }

    Document document;
    std::optional<Preview> preview;
    Studies studies;
    Viewport viewport;
    std::unique_ptr<Tool> tool;
    ToolMarks marks;
    /// Where the mouse last was on the map, and whether it still is.
    Vec2 cursor;
    bool is_pointing = false;

    float grid = 0.5F;
    bool is_snapping = true;
    bool shows_heat = false;
    bool has_work_light = true;
};

}  // namespace nightjar

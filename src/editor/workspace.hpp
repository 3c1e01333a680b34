#pragma once

#include "editor/preview/level_analysis.hpp"
#include "editor/preview/piece_pictures.hpp"
#include "editor/preview/preview.hpp"
#include "editor/tools/tool.hpp"
#include "editor/tracing/traced_picture.hpp"
#include "editor/viewport.hpp"

namespace nightjar::editor {

/// The state of one open level, which the panels and the map view share.
struct Workspace {
    Workspace(render::RenderContext& gfx, const formats::AssetDatabase& library,
              json::EditableJson json);

    /// Switches tool, and commits whatever the old tool was drawing.
    void set_tool(std::unique_ptr<Tool> next);
    /// Switches to the select tool.
    void reset_tool();

    /// The current tool if it is of this type, or else null.
    template <class Kind>
    [[nodiscard]] const Kind* tool_as() const {
        return dynamic_cast<const Kind*>(tool.get());
    }

    /// Selects a piece, and centres the view on `place` or else on the piece.
    void go_to(Piece piece, std::optional<Vec2> place = {});

    [[nodiscard]] Snap snap() const { return {is_snapping ? grid : 0}; }

    Document document;
    std::optional<Preview> preview;
    PiecePictures pictures;
    TracedPicture tracing;
    LevelAnalysis analysis;
    /// What is wrong with the level's pack. Empty if nothing is.
    std::string pack_fault;
    Viewport viewport;
    std::unique_ptr<Tool> tool;
    ToolOverlay overlay;
    /// Where the mouse last was on the map, and whether it still is.
    Vec2 cursor;
    bool is_pointing = false;

    float grid = 0.5F;
    bool is_snapping = true;
    bool shows_heat = false;
    bool has_work_light = true;
};

}  // namespace nightjar::editor

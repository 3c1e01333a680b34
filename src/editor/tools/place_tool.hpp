#pragma once

#include "editor/tools/palette_items.hpp"
#include "editor/tools/tool.hpp"

namespace nightjar::editor {

/// Adds pieces: by a click, by a drag, or by a click for each of their points.
class PlaceTool final : public Tool {
public:
    explicit PlaceTool(PaletteItem item) : item_(std::move(item)) {}

    ToolOverlay update(Document& document, const Pointer& pointer) override;
    void finish(Document& document) override;
    bool undo_click(Document& document) override;
    [[nodiscard]] bool is_busy() const override { return !points_.empty(); }
    void reset() override { points_.clear(); }
    [[nodiscard]] std::string instructions(const Document& document) const override;
    [[nodiscard]] bool is_done() const override { return is_done_; }

    [[nodiscard]] const PaletteItem& item() const { return item_; }

private:
    ToolOverlay pick_target(Document& document, const Pointer& pointer) const;
    ToolOverlay place_by_drag(Document& document, const Pointer& pointer);
    ToolOverlay place_by_clicks(Document& document, const Pointer& pointer);
    [[nodiscard]] Geometry dragged_geometry(const Pointer& pointer) const;
    [[nodiscard]] Geometry geometry_through(std::vector<Vec2> points) const;
    [[nodiscard]] json::EditableJson new_text(const LevelSnapshot& level) const;
    void draft_piece(Document& document, Geometry geometry) const;

    PaletteItem item_;
    /// Where the button went down, or each point that has been clicked.
    std::vector<Vec2> points_;
    Vec2 pressed_at_;
    bool is_dragging_ = false;
    bool is_done_ = false;
};

}  // namespace nightjar::editor

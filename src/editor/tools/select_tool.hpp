#pragma once

#include "editor/tools/handles.hpp"

namespace nightjar::editor {

/// Selects, moves, rotates and reshapes pieces.
class SelectTool final : public Tool {
public:
    ToolOverlay update(Document& document, const Pointer& pointer) override;
    [[nodiscard]] bool is_busy() const override { return drag_.has_value(); }
    void reset() override { drag_.reset(); }
    [[nodiscard]] std::string instructions(const Document& document) const override;

private:
    /// A drag in progress, and what was under the mouse when it began.
    struct Drag {
        Vec2 from;
        std::optional<Handle> handle;
        std::optional<Piece> piece;
        /// Whether the drag moves the selection. If not, and there is no handle, it selects a box.
        bool moves_selection = false;
        bool has_moved = false;
        /// The geometry that the piece was taken by.
        int part = 0;
    };

    void begin_drag(Document& document, const Pointer& pointer,
                    const std::optional<Handle>& handle);
    void continue_drag(Document& document, const Pointer& pointer, ToolOverlay& overlay) const;
    void end_drag(Document& document, const Pointer& pointer);

    std::optional<Drag> drag_;
};

/// A size to show, such as `4 × 2.5 m`. Empty for a geometry that has no single size.
std::string measure_of(const Geometry& geometry);

}  // namespace nightjar::editor

#pragma once

#include "editor/tools/tool.hpp"

namespace nightjar {

/// Selects, moves, turns and reshapes.
class SelectTool final : public Tool {
public:
    ToolMarks update(Document& document, const Pointer& pointer) override;
    void finish(Document& document) override;
    [[nodiscard]] bool is_busy() const override { return grip_.has_value(); }
    void reset() override { grip_.reset(); }
    [[nodiscard]] std::string advice(const Document& document) const override;

private:
    /// What the button went down on.
    struct Grip {
        Vec2 from;
        std::optional<Handle> handle;
        std::optional<Piece> piece;
        /// A drag moves the selection. If not, and there is no handle, it draws a box.
        bool carries = false;
        bool has_moved = false;
    };

    void take_grip(Document& document, const Pointer& pointer, const std::optional<Handle>& handle);
    void drag(Document& document, const Pointer& pointer, ToolMarks& marks) const;
    void let_go(Document& document, const Pointer& pointer);

    std::optional<Grip> grip_;
};

/// Such as `4 × 2.5 m`. Empty for a figure that has no one size.
std::string measure_of(const Figure& figure);

}  // namespace nightjar

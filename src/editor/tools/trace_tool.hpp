#pragma once

#include "editor/tools/tool.hpp"
#include "editor/tracing/tracing.hpp"

namespace nightjar::editor {

/// Moves the traced picture, and sizes it by its corners. It never edits the level.
class TraceTool final : public Tool {
public:
    /// The tracing must outlive the tool.
    explicit TraceTool(Tracing& tracing) : tracing_(tracing) {}

    ToolOverlay update(Document& document, const Pointer& pointer) override;
    void finish(Document& /*document*/) override { drag_.reset(); }
    [[nodiscard]] bool is_busy() const override { return drag_.has_value(); }
    void reset() override;
    [[nodiscard]] std::string instructions(const Document& document) const override;

private:
    struct Drag {
        Vec2 from;
        Rect old_place;
        /// The corner that is held, or `none` for the whole picture.
        int corner = none;
    };

    Tracing& tracing_;
    std::optional<Drag> drag_;
};

}  // namespace nightjar::editor

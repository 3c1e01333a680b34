#pragma once

#include "editor/document/script.hpp"
#include "editor/tools/tool.hpp"

namespace nightjar::editor {

/// Gives a condition or an action of the selected trigger an area by a drag, or a point by a click.
class ArgumentTool final : public Tool {
public:
    ArgumentTool(const ScriptCall& call, const sim::Parameter& parameter)
        : path_(call.path), is_action_(call.is_action), parameter_(parameter) {}

    ToolOverlay update(Document& document, const Pointer& pointer) override;
    [[nodiscard]] bool is_busy() const override { return corner_.has_value(); }
    void reset() override { corner_.reset(); }
    [[nodiscard]] std::string instructions(const Document& document) const override;
    [[nodiscard]] bool is_done() const override { return is_done_; }

private:
    JsonPath path_;
    bool is_action_;
    const sim::Parameter& parameter_;
    /// Where the button went down.
    std::optional<Vec2> corner_;
    bool is_done_ = false;
};

/// A rect as an object with a shape.
std::string area_json(Rect area);

}  // namespace nightjar::editor

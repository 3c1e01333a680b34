#pragma once

#include "editor/tools/tool.hpp"

namespace nightjar::editor {

/// Stamps a prefab at each click.
class StampTool final : public Tool {
public:
    StampTool(const json::EditableJson& prefab, const formats::AssetDatabase& library)
        : prefab_(prefab, library) {}

    ToolOverlay update(Document& document, const Pointer& pointer) override;
    [[nodiscard]] bool is_busy() const override { return false; }
    void reset() override {}
    [[nodiscard]] std::string instructions(const Document& document) const override;

    [[nodiscard]] const LevelSnapshot& prefab() const { return prefab_; }

private:
    LevelSnapshot prefab_;
};

}  // namespace nightjar::editor

#pragma once

#include "editor/tools/tool.hpp"

namespace nightjar::editor {

/// Draws a new route for an enemy, a flock or a trigger's action, a click for each waypoint.
class RouteTool final : public Tool {
public:
    /// `holder` is the selected trigger's action, if the route is for one.
    explicit RouteTool(std::string_view key = "route", JsonPath holder = {})
        : key_(key), holder_(std::move(holder)) {}

    ToolOverlay update(Document& document, const Pointer& pointer) override;
    void finish(Document& document) override;
    bool undo_click(Document& document) override;
    [[nodiscard]] bool is_busy() const override { return !route_.empty(); }
    void reset() override { route_.clear(); }
    [[nodiscard]] std::string instructions(const Document& document) const override;
    [[nodiscard]] bool is_done() const override { return is_done_; }

private:
    [[nodiscard]] bool suits(const LevelSnapshot& level, Piece piece) const;
    [[nodiscard]] bool has_its_piece(const Document& document) const;
    void draft_route(Document& document) const;

    std::string_view key_;
    JsonPath holder_;
    std::vector<Vec2> route_;
    bool is_done_ = false;
};

/// Links one piece to another, by a drag or by two clicks.
class WireTool final : public Tool {
public:
    ToolOverlay update(Document& document, const Pointer& pointer) override;
    void finish(Document& /*document*/) override { reset(); }
    [[nodiscard]] bool is_busy() const override { return from_.has_value(); }
    void reset() override { from_.reset(); }
    [[nodiscard]] std::string instructions(const Document& document) const override;

private:
    std::optional<Piece> from_;
    bool was_held_ = false;
};

/// Whether the piece could follow a route.
bool can_have_route(const LevelSnapshot& level, Piece piece);

}  // namespace nightjar::editor

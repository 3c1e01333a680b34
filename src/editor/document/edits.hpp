#pragma once

// Each edit takes one version of a level, and gives the text of the next.

#include <functional>

#include "editor/document/blueprint.hpp"

namespace nightjar {

struct Edit {
    EditableJson json;
    /// What is selected afterwards.
    Selection selection;
    /// What the author should know about it. Usually empty.
    std::string remark = {};
};

/// Rewrites the text of each piece, and leaves all other text alone.
using Rewrite = std::function<void(EditableJson& text, const PieceFacts& facts)>;
Edit rewriting(const Blueprint& level, const Selection& pieces, const Rewrite& rewrite);

/// With no value, it removes the key. Keys that no longer suit a piece go too.
Edit setting_key(const Blueprint& level, const Selection& pieces, const Words& path,
                 const std::optional<std::string>& json);

/// The figures may grow in number, but each that was there keeps its place.
using Reshape = std::function<void(Figures& figures)>;
Edit reshaping(const Blueprint& level, const Selection& pieces, const Reshape& reshape);

/// Routes and zones go along. Whatever has to be on the map stops at its edge.
Edit moving(const Blueprint& level, const Selection& pieces, Vec2 offset);
/// One piece turns where it stands, and several about their middle.
Edit turning(const Blueprint& level, const Selection& pieces, float degrees);

/// Puts a piece before or after its neighbour, which decides what lies on top.
Edit reordering(const Blueprint& level, Piece piece, int step);

/// The texts of new pieces, by list.
using NewPieces = std::map<std::string_view, std::vector<std::string>>;
Edit adding(const Blueprint& level, const NewPieces& pieces);

/// Moves the figures in a piece's text, as `moving` does.
void shift(EditableJson& text, const PieceFacts& facts, Vec2 offset, Rect map);

}  // namespace nightjar

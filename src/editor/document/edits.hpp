#pragma once

// Each edit takes one version of a level, and gives the text of the next.

#include <functional>

#include "editor/document/level_snapshot.hpp"

namespace nightjar::editor {

struct Edit {
    json::EditableJson json;
    /// What is selected afterwards.
    Selection selection;
    /// A message for the status bar. Usually empty.
    std::string status = {};
};

/// Rewrites the text of each piece, and leaves all other text alone.
using Rewrite = std::function<void(json::EditableJson& text, const PieceInfo& info)>;
Edit rewrite_pieces(const LevelSnapshot& level, const Selection& pieces, const Rewrite& rewrite);

/// Sets a key, or removes it if `json` is empty. Also removes keys that then no longer apply.
Edit set_piece_key(const LevelSnapshot& level, const Selection& pieces, const json::Words& path,
                   const std::optional<std::string>& json);

/// Changes a piece's geometries. It may append to the list, but must not reorder it.
using Reshape = std::function<void(Geometries& geometries)>;
Edit reshape_pieces(const LevelSnapshot& level, const Selection& pieces, const Reshape& reshape);

/// Moves pieces with their routes and zones. Those that must be on the map stop at its edge. Of a
/// trigger on its own, only the geometry `part` moves, since its area and its routes are unrelated.
Edit move_pieces(const LevelSnapshot& level, const Selection& pieces, Vec2 offset, int part = 0);
/// Rotates one piece in place, or several about their common centre.
Edit rotate_pieces(const LevelSnapshot& level, const Selection& pieces, float degrees);

/// Swaps a piece with its neighbour in the list, which changes the drawing order.
Edit reorder_piece(const LevelSnapshot& level, Piece piece, int step);

/// The texts of new pieces, by list.
using NewPieces = std::map<std::string_view, std::vector<std::string>>;
Edit add_pieces(const LevelSnapshot& level, const NewPieces& pieces);

/// Moves one piece by editing its own text, as `move_pieces` does.
void move_piece_text(json::EditableJson& text, const PieceInfo& info, Vec2 offset, Rect map);

}  // namespace nightjar::editor

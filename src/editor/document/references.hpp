#pragma once

// Edits that have to keep the ids in a level in step with each other.

#include "editor/document/edits.hpp"
#include "editor/document/layers.hpp"

namespace nightjar::editor {

/// Changes a piece's id and every reference to it. A duplicate id changes nothing, and nor does
/// an empty one unless the piece can do without.
Edit rename_piece(const LevelSnapshot& level, Piece piece, const std::string& id);

/// Deletes pieces, the references to them, any objective that is left with no target and any
/// trigger that is left with no condition. Changes
/// nothing if that would take a piece off a hidden or locked layer.
Edit delete_pieces(const LevelSnapshot& level, const Selection& pieces, const Layers& layers = {});

/// The pieces as a fragment of a level, for the clipboard.
std::string copy_pieces(const LevelSnapshot& level, const Selection& pieces);

/// Adds a fragment's pieces under unused ids. References among them are updated to match, and a
/// circuit that has both its supply and a load among them gets an unused name.
Edit paste_pieces(const LevelSnapshot& level, const LevelSnapshot& fragment, Vec2 offset);

/// `wanted` itself if it is free, or else with the next free number at its end.
std::string unused_id(const LevelSnapshot& level, std::string_view wanted,
                      const std::set<std::string>& also_used = {});

/// Whether an objective of this type can have the piece as its target.
bool can_be_target(const PieceInfo& info, std::string_view objective_type);

}  // namespace nightjar::editor

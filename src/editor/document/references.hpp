#pragma once

// Edits that have to keep the ids in a level in step with each other.

#include "editor/document/edits.hpp"

namespace nightjar {

/// Whatever names the piece follows. An id that is empty or in use changes nothing.
Edit renaming(const Blueprint& level, Piece piece, const std::string& id);

/// Mentions of the pieces go too, and so does an objective that is left with no target.
Edit deleting(const Blueprint& level, const Selection& pieces);

/// The pieces as a fragment of a level, for the clipboard.
std::string copy_of(const Blueprint& level, const Selection& pieces);

/// Copies get new ids, and those that named each other name each other's copies.
Edit pasting(const Blueprint& level, const Blueprint& fragment, Vec2 offset);

/// `wanted` itself if it is free, or else with the next free number at its end.
std::string unused_id(const Blueprint& level, std::string_view wanted,
                      const std::set<std::string>& also_used = {});

/// Whether an objective of this type can be about the piece.
bool can_be_target(const PieceFacts& facts, std::string_view objective_type);

}  // namespace nightjar

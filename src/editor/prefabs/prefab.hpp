#pragma once

// A prefab is a group of pieces that is saved under a name, to be stamped in any level. Its text is
// a small level, so the loader checks it and the editor can open it.

#include "editor/document/edits.hpp"

namespace nightjar::editor {

/// The text of a prefab of these pieces, with the enemy types and brains of the level's own that
/// they use. Their references to any other piece are left out.
std::string prefab_text(const LevelSnapshot& level, const Selection& pieces,
                        const std::string& name);

/// Why the prefab cannot be stamped in this level, as a sentence. Empty if it can.
std::string why_prefab_misfits(const json::EditableJson& prefab, const LevelSnapshot& level);

/// Adds a prefab's pieces under fresh ids and circuits, and any definitions that the level lacks.
Edit stamp_prefab(const LevelSnapshot& level, const LevelSnapshot& prefab, Vec2 offset);

}  // namespace nightjar::editor

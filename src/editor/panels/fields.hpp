#pragma once

// A widget for each kind of key.

#include "editor/document/level_snapshot.hpp"

namespace nightjar::editor {

struct FieldSubject {
    const LevelSnapshot& level;
    const formats::KeyRow& row;
    /// The value in the file. Empty if the key is left out.
    json::Value written;
    /// The key's default. Empty if that is not known.
    json::Value fallback;

    [[nodiscard]] json::Value effective() const { return written ? written : fallback; }
};

/// What a key is to become: JSON, or empty to leave the key out.
using FieldChange = std::optional<std::string>;

/// Gives nothing unless the value was changed in this frame. Objects and lists have no widget.
FieldChange show_field(const FieldSubject& subject);

}  // namespace nightjar::editor

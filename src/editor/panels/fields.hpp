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
    /// The words or ids on offer, if they are not simply those of the row.
    std::optional<std::vector<std::string>> choices = {};
    /// The pieces whose key this is.
    Selection owners = {};

    [[nodiscard]] std::vector<std::string> offered() const {
        return choices ? *choices : level.choices_for(row, owners);
    }
    [[nodiscard]] json::Value effective() const { return written ? written : fallback; }
};

/// What a key is to become: JSON, or empty to leave the key out.
using FieldChange = std::optional<std::string>;

/// Returns whether `number` has changed. It follows the typing, but is as it was before while the
/// text is no number in range, so that a slip never leaves a part of what was typed.
bool number_box(const std::string& name, std::optional<double>& number, json::Range range);

/// Gives nothing unless the value was changed in this frame. Objects and lists have no widget.
FieldChange show_field(const FieldSubject& subject);

struct FieldRow {
    const formats::KeyRow& row;
    std::string label;
    Color color;
    bool can_clear = false;
};

/// Lays out a key's label, its widget and a × to clear it. Returns whether that was pressed.
bool show_field_row(const FieldRow& layout, const std::function<void()>& show_widget);

}  // namespace nightjar::editor

#pragma once

// A widget for each kind of key.

#include "editor/document/blueprint.hpp"

namespace nightjar {

struct FieldSubject {
    const Blueprint& level;
    const KeyRow& row;
    /// As it is written. Empty if the key is left out.
    Value written;
    /// What holds in that case, if it is known.
    Value usual;

    [[nodiscard]] Value in_force() const { return written ? written : usual; }
};

/// What a key is to become: JSON, or empty to leave the key out.
using FieldChange = std::optional<std::string>;

/// Gives nothing unless the value was changed in this frame. Objects and lists have no widget.
FieldChange show_field(const FieldSubject& subject);

}  // namespace nightjar

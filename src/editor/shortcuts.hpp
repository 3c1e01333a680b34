#pragma once

#include "editor/editor_commands.hpp"

namespace nightjar {

/// Acts on the keys of this frame. While a field has the keyboard, only function keys and saving
/// work.
void take_shortcuts(const Desk& desk, bool is_typing);

}  // namespace nightjar

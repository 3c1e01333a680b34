#pragma once

#include <imgui.h>

#include "render/palette.hpp"

namespace nightjar {

inline ImVec4 to_imgui(Color color) {
    return {color.red, color.green, color.blue, color.alpha};
}

/// Styles ImGui like the game's own menus.
void apply_theme(float scale);

}  // namespace nightjar

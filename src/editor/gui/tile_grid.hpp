#pragma once

#include <functional>
#include <string_view>

#include "platform/renderer.hpp"

namespace nightjar::editor::gui {

/// Rows of buttons that each have a picture over a label.
class TileGrid {
public:
    /// `aspect` is the width of a picture over its height.
    TileGrid(int columns, float aspect);

    /// Adds a tile, and returns whether it was clicked. `picture` is called only for a tile that is
    /// in view, and may give null.
    bool tile(std::string_view label, bool is_lit,
              const std::function<platform::Texture*()>& picture);

private:
    int columns_;
    int count_ = 0;
    float width_;
    float picture_height_;
};

}  // namespace nightjar::editor::gui

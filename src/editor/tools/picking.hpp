#pragma once

#include "editor/tools/tool.hpp"

namespace nightjar {

/// The piece that the mouse is on. Small pieces come before the large ones that they stand on, and
/// areas that cannot be seen in play are picked by their edges alone.
std::optional<Piece> piece_at(const Blueprint& level, const Pointer& pointer);

/// Those that are wholly inside the box.
Selection pieces_in(const Blueprint& level, Rect box);

/// Whether it marks out an area that play does not draw.
bool is_unseen_area(Piece piece, const Figure& figure);

}  // namespace nightjar

#pragma once

#include "editor/tools/tool.hpp"

namespace nightjar::editor {

/// The piece under the mouse. Small pieces win over the large ones that they stand on, and areas
/// that are invisible in play are picked only by their edges. Hidden and locked layers are passed
/// over.
std::optional<Piece> piece_at(const Document& document, const Pointer& pointer);

/// The index of the piece's geometry that is under the mouse, or else 0.
int part_at(const PieceInfo& info, const Pointer& pointer);

/// The piece's waypoint that is under the mouse.
std::optional<WaypointRef> waypoint_at(const PieceInfo& info, const Pointer& pointer);

/// The pieces that can be picked, and lie wholly inside the box.
Selection pieces_in(const Document& document, Rect box);

/// Whether the geometry is an area that the game does not draw.
bool is_invisible_area(Piece piece, const Geometry& geometry);

}  // namespace nightjar::editor

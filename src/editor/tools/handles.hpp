#pragma once

// The points by which a selection is reshaped.

#include "editor/tools/tool.hpp"

namespace nightjar::editor {

enum class HandleKind {
    vertex,
    midpoint,  ///< Dragging it makes a new vertex.
    side,      ///< A corner or an edge of a rect.
    radius,
    arc_end,
    turn,
};

struct Handle {
    HandleKind kind = HandleKind::vertex;
    Vec2 at;
    /// Indices of the piece's geometry, and of the vertex, side or arc end within it.
    int geometry = 0;
    int index = 0;
};

/// Several pieces together get only a rotation handle. `unit` is metres per UI unit.
std::vector<Handle> handles_of(const LevelSnapshot& level, const Selection& selection, float unit);

/// The geometry after a handle is dragged to `to`. A rotation handle changes nothing here.
Geometry dragged(Geometry geometry, const Handle& handle, Vec2 to, Snap snap);

/// Removes a vertex, unless too few would be left. A route may be left with none.
Geometry without_vertex(Geometry geometry, int index);

}  // namespace nightjar::editor

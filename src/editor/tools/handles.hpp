#pragma once

// The points by which a selection is reshaped.

#include "editor/tools/tool.hpp"

namespace nightjar {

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
    int figure = 0;
    int index = 0;
};

/// Several pieces together get only a rotation handle. `unit` is metres per UI unit.
std::vector<Handle> handles_of(const Blueprint& level, const Selection& selection, float unit);

/// The geometry after a handle is dragged to `to`. A rotation handle changes nothing here.
Figure dragged(Figure figure, const Handle& handle, Vec2 to, Snap snap);

/// Removes a vertex, unless too few would be left. A route may be left with none.
Figure without_vertex(Figure figure, int index);

}  // namespace nightjar

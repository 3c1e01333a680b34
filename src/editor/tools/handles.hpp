#pragma once

// The points by which a selection is reshaped.

#include "editor/document/blueprint.hpp"
#include "editor/tools/snap.hpp"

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
    /// Which of the piece's figures, and which of its vertices, sides or ends.
    int figure = 0;
    int index = 0;
};

/// Several pieces can only be turned. `unit` is the metres in a unit of the interface.
std::vector<Handle> handles_of(const Blueprint& level, const Selection& selection, float unit);

/// For any handle but the one that turns.
Figure dragged(Figure figure, const Handle& handle, Vec2 to, Snap snap);

/// It stays as it is if it would have too few. A route may be left with none.
Figure without_vertex(Figure figure, int index);

}  // namespace nightjar

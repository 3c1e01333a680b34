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
    heading,  ///< The way to face at a waypoint.
    turn,
};

struct Handle {
    HandleKind kind = HandleKind::vertex;
    Vec2 at;
    /// Indices of the piece's geometry, and of the vertex, side or arc end within it.
    int geometry = 0;
    int index = 0;
};

/// Several pieces together get only a rotation handle. `unit` is metres per UI unit. A waypoint
/// has a handle for its heading if it has a heading, or is the one that is picked.
std::vector<Handle> handles_of(const LevelSnapshot& level, const Selection& selection, float unit,
                               std::optional<WaypointRef> waypoint = {});

/// Where the handle for a waypoint's heading is. With no heading yet, it points the way of arrival.
Vec2 heading_handle_of(const Geometry& route, int index, float unit);

/// The geometry after a handle is dragged to `to`. A rotation handle changes nothing here.
Geometry dragged(Geometry geometry, const Handle& handle, Vec2 to, Snap snap);

/// Removes a vertex, unless too few would be left. A route may be left with none.
Geometry without_vertex(Geometry geometry, int index);

}  // namespace nightjar::editor
